// The interpreter: threaded dispatch over the operations.
#include <alloca.h>

#include "base/fiber.h"
#include "vm/exceptions.h"
#include "vm/operations.h"

namespace kiln {

Value execute(Frame* frame, const Instr* pc) {
#define KILN_LABEL(name) &&on##name,
    static const void* const labels[] = {
        KILN_PRODUCERS(KILN_LABEL) KILN_EFFECTS(KILN_LABEL) KILN_BRANCHES(KILN_LABEL)
            KILN_TRANSFERS(KILN_LABEL)
    };
    Frame& f = *frame;

#define KILN_GO(next)                           \
    do {                                        \
        f.pc = pc = (next);                     \
        goto* labels[static_cast<int>(pc->op)]; \
    } while (false)
#define KILN_PRODUCER(name)                    \
    on##name : {                               \
        const Value result = op::name(f, *pc); \
        if (result.isUnwinding()) [[unlikely]] \
            goto unwinding;                    \
        f.registers()[pc->a] = result;         \
        KILN_GO(pc + 1);                       \
    }
#define KILN_EFFECT(name)                                \
    on##name : {                                         \
        if (op::name(f, *pc).isUnwinding()) [[unlikely]] \
            goto unwinding;                              \
        KILN_GO(pc + 1);                                 \
    }
#define KILN_BRANCH(name)                                                                      \
    on##name : {                                                                               \
        const Value result = op::name(f, *pc);                                                 \
        if (result.isUnwinding()) [[unlikely]]                                                 \
            goto unwinding;                                                                    \
        if (static_cast<bool>(result) == pc->has(Instr::option)) KILN_GO(pc + pc->small.jump); \
        KILN_GO(pc + 1);                                                                       \
    }

    KILN_GO(pc);
    KILN_PRODUCERS(KILN_PRODUCER)
    KILN_EFFECTS(KILN_EFFECT)
    KILN_BRANCHES(KILN_BRANCH)
onJump:
    KILN_GO(pc + pc->small.jump);
onLoopHead:
    if (Bytecode* bytecode = f.bytecode(); --bytecode->heat < 0) [[unlikely]] {
        if (!bytecode->enterLoop) compileToMachineCode(f.code->body);
        if (const auto enterLoop = bytecode->enterLoop) {
            // Machine code that gives up hands back null, with the frame ready to go on.
            if (const Value result = enterLoop(frame, pc)) return result;
            pc = f.pc;
            if (pc->op != Op::LoopHead) KILN_GO(pc);
        }
    }
    KILN_GO(pc + 1);
onReturn:
    if (const Value result = op::result(f, *pc); !result.isUnwinding()) [[likely]]
        return result;
unwinding:
    if (const Instr* landing = landingPoint(frame)) KILN_GO(landing);
    return thread.destination.frame == frame ? thread.destination.value : Unwinding{};
}

Value interpret(Code* code, Args args, CallMode mode) {
    Body* body = code->body;
    Bytecode* bytecode = body->bytecode;
    if (stackIsLow()) [[unlikely]]
        return callOnNewStack(code, args, mode);
    if (--bytecode->heat < 0) [[unlikely]] {
        if (body->entry == interpret) compileToMachineCode(body);
        if (body->entry != interpret) {
            if (code->entry == interpret) code->entry = body->entry;
            return body->entry(code, args, mode);
        }
    }
    // Registers are written before they are read, so they start as whatever the stack held.
    auto* frame = static_cast<Frame*>(alloca(sizeof(Frame) + bytecode->registers * sizeof(Value)));
    Value* registers = frame->registers();
    if (const Value rejected = bindFrame(code, args, mode, registers)) return rejected;
    _Pragma("clang loop unroll(disable) vectorize(disable)") for (std::size_t i = 0; i < bytecode->captures;
                                                                  ++i) registers[bytecode->parameters + i] =
        code->captures[i];
    frame->caller = thread.frame;
    frame->code = code;
    frame->args = args;
    frame->mode = mode;
    thread.frame = frame;
    const Value result = execute(frame, bytecode->code);
    thread.frame = frame->caller;
    return result;
}

}  // namespace kiln
