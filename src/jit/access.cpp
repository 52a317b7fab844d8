// Variables, attributes, elements, tests and calls.
#include "jit/translator.h"
#include "object/instance.h"
#include "object/list.h"
#include "vm/methods.h"

namespace kiln::jit {

using namespace x86;

// Into rax, if what the slot holds is all that the instruction wants.
void Translator::read(const Instr& i, const Mem& from, const Label& slow) {
    a_.mov(rax, from);
    a_.test(rax, rax);
    a_.jz(slow);
    if (i.want() == Want::Value) return jumpUnlessKind(rax, Kind::Junction, slow);
    const Label done = a_.newLabel();
    a_.test(al, 3);
    a_.short_().jnz(done);
    a_.movzx(ecx, byte_ptr(rax, offsetof(Object, kind)));
    a_.sub(ecx, static_cast<int>(Kind::SmallInt));
    a_.cmp(ecx, static_cast<int>(i.want() == Want::Base ? Kind::Opaque : Kind::Str) -
                    static_cast<int>(Kind::SmallInt));
    a_.ja(slow);
    a_.bind(done);
}

// Leaves the value in rax. Without a spec, the one in rdi is asked.
void Translator::checkAssignable(const std::optional<Mem>& place, Reg value, const ContainerSpec* spec,
                                 const Label& bail) {
    load(rax, value);
    if (place) {
        const Label empty = a_.newLabel();
        a_.mov(rcx, *place);
        a_.test(rcx, rcx);
        a_.short_().jz(empty);
        jumpUnlessKind(rcx, Kind::Junction, bail);
        a_.bind(empty);
    }
    const Known known = known_[value];
    if (spec && ((!spec->of && known >= Known::Num) ||
                 (known == Known::Int && spec->takesImmediate(Value::smallInt(0)))))
        return;
    if (spec && !spec->of) return jumpUnlessKind(rax, Kind::SmallInt, bail);
    const Label done = a_.newLabel();
    spec ? a_.mov(r8d, spec->immediates) : a_.movzx(r8d, byte_ptr(rdi, offsetof(ContainerSpec, immediates)));
    a_.mov(ecx, eax);
    a_.and_(ecx, 3);
    a_.bt(r8d, ecx);
    a_.jc(done);
    if (!spec) {
        a_.cmp(qword_ptr(rdi, offsetof(ContainerSpec, of)), 0);
        a_.jne(bail);
        jumpUnlessKind(rax, Kind::SmallInt, bail);
    } else if (spec->of->form == TypeForm::Class) {
        checkKey(rax, instanceKey(spec->of->id), bail);
    } else {
        a_.jmp(bail);
    }
    a_.bind(done);
}

Mem Translator::variableSlot(const Instr& i, Reg reg, bool isCell, bool isStatic) {
    if (!isCell && !isStatic) return slot(reg);
    isStatic ? static_cast<void>(a_.mov(rdx, i.variable->cell)) : load(rdx, reg);
    return qword_ptr(rdx, offsetof(Cell, slot));
}

void Translator::assignVariable(const Instr& i) {
    const auto assign = [&](const Label& bail) {
        const Mem place = variableSlot(i, i.a, i.op == Op::AssignCell, i.op == Op::AssignStatic);
        checkAssignable(
            i.op == Op::AssignSlot && known_[i.a] != Known::Nothing ? std::nullopt : std::optional(place),
            i.b, i.variable->spec, bail);
        a_.mov(place, rax);
    };
    const bool certain = speculates(i) && known_[i.b] >= Known::Num;
    certain ? assign(guard(i)) : withFallback(i, assign);
    if (i.op == Op::AssignSlot)
        overwrite(i.a, certain && known_[i.b] == Known::Int ? Known::Int
                       : certain                            ? Known::Bare
                                                            : Known::Nothing);
}

void Translator::checkKey(const Gp& value, TypeKey key, const Label& slow) {
    a_.test(value.r8(), 3);
    a_.jnz(slow);
    a_.cmp(dword_ptr(value), static_cast<std::int32_t>(key));
    a_.jne(slow);
}

Mem Translator::attributeSlot(const Instr& i, Reg self, const Label& slow) {
    const std::uint64_t cached = i.attribute->cache;
    load(rdx, self);
    checkKey(rdx, static_cast<TypeKey>(cached), slow);
    return qword_ptr(rdx, static_cast<int>(sizeof(Instance) + (cached >> 32) * sizeof(Value)));
}

// Of an Array that no class of the program's has changed. Leaves the Array in rdi.
Mem Translator::elementSlot(const Instr& i, const Label& slow) {
    const Label plain = a_.newLabel();
    load(rdi, i.b);
    a_.test(dil, 3);
    a_.jnz(slow);
    a_.cmp(dword_ptr(rdi), instanceKey(TypeId::Array));
    a_.je(plain);
    a_.cmp(byte_ptr(rdi, offsetof(Object, kind)), static_cast<int>(Kind::Array));
    a_.jne(slow);
    a_.mov(ecx, dword_ptr(rdi));
    a_.mov(rdx, detail::types);
    a_.mov(rdx, qword_ptr(rdx, rcx, 2));
    a_.cmp(byte_ptr(rdx, offsetof(Type, core)), 0);
    a_.je(slow);
    a_.bind(plain);
    loadInt(rsi, i.c, slow);
    a_.sar(rsi, 1);
    a_.js(slow);
    a_.mov(rdx, qword_ptr(rdi, offsetof(List, storage)));
    a_.mov(ecx, dword_ptr(rdx, offsetof(ListStorage, first)));
    a_.add(rsi, rcx);
    a_.mov(ecx, dword_ptr(rdx, offsetof(ListStorage, last)));
    a_.cmp(rsi, rcx);
    a_.jae(slow);
    return qword_ptr(rdx, rsi, 3, sizeof(ListStorage));
}

void Translator::truthTest(const Instr& i) {
    withFallback(i, [&](const Label& slow) {
        const Label done = a_.newLabel();
        const Label& whenTrue = i.has(Instr::option) ? target(i) : done;
        const Label& whenFalse = i.has(Instr::option) ? done : target(i);
        const auto jumpIfIs = [this](Value value, const Label& label) {
            a_.mov(rcx, value.bits());
            a_.cmp(rax, rcx);
            a_.je(label);
        };
        load(rax, i.a);
        if (i.op == Op::IfTrue) {
            jumpIfIs(boolean(true), whenTrue);
            jumpIfIs(boolean(false), whenFalse);
            jumpIfIs(Value::smallInt(0), whenFalse);
        }
        a_.test(al, i.op == Op::IfTrue ? 1 : 3);
        a_.jnz(whenTrue);
        jumpIfIs(any(), whenFalse);
        a_.jmp(slow);
        a_.bind(done);
    });
}

void Translator::nextItem(const Instr& i) {
    const auto count = [&](const Label& bail) {
        const Label done = a_.newLabel();
        a_.test(byte_ptr(rbx, slot(i.b).offsetLo32()), 1);
        a_.jz(bail);
        load(rax, i.b + 1);
        a_.cmp(rax, slot(i.b + 2));
        a_.jg(i.has(Instr::option) ? done : target(i));
        a_.mov(slot(i.a), rax);
        a_.add(rax, 2);
        a_.mov(slot(i.b + 1), rax);
        if (i.has(Instr::option)) a_.jmp(target(i));
        a_.bind(done);
    };
    withFallback(i, count);
    forgetAll();
}

bool Translator::access(const Instr& i) {
    const Known asValue = i.want() == Want::Value ? Known::Bare : Known::Nothing;
    const bool wantsSlot =
        i.want() == Want::Container || i.want() == Want::AsCaller || i.want() == Want::Sink;
    const auto copy = [&] {
        load(rax, i.b);
        produce(i.a, known_[i.b] == Known::Num ? Known::Bare : known_[i.b]);
    };
    switch (i.op) {
        case Op::Move: return copy(), true;
        case Op::Constant:
            a_.mov(rax, i.bits);
            return produce(i.a, i.value().isSmallInt()                  ? Known::Int
                                : i.value() && !i.value().isContainer() ? Known::Bare
                                                                        : Known::Nothing),
                   true;
        case Op::Adapt:
        case Op::Itemize:
        case Op::GetSlot:
        case Op::GetCell:
        case Op::GetStatic: {
            if (wantsSlot && i.op >= Op::GetSlot) return false;
            if (i.op <= Op::GetSlot &&
                (known_[i.b] >= Known::Num ||
                 (known_[i.b] == Known::Bare && (asValue == Known::Bare || i.op == Op::Adapt))))
                return copy(), true;
            return withFallback(
                       i,
                       [&](const Label& slow) {
                           read(i, variableSlot(i, i.b, i.op == Op::GetCell, i.op == Op::GetStatic), slow);
                       },
                       asValue),
                   true;
        }
        case Op::LoadCell:
        case Op::LoadStatic:
            a_.mov(rax, variableSlot(i, i.b, true, i.op == Op::LoadStatic));
            return produce(i.a, Known::Nothing), true;
        case Op::Conform:
            if (known_[i.b] == Known::Int && i.spec->takesImmediate(Value::smallInt(0))) return copy(), true;
            return withFallback(
                       i, [&](const Label& slow) { checkAssignable({}, i.b, i.spec, slow); }, Known::Bare),
                   true;
        case Op::AssignSlot:
        case Op::AssignCell:
        case Op::AssignStatic: return assignVariable(i), true;
        case Op::GetAttribute:
            if (wantsSlot || i.attribute->cache == AttributeSite().cache) return false;
            return withFallback(
                       i, [&](const Label& slow) { read(i, attributeSlot(i, i.b, slow), slow); }, asValue),
                   true;
        case Op::AssignAttribute:
            if (i.attribute->cache == AttributeSite().cache) return false;
            return withFallback(i,
                                [&](const Label& slow) {
                                    const Mem place = attributeSlot(i, i.a, slow);
                                    checkAssignable(place, i.b, i.attribute->spec, slow);
                                    a_.mov(place, rax);
                                }),
                   true;
        case Op::AtPosition:
            if (wantsSlot) return false;
            return withFallback(
                       i, [&](const Label& slow) { read(i, elementSlot(i, slow), slow); }, asValue),
                   true;
        case Op::AssignPosition:
            if (i.want() > Want::Value) return false;
            return withFallback(i,
                                [&](const Label& slow) {
                                    const Mem place = elementSlot(i, slow);
                                    a_.mov(rdi, qword_ptr(rdi, offsetof(List, spec)));
                                    checkAssignable(place, i.small.immediate, nullptr, slow);
                                    a_.mov(place, rax);
                                }),
                   true;
        case Op::IfTrue:
        case Op::IfDefined: return truthTest(i), true;
        case Op::IfNull: a_.cmp(slot(i.a), 0); return branchOn(i, CondCode::kZero), true;
        case Op::IfNext: return !i.has(Instr::sawOther) && (nextItem(i), true);
        case Op::Sink:
            if (known_[i.a] >= Known::Num) return true;
            return withFallback(i,
                                [&](const Label& slow) {
                                    const Label done = a_.newLabel();
                                    load(rax, i.a);
                                    a_.test(al, 3);
                                    a_.short_().jnz(done);
                                    a_.cmp(byte_ptr(rax, offsetof(Object, kind)),
                                           static_cast<int>(Kind::Seq));
                                    a_.jae(slow);
                                    a_.bind(done);
                                }),
                   true;
        default: return false;
    }
}

// Calls the code in rdi, unless it wants more of some argument than its value.
void Translator::enter(const Instr& i, const Label& slow) {
    const CallSite* site = i.call;
    if (site->placeBits) {
        a_.test(word_ptr(rdi, offsetof(Object, spare)), static_cast<std::int16_t>(site->placeBits));
        a_.jnz(slow);
    }
    for (std::size_t n = 0; n < site->total; ++n) {
        if (site->sources[n] == i.c + n) continue;
        load(rax, site->sources[n]);
        a_.mov(slot(i.c + n), rax);
    }
    savePosition(i);
    a_.lea(rsi, slot(i.c));
    a_.mov(rdx, std::bit_cast<std::uint64_t>(site->shape));
    if (i.want() < Want::AsCaller) {
        a_.mov(ecx, static_cast<int>(i.want()));
    } else {
        a_.movzx(ecx, byte_ptr(rbx, offsetof(Frame, mode)));
        a_.mov(eax, static_cast<int>(i.want() == Want::AsCaller ? Need::Base : Need::Item));
        a_.cmp(ecx, eax);
        a_.cmova(ecx, eax);
    }
    a_.call(qword_ptr(rdi, offsetof(Code, entry)));
    a_.cmp(rax, Value::unwindingBits);
    a_.je(unwind_);
}

bool Translator::call(const Instr& i) {
    if (i.op != Op::Call && i.op != Op::CallConstant && i.op != Op::CallMethod) return false;
    const MethodEntry* method = i.call->method;
    const Code* known = i.op == Op::CallConstant ? i.call->target : method->code;
    const bool immediateInvocant =
        method->key == instanceKey(TypeId::Int) || method->key == instanceKey(TypeId::Num);
    if (i.op != Op::Call && (!known || known->isDispatcher() || immediateInvocant)) return false;
    const bool readsAttribute =
        method->slot >= 0 && i.call->total == 1 && (i.want() == Want::Value || i.want() == Want::Item);
    withFallback(
        i,
        [&](const Label& slow) {
            if (i.op == Op::Call) {
                load(rdi, i.b);
                a_.test(dil, 3);
                a_.jnz(slow);
                a_.cmp(word_ptr(rdi, offsetof(Object, kind)), static_cast<int>(Kind::Code));  // and no flags
                a_.jne(slow);
                return enter(i, slow);
            }
            if (i.op == Op::CallMethod) {
                load(rdx, i.call->sources[0]);
                checkKey(rdx, method->key, slow);
                a_.mov(rax, &methodEpoch);
                a_.cmp(dword_ptr(rax), method->epoch);
                a_.jne(slow);
                if (readsAttribute)
                    return read(
                        i, qword_ptr(rdx, static_cast<int>(sizeof(Instance) + method->slot * sizeof(Value))),
                        slow);
            }
            a_.mov(rdi, known);
            enter(i, slow);
        },
        i.want() == Want::Value ? Known::Bare : Known::Nothing);
    // The arguments' registers now hold whatever was passed.
    for (std::size_t n = 0; n < i.call->total; ++n) {
        if (i.c + n != i.a) overwrite(i.c + n, Known::Nothing);
    }
    return true;
}

}  // namespace kiln::jit
