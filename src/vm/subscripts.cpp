#include "vm/subscripts.h"

#include "object/buffer.h"
#include "object/coerce.h"
#include "object/hash.h"
#include "object/type.h"

namespace kiln {

namespace {

// Makes the base an aggregate when an element of it is first assigned.
class BaseVivifier final : public Vivifier {
public:
    BaseVivifier(Value base, Value subscript, bool keyed)
        : base_(base), subscript_(subscript), keyed_(keyed) {}
    Value attach(Scalar* container) override {
        Value aggregate = TRY(fetch(base_));
        if (aggregate.isTypeObject())
            aggregate = TRY(assign(base_, keyed_ ? Value(Hash::make()) : Value(List::makeArray())));
        if (aggregate.isExactly(TypeId::Hash))
            return *TRY(aggregate.as<Hash>()->slotAt(subscript_)) = container;
        return send(aggregate, keyed_ ? SYM("BIND-KEY") : SYM("BIND-POS"), subscript_, container);
    }

private:
    Value base_;
    Value subscript_;
    bool keyed_;
};

// The one key or index that the subscript stands for, or null if the operator must decide.
Value singleElement(Value bareBase, Value subscript, SubscriptForm form) {
    const bool item = form.isItem || subscript.isContainer();
    subscript = TRY(fetch(subscript));
    if (form.keyed) {
        const bool special = (!item && isIterable(subscript)) || subscript.is(Kind::Junction) ||
                             subscript.isExactly(TypeId::Whatever) ||
                             subscript.isExactly(TypeId::HyperWhatever);
        return special ? Value() : subscript;
    }
    if (const auto* list = bareBase.to<List>(); list && !list->pending &&
                                                subscript.isExactly(TypeId::WhateverCode) &&
                                                subscript.as<Code>()->signature()->count == 1) {
        subscript = TRY(invoke(subscript, Value::smallInt(static_cast<std::int64_t>(list->size()))));
    }
    return subscript.isSmallInt() && subscript.asSmallInt() >= 0 ? subscript : Value();
}

Value callOperator(bool keyed, Args args, Need need) {
    return callValue(keyed ? CORE("&postcircumfix:<{ }>") : CORE("&postcircumfix:<[ ]>"), args, need);
}

}  // namespace

bool isBuiltIn(Value base) {
    return base.key() < instanceKey(TypeId::FirstDynamic) ||
           (typeOf(base)->core && typeOf(base)->elementSpec);
}

Value readSubscript(Value base, Value subscript, SubscriptForm form, Need need) {
    const Value bare = TRY(fetch(base));
    const Value element = TRY(singleElement(bare, subscript, form));
    if (!element) {
        Value arguments[] = {base, form.isItem ? itemize(subscript) : subscript};
        return callOperator(form.keyed, Args(arguments, 2), need);
    }
    if (form.keyed ? bare.is(Kind::Hash) && isBuiltIn(bare) : bare.to<List>() && isBuiltIn(bare)) {
        return form.keyed ? bare.as<Hash>()->at(element, need)
                          : bare.as<List>()->at(element.asSmallInt(), need);
    }
    if (const auto* buffer = bare.to<Buffer>();
        buffer && !form.keyed && need != Need::Container && typeOf(bare)->core) {
        if (const Value item = buffer->at(element.asSmallInt())) return item;
    }
    if (bare == any()) {
        if (need < Need::Container || !isWritable(base)) return bare;
        auto* container = heap::make<Scalar>(bare, ContainerSpec::plain());
        container->vivifier = heap::make<BaseVivifier>(base, element, form.keyed);
        return container;
    }
    Value arguments[] = {base, element};
    return callMethod(form.keyed ? SYM("AT-KEY") : SYM("AT-POS"), Args(arguments, 2), need);
}

Value assignSubscript(Value base, Value subscript, SubscriptForm form, Value value, Need need) {
    Value bare = TRY(fetch(base));
    const Value element = TRY(singleElement(bare, subscript, form));
    if (!element) {
        Value arguments[] = {base, form.isItem ? itemize(subscript) : subscript, value};
        return callOperator(form.keyed, Args(arguments, 3), need);
    }
    value = TRY(fetch(value));
    if (bare == any() && isWritable(base))
        bare = TRY(assign(base, form.keyed ? Value(Hash::make()) : Value(List::makeArray())));
    if (form.keyed ? bare.is(Kind::Hash) && isBuiltIn(bare) : bare.to<List>() && isBuiltIn(bare)) {
        value = TRY(form.keyed ? bare.as<Hash>()->assignAt(element, value)
                               : bare.as<List>()->assignAt(element.asSmallInt(), value));
        return need <= Need::Value ? value : readSubscript(bare, element, {form.keyed, true}, need);
    }
    Value arguments[] = {base, element, value};
    return callMethod(form.keyed ? SYM("ASSIGN-KEY") : SYM("ASSIGN-POS"), Args(arguments, 3),
                      need == Need::Sink ? Need::Item : need);
}

}  // namespace kiln
