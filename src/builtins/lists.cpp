// Methods of List, Array, Seq and Slip that reach their storage.
#include "object/iterator.h"
#include "object/number.h"
#include "object/str.h"
#include "object/type.h"
#include "vm/native.h"

namespace kiln {

namespace {

Value sizeOf(const List* list) { return Value::smallInt(static_cast<std::int64_t>(list->size())); }

Value negativeIndex(std::int64_t index) {
    return failure("X::OutOfRange",
                   {{"what", "Index"}, {"got", Value::smallInt(index)}, {"range", "0..^Inf"}});
}

Value removed(List* array, Value slot, const char* action, bool wasEmpty) {
    if (wasEmpty) return failure("X::Cannot::Empty", {{"action", action}, {"what", typeOf(array)->name}});
    return readSlot(&slot, array->spec, slot && slot.isTypeObject() ? Need::Value : Need::Item);
}

}  // namespace

SUB("sub infix:<,>(|items is raw)", Capture* items) { return List::slipping(items->args.positional()); }
SUB("sub circumfix:<[ ]>(Mu \\items)", Value items) { return storeList(List::makeArray(), items); }
SUB("sub iterator-of-one(Mu $item is raw)", Value item) { return iteratorObject(iterateOne(item)); }

METHOD(List, "multi method iterator(List:D:)", List* self) { return iteratorObject(iterateList(self)); }
METHOD(List, "multi method is-lazy(List:D:)", List* self) { return boolean(TRY(self->isLazy())); }
METHOD(List, "multi method Bool(List:D:)", List* self) {
    return boolean(TRY(self->reify(1)).as<List>()->size() > 0);
}
METHOD(List, "method STORE(List:D: Mu \\source)", List* self, Value source) {
    return storeList(self, source);
}
METHOD(List, "method from-iterator(Mu $type: Iterator:D $source)", Value type, Value source) {
    List* list = typeOf(type)->kind == Kind::Array ? List::makeArray() : List::make();
    list->key = instanceKey(typeOf(type)->id);
    list->pending = iteratorFrom(source);
    return list;
}

METHOD(List, "multi method elems(List:D:)", List* self) {
    if (TRY(self->isLazy())) return failure("X::Cannot::Lazy", {{"action", ".elems"}});
    return sizeOf(TRY(self->reifyAll(nullptr)).as<List>());
}

METHOD(List, "multi method AT-POS(List:D: Int() $index)", List* self, std::int64_t index, Need need) {
    return index < 0 ? negativeIndex(index) : self->at(index, need);
}
METHOD(List, "multi method ASSIGN-POS(List:D: Int() $index, Mu $value)", List* self, std::int64_t index,
       Value value) {
    return index < 0 ? sink(negativeIndex(index)) : self->assignAt(index, value);
}
METHOD(List, "multi method EXISTS-POS(List:D: Int() $index)", List* self, std::int64_t index) {
    return boolean(index >= 0 &&
                   static_cast<std::size_t>(index) < TRY(self->reify(index + 1)).as<List>()->size() &&
                   self->reified()[index]);
}
METHOD(Array, "multi method BIND-POS(Array:D: Int() $index, Mu $value is raw)", List* self,
       std::int64_t index, Value value) {
    if (index < 0) return sink(negativeIndex(index));
    *TRY(self->slotAt(index)) = boundForm(value);
    return value;
}

METHOD(Array, "multi method push(Array:D: |)", List* self, Args args) {
    if (self->pending) TRY(self->reifyAll("push to"));
    if (args.size() == 1 && args[0].isPlain() && !isSlip(args[0]) && !self->spec->of)
        return self->append(args[0]), self;
    return TRY(iterate(List::slipping(args.positional())))->drainInto(self);
}
METHOD(Array, "multi method pop(Array:D:)", List* self) {
    const bool empty = TRY(self->reifyAll("pop from")).as<List>()->size() == 0;
    return removed(self, self->removeLast(), "pop", empty);
}
METHOD(Array, "multi method shift(Array:D:)", List* self) {
    const bool empty = TRY(self->reify(1)).as<List>()->size() == 0;
    return removed(self, self->removeFirst(), "shift", empty);
}

METHOD(Seq, "method new(Mu $type: Iterator:D $source)", Value type, Value source) {
    Seq* seq = Seq::make(iteratorFrom(source));
    seq->key = instanceKey(typeOf(type)->id);
    return seq;
}
METHOD(Seq, "multi method iterator(Seq:D:)", Seq* self) { return iteratorObject(TRY(self->take())); }
METHOD(Seq, "multi method cache(Seq:D:)", Seq* self) { return TRY(self->cache()); }
METHOD(Seq, "multi method is-lazy(Seq:D:)", Seq* self) {
    return boolean(TRY(self->source ? self->source->isLazy() : TRY(self->cache())->isLazy()));
}

METHOD(NativeIterator, "method pull-one(NativeIterator:D $self:)", Value self, Need need) {
    return iteratorFrom(self)->pull(std::max(need, Need::Value));
}
METHOD(NativeIterator, "method is-lazy(NativeIterator:D $self:)", Value self) {
    return boolean(TRY(iteratorFrom(self)->isLazy()));
}

METHOD(Any, "multi method flat(Any $self:)", Value self) { return Seq::make(flatten(TRY(iterate(self)))); }

METHOD(Any, "multi method join(Any $self: Str() $separator = '')", Value self, Str* separator) {
    Iterator* items = TRY(iterate(self));
    if (TRY(items->isLazy())) return str("...");
    Vec<Str*> parts;
    FOR_EACH (item, items, Need::Value) parts.push_back(TRY(toStr(item)));
    return join(parts, separator->size() > 0 ? separator : nullptr);
}

METHOD(Pair, "method key(Pair:D:)", Pair* self) { return self->key; }
METHOD(Pair, "method value(Pair:D:)", Pair* self) { return self->value; }
SUB("multi sub infix:«=>»(Mu $key, Mu $value is raw)", Value key, Value value) {
    return heap::make<Pair>(key, value);
}

SUB("sub make-range(Mu $min, Mu $max, $excludes-min, $excludes-max)", Value min, Value max, bool withoutMin,
    bool withoutMax) {
    return heap::make<Range>(min, max, withoutMin, withoutMax);
}
METHOD(Range, "multi method min(Range:D:)", Range* self) { return self->min; }
METHOD(Range, "multi method max(Range:D:)", Range* self) { return self->max; }
METHOD(Range, "method excludes-min(Range:D:)", Range* self) { return boolean(self->excludesMin); }
METHOD(Range, "method excludes-max(Range:D:)", Range* self) { return boolean(self->excludesMax); }

}  // namespace kiln
