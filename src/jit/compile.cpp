// When machine code is made and when it is given up.
#include "base/settings.h"
#include "jit/translator.h"
#include "vm/calls.h"

namespace kiln {

namespace {

// After so many failed guards, a body is translated without any.
constexpr std::uint32_t mostSpeculativeCompilations = 24;
// Large frames would outrun the stack's headroom before its check.
constexpr std::uint32_t mostRegisters = 4000;
constexpr std::int32_t heatAfterFailedGuard = 20;

}  // namespace

void compileToMachineCode(Body* body) {
    const std::lock_guard guard(definitionLock());
    Bytecode* bytecode = body->bytecode;
    if (bytecode->enterLoop) return;
    bytecode->heat = INT32_MAX;
    if (!settings.jit || asmjit::Arch::kHost != asmjit::Arch::kX64 || bytecode->registers > mostRegisters)
        return;

    static auto* runtime = new asmjit::JitRuntime;
    asmjit::CodeHolder holder;
    holder.init(runtime->environment());
    jit::Translator translator(&holder, body, ++bytecode->compilations <= mostSpeculativeCompilations);
    translator.translate();
    char* start = nullptr;
    // Where the system refuses executable memory, the interpreter goes on.
    if (runtime->add(&start, &holder) != asmjit::kErrorOk) return;
    bytecode->enterLoop =
        reinterpret_cast<decltype(bytecode->enterLoop)>(start + holder.labelOffset(translator.loopEntry()));
    body->entry = reinterpret_cast<Entry>(start);
    bytecode->heat = 0;
}

void jit::abandonMachineCode(Frame* frame) {
    const std::lock_guard guard(definitionLock());
    Code* code = frame->code;
    Bytecode* bytecode = frame->bytecode();
    if (!code->links || !code->links->outermost) code->entry = interpret;
    // The interpreter is about to note any Nums. If it already has, they are not all there is.
    const Instr& failed = *frame->pc;
    if (failed.has(Instr::sawNum | Instr::sawMixed) ||
        (failed.op >= Op::AssignSlot && failed.op <= Op::AssignStatic))
        failed.note(Instr::sawOther);
    code->body->entry = interpret;
    bytecode->enterLoop = nullptr;
    bytecode->heat = settings.compileAtOnce ? 0 : heatAfterFailedGuard;
}

}  // namespace kiln
