#include "jit/translator.h"

#include <algorithm>

#include "base/fiber.h"
#include "vm/exceptions.h"
#include "vm/operations.h"

namespace kiln::jit {

using namespace x86;

namespace {

using Shared = Value (*)(Frame&, const Instr&);
#define KILN_SHARED(name) [](Frame& frame, const Instr& instr) { return op::name(frame, instr); },
constexpr Shared sharedFunctions[] = {KILN_PRODUCERS(KILN_SHARED) KILN_EFFECTS(KILN_SHARED)
                                          KILN_BRANCHES(KILN_SHARED)};
#undef KILN_SHARED

bool produces(Op op) { return op < Op::AssignSlot; }
bool branches(Op op) { return op >= Op::IfTrue && op < Op::Jump; }

Value resultOfUnwoundFrame(const Frame* frame) {
    return thread.destination.frame == frame ? thread.destination.value : Unwinding{};
}
Value resultOf(Frame& frame, const Instr& instr) { return op::result(frame, instr); }

template <class Function>
const void* addressOf(Function* function) {
    return reinterpret_cast<const void*>(function);
}

}  // namespace

Translator::Translator(asmjit::CodeHolder* holder, Body* body, bool speculates)
    : a_(holder),
      body_(body),
      bytecode_(body->bytecode),
      speculates_(speculates),
      frameSize_(
          static_cast<int>((sizeof(Frame) + bytecode_->registers * sizeof(Value) + 15) & ~std::size_t{15})),
      labels_(bytecode_->size),
      known_(bytecode_->registers),
      isVariable_(bytecode_->registers),
      loopEntry_(a_.newLabel()),
      unwind_(a_.newLabel()),
      deoptimize_(a_.newLabel()),
      boxNum_(a_.newLabel()),
      table_(a_.newLabel()) {
    for (const ScopeRange& range : bytecode_->scopes) {
        for (const Variable* variable : range.scope->variables) {
            const bool changeable =
                variable->mode != Variable::Mode::ReadOnly && variable->mode != Variable::Mode::Constant;
            if (changeable && variable->reg < isVariable_.size()) isVariable_[variable->reg] = true;
        }
    }
}

void Translator::translate() {
    findLabels();
    callEntry();
    for (std::size_t index = 0; index < bytecode_->size; ++index) {
        if (labels_[index].isValid()) {
            flush();
            forgetAll();
            if (bytecode_->code[index].op == Op::LoopHead) a_.align(asmjit::AlignMode::kCode, 16);
            a_.bind(labels_[index]);
        }
        instruction(bytecode_->code[index]);
    }
    // Slow paths can add slow paths of their own.
    while (!cold_.empty()) {
        for (const auto& emit : std::exchange(cold_, {})) emit();
    }
    sharedStubs();
}

void Translator::findLabels() {
    const auto mark = [this](std::size_t index) {
        if (!labels_[index].isValid()) labels_[index] = a_.newLabel();
    };
    for (std::size_t index = 0; index < bytecode_->size; ++index) {
        const Instr& instr = bytecode_->code[index];
        if (branches(instr.op) || instr.op == Op::Jump || instr.op == Op::Unwind)
            mark(index + instr.small.jump);
        if (instr.op == Op::LoopHead) mark(index);
    }
    for (const Handler& handler : bytecode_->handlers) {
        mark(handler.target);
        if (handler.kind != Handler::Kind::Loop) continue;
        mark(handler.next);
        mark(handler.redo);
    }
    mark(bytecode_->returnTarget);
}

// Takes the arguments of an Entry: the code in rdi, the values in rsi, the shape in rdx, the mode in cx.
void Translator::callEntry() {
    const Label lowStack = a_.newLabel();
    const Label slowBinding = a_.newLabel();
    const Label bound = a_.newLabel();
    const Signature* signature = bytecode_->signature;
    a_.cmp(rsp, threadLocal(&stackLimit));
    a_.jb(lowStack);
    a_.push(rbx);
    a_.sub(rsp, frameSize_);
    a_.mov(rbx, rsp);
    a_.mov(field(offsetof(Frame, code)), rdi);
    a_.mov(field(offsetof(Frame, args)), rsi);
    a_.mov(field(offsetof(Frame, args) + sizeof(void*)), rdx);
    a_.mov(dword_ptr(rbx, offsetof(Frame, mode)), ecx);
    if (signature->simpleShape.count == Signature::unlimited) {
        a_.jmp(slowBinding);
    } else {
        a_.cmp(rdx, signature->simpleShape.count);
        a_.jne(slowBinding);
        for (std::size_t i = 0; i < signature->parameters.size(); ++i)
            bindParameter(signature->parameters[i], i, slowBinding);
    }
    a_.bind(bound);
    if (bytecode_->captures > 0) a_.mov(rdx, qword_ptr(rdi, offsetof(Code, captures)));
    for (std::uint32_t i = 0; i < bytecode_->captures; ++i) {
        a_.mov(rax, qword_ptr(rdx, static_cast<int>(i * sizeof(Value))));
        a_.mov(slot(bytecode_->parameters + i), rax);
    }
    a_.mov(rax, threadLocal(&thread.frame));
    a_.mov(field(offsetof(Frame, caller)), rax);
    a_.mov(threadLocal(&thread.frame), rbx);

    cold_.emplace_back([=, this] {
        a_.bind(lowStack);
        a_.mov(rax, addressOf(callOnNewStack));
        a_.jmp(rax);
        a_.bind(slowBinding);
        a_.lea(r8, slot(0));
        callFunction(addressOf(bindFrame));
        a_.mov(rdi, field(offsetof(Frame, code)));
        a_.test(rax, rax);
        a_.jz(bound);
        a_.add(rsp, frameSize_);
        a_.pop(rbx);
        a_.ret();
    });
}

void Translator::bindParameter(Parameter* parameter, std::size_t position, const Label& slow) {
    a_.mov(rax, qword_ptr(rsi, static_cast<int>(position * sizeof(Value))));
    a_.mov(slot(position), rax);
    const bool bare = !parameter->keepsContainer() || parameter->sigil == '@' || parameter->sigil == '%';
    if (!bare && parameter->nominal->id == TypeId::Mu && parameter->definedness == Definedness::Either)
        return;
    if (bare) overwrite(position, Known::Bare);
    const auto admits = [parameter](TypeId type) {
        return parameter->definedness != Definedness::Undefined && coreType(type)->isa(parameter->nominal);
    };
    const Label done = a_.newLabel();
    if (admits(TypeId::Int)) {
        a_.test(al, admits(TypeId::Num) ? 3 : 1);
        a_.jnz(done);
    }
    if (!admits(TypeId::Int) || !admits(TypeId::Num)) {
        a_.test(al, 1);
        a_.jnz(slow);
        a_.test(al, 2);
        a_.jnz(admits(TypeId::Num) ? done : slow);
    }
    a_.cmp(byte_ptr(rax, offsetof(Object, kind)), static_cast<int>(Kind::TypeObject));
    if (parameter->acceptsAnyPlain) {
        a_.jbe(slow);
    } else {
        a_.jb(slow);
        a_.mov(r8, &parameter->lastAccepted);
        a_.mov(eax, dword_ptr(rax));
        a_.cmp(eax, dword_ptr(r8));
        a_.jne(slow);
    }
    a_.bind(done);
}

void Translator::leave() {
    a_.mov(rcx, field(offsetof(Frame, caller)));
    a_.mov(threadLocal(&thread.frame), rcx);
    a_.add(rsp, frameSize_);
    a_.pop(rbx);
    a_.ret();
}

void Translator::sharedStubs() {
    const Label resume = a_.newLabel();
    const Label left = a_.newLabel();
    const Label fromLoop = a_.newLabel();

    // Takes the interpreter's frame in rdi, and the instruction in rsi.
    a_.bind(loopEntry_);
    a_.push(rbx);
    a_.sub(rsp, frameSize_);
    a_.mov(rbx, rdi);
    a_.mov(rax, rsi);
    a_.bind(resume);
    a_.mov(rcx, bytecode_->code);
    a_.sub(rax, rcx);
    a_.shr(rax, 1);
    a_.lea(rcx, ptr(table_));
    a_.jmp(qword_ptr(rcx, rax));

    a_.bind(unwind_);
    a_.mov(rdi, rbx);
    callFunction(addressOf(landingPoint));
    a_.test(rax, rax);
    a_.jnz(resume);
    a_.mov(rdi, rbx);
    callFunction(addressOf(resultOfUnwoundFrame));
    a_.bind(left);
    leave();

    // A frame that came from the interpreter goes back to it; one of our own is handed to it.
    a_.bind(deoptimize_);
    a_.mov(rdi, rbx);
    callFunction(addressOf(abandonMachineCode));
    a_.cmp(rbx, rsp);
    a_.jne(fromLoop);
    a_.mov(rdi, rbx);
    a_.mov(rsi, field(offsetof(Frame, pc)));
    callFunction(addressOf(execute));
    a_.jmp(left);
    a_.bind(fromLoop);
    a_.xor_(eax, eax);
    a_.add(rsp, frameSize_);
    a_.pop(rbx);
    a_.ret();

    // From the bits of a double in rax to a boxed Num in rax, keeping the vector registers.
    constexpr int saved = 16 * 8 + 8;
    a_.bind(boxNum_);
    a_.sub(rsp, saved);
    for (int i = 0; i < 16; ++i) a_.movsd(qword_ptr(rsp, 8 * i), xmm(i));
    a_.movq(xmm0, rax);
    callFunction(addressOf(boxNum));
    for (int i = 0; i < 16; ++i) a_.movsd(xmm(i), qword_ptr(rsp, 8 * i));
    a_.add(rsp, saved);
    a_.ret();

    static_assert(sizeof(Instr) == 2 * sizeof(void*));
    a_.align(asmjit::AlignMode::kData, 8);
    a_.bind(table_);
    for (const Label& label : labels_) label.isValid() ? a_.embedLabel(label) : a_.embedUInt64(0);
}

void Translator::instruction(const Instr& i) {
    if (arithmetic(i) || comparison(i) || stepOrNegate(i) || i.op == Op::LoopHead) return;
    flush();
    if (i.op == Op::Jump) {
        a_.jmp(target(i));
        forgetAll();
    } else if (i.op == Op::Return) {
        returnResult(i);
    } else if (!access(i) && !call(i)) {
        callShared(i);
        forgetVariables();
        if (produces(i.op))
            overwrite(
                i.a, i.op == Op::Conform || (i.op >= Op::Add && i.op <= Op::Closure && i.op != Op::Smartmatch)
                         ? Known::Bare
                         : Known::Nothing);
        // These write registers of their own choosing.
        else if (i.op != Op::Sink && i.op != Op::Store && i.op != Op::Fatalize)
            forgetAll();
    }
}

void Translator::returnResult(const Instr& i) {
    const Label done = a_.newLabel();
    load(rax, i.a);
    if (known_[i.a] == Known::Nothing) {
        const Label container = a_.newLabel();
        jumpUnlessKind(rax, Kind::Junction, container);
        cold_.emplace_back([=, this, &i] {
            a_.bind(container);
            savePosition(i);
            a_.mov(rdi, rbx);
            callFunction(addressOf(resultOf));
            a_.cmp(rax, Value::unwindingBits);
            a_.je(unwind_);
            a_.jmp(done);
        });
    }
    a_.bind(done);
    leave();
    forgetAll();
}

void Translator::callFunction(const void* function) {
    a_.mov(rax, function);
    a_.call(rax);
}

// Leaves the instruction's address in rsi.
void Translator::savePosition(const Instr& i) {
    a_.mov(rsi, &i);
    a_.mov(field(offsetof(Frame, pc)), rsi);
}

void Translator::callShared(const Instr& i) {
    savePosition(i);
    a_.mov(rdi, rbx);
    callFunction(addressOf(sharedFunctions[static_cast<int>(i.op)]));
    a_.cmp(rax, Value::unwindingBits);
    a_.je(unwind_);
    if (produces(i.op)) a_.mov(slot(i.a), rax);
    if (!branches(i.op)) return;
    a_.test(eax, eax);
    branchOn(i, CondCode::kNotZero);
}

void Translator::branchOn(const Instr& i, CondCode whenTrue) {
    a_.j(i.has(Instr::option) ? whenTrue : negateCond(whenTrue), target(i));
}

Label Translator::guard(const Instr& i) {
    const Label failed = a_.newLabel();
    cold_.emplace_back([this, failed, &i, vectors = vectors_] {
        a_.bind(failed);
        vectors_ = vectors;
        flush();
        savePosition(i);
        a_.jmp(deoptimize_);
    });
    return failed;
}

void Translator::withFallback(const Instr& i, const std::function<void(const Label&)>& fast, Known result) {
    const Label slow = a_.newLabel();
    const Label done = a_.newLabel();
    flush();
    // Nothing that the fast path learns holds after the slow one.
    const std::size_t learned = knownRegisters_.size();
    const std::array<Known, 3> before{known_[i.a], known_[i.b], known_[i.c < known_.size() ? i.c : 0]};
    fast(slow);
    for (std::size_t n = learned; n < knownRegisters_.size(); ++n)
        known_[knownRegisters_[n]] = Known::Nothing;
    known_[i.c < known_.size() ? i.c : 0] = before[2];
    known_[i.b] = before[1];
    known_[i.a] = before[0];
    if (produces(i.op)) a_.mov(slot(i.a), rax);
    a_.bind(done);
    forgetVariables();
    if (produces(i.op)) overwrite(i.a, result);
    cold_.emplace_back([=, this, &i] {
        a_.bind(slow);
        callShared(i);
        a_.jmp(done);
    });
}

Mem Translator::threadLocal(const void* variable) {
    Mem location = qword_ptr_abs(static_cast<const char*>(variable) -
                                 static_cast<const char*>(__builtin_thread_pointer()));
    location.setSegment(fs);
    return location;
}

void Translator::load(const Gp& into, Reg reg) {
    if (reg != produced_ || a_.offset() != producedAt_)
        a_.mov(into, slot(reg));
    else if (into != rax)
        a_.mov(into, rax);
}

void Translator::produce(Reg reg, Known known) {
    a_.mov(slot(reg), rax);
    overwrite(reg, known);
    produced_ = reg;
    producedAt_ = a_.offset();
}

void Translator::overwrite(Reg reg, Known known) {
    for (Vector& vector : vectors_) {
        if (vector.holds == reg) vector = {};
    }
    if (known_[reg] == Known::Nothing && known != Known::Nothing) knownRegisters_.push_back(reg);
    known_[reg] = known;
}

void Translator::flush() {
    for (std::size_t i = 0; i < vectors_.size(); ++i) {
        if (std::exchange(vectors_[i].dirty, false)) box(i, vectors_[i].holds);
    }
}

void Translator::box(std::size_t vector, Reg reg) {
    const Label unusual = a_.newLabel();
    const Label done = a_.newLabel();
    a_.movq(rax, xmm(vector));
    a_.mov(rcx, Value::numBias);
    a_.add(rax, rcx);
    a_.rol(rax, 4);
    a_.lea(ecx, ptr(rax, -2));
    a_.test(cl, 3);
    a_.jnz(unusual);
    a_.bind(done);
    a_.mov(slot(reg), rax);
    cold_.emplace_back([=, this] {
        a_.bind(unusual);
        a_.movq(rax, xmm(vector));
        a_.call(boxNum_);
        a_.jmp(done);
    });
}

void Translator::forgetVariables() {
    vectors_ = {};
    std::erase_if(knownRegisters_, [this](Reg reg) {
        if (isVariable_[reg]) known_[reg] = Known::Nothing;
        return known_[reg] == Known::Nothing;
    });
}

void Translator::forgetAll() {
    producedAt_ = 0;
    vectors_ = {};
    for (const Reg reg : std::exchange(knownRegisters_, {})) known_[reg] = Known::Nothing;
}

// Jumps if the value is an object of a kind before this one.
void Translator::jumpUnlessKind(const Gp& value, Kind lowest, const Label& label) {
    const Label immediate = a_.newLabel();
    a_.test(value.r8(), 3);
    a_.short_().jnz(immediate);
    a_.cmp(byte_ptr(value, offsetof(Object, kind)), static_cast<int>(lowest));
    a_.jb(label);
    a_.bind(immediate);
}

}  // namespace kiln::jit
