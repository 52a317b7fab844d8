// Translates one body's bytecode to x86-64, guided by what the interpreter has seen.
//
// Machine code uses the interpreter's own frame, in rbx, and keeps it up to date, except for Nums
// that are still in vector registers. So it can be entered at any loop head, and left at any
// instruction:
//   - A *guard* assumes what the feedback shows. If it fails, the interpreter goes on at the same
//     instruction, which is marked so that the next translation assumes less.
//   - A *fallback* calls the instruction's shared function, and comes back.
// What is known about registers is tracked along straight-line code and forgotten at labels.
#pragma once

#include <asmjit/x86.h>

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "vm/frame.h"

namespace kiln::jit {

namespace x86 = asmjit::x86;
using asmjit::Label;
using kiln::Reg;

class Translator {
public:
    Translator(asmjit::CodeHolder* holder, Body* body, bool speculates);
    void translate();
    // The call entry is at the start of the code.
    Label loopEntry() const { return loopEntry_; }

private:
    // In order of how much is known.
    enum class Known : std::uint8_t { Nothing, Bare, Num, Int };

    struct Vector {
        int holds = -1;  // a bytecode register
        bool dirty = false;
    };
    static constexpr std::size_t firstVector = 2;  // the two before are scratch
    using Vectors = std::array<Vector, 16>;

    // Entries, exits and the slow paths (translator.cpp)
    void findLabels();
    void callEntry();
    void bindParameter(Parameter* parameter, std::size_t position, const Label& slow);
    void sharedStubs();
    void leave();
    void instruction(const Instr& i);
    void callShared(const Instr& i);
    // Where to jump when an assumption about this instruction fails.
    Label guard(const Instr& i);
    // Runs `fast`, which jumps to the label it is given for the cases it does not handle.
    void withFallback(const Instr& i, const std::function<void(const Label&)>& fast,
                      Known result = Known::Nothing);
    bool speculates(const Instr& i) const { return speculates_ && !i.has(Instr::sawOther); }
    const Label& target(const Instr& i) const { return labels_[&i - bytecode_->code + i.small.jump]; }
    void branchOn(const Instr& i, x86::CondCode whenTrue);
    void callFunction(const void* function);
    void savePosition(const Instr& i);

    // Registers (translator.cpp)
    static x86::Mem slot(Reg reg) {
        return x86::qword_ptr(x86::rbx, static_cast<int>(sizeof(Frame) + reg * sizeof(Value)));
    }
    static x86::Mem field(std::size_t offset) { return x86::qword_ptr(x86::rbx, static_cast<int>(offset)); }
    static x86::Mem threadLocal(const void* variable);
    void load(const x86::Gp& into, Reg reg);
    // Stores rax.
    void produce(Reg reg, Known known);
    void overwrite(Reg reg, Known known);
    void flush();
    void box(std::size_t vector, Reg reg);
    void forgetVariables();
    void forgetAll();
    void jumpUnlessKind(const x86::Gp& value, Kind lowest, const Label& label);

    // Numbers (arithmetic.cpp)
    bool arithmetic(const Instr& i);
    void intArithmetic(const Instr& i, Op op, bool constant, const Label& bail);
    void intDivision(Reg left, Reg right, std::int64_t divisor, bool remainder, const Label& bail);
    void numArithmetic(const Instr& i, Op op, bool constant);
    bool comparison(const Instr& i);
    bool stepOrNegate(const Instr& i);
    void loadInt(const x86::Gp& into, Reg reg, const Label& bail);
    void loadNum(const x86::Xmm& into, Reg reg, bool acceptsInt, const Label& bail);
    void loadNums(const Instr& i, Reg left, Reg right, Value constant);
    void consume(const Instr& i, Reg left, Reg right);

    // Variables, elements and calls (access.cpp)
    bool access(const Instr& i);
    void read(const Instr& i, const x86::Mem& from, const Label& slow);
    void checkAssignable(const std::optional<x86::Mem>& place, Reg value, const ContainerSpec* spec,
                         const Label& bail);
    void assignVariable(const Instr& i);
    x86::Mem variableSlot(const Instr& i, Reg reg, bool isCell, bool isStatic);
    x86::Mem attributeSlot(const Instr& i, Reg self, const Label& slow);
    x86::Mem elementSlot(const Instr& i, const Label& slow);
    void checkKey(const x86::Gp& value, TypeKey key, const Label& slow);
    void truthTest(const Instr& i);
    void nextItem(const Instr& i);
    bool call(const Instr& i);
    void enter(const Instr& i, const Label& slow);
    void returnResult(const Instr& i);

    x86::Assembler a_;
    Body* body_;
    const Bytecode* bytecode_;
    bool speculates_;
    int frameSize_;
    std::vector<Label> labels_;  // invalid where nothing jumps
    std::vector<Known> known_;
    std::vector<Reg> knownRegisters_;
    std::vector<bool> isVariable_;  // can change behind the code's back, through its name
    std::vector<std::function<void()>> cold_;
    Vectors vectors_{};
    Reg produced_ = 0;  // still in rax, as long as the code ends at producedAt_
    std::size_t producedAt_ = 0;
    Label loopEntry_, unwind_, deoptimize_, boxNum_, table_;
};

// Called by machine code whose guard has failed.
void abandonMachineCode(Frame* frame);

}  // namespace kiln::jit
