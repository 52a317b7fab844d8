// Int and Num arithmetic and comparison. Ints stay tagged; Nums are unboxed between operations.
#include <algorithm>

#include "jit/translator.h"
#include "object/number.h"

namespace kiln::jit {

using namespace x86;

namespace {

Op shifted(Op op, Op from, Op to) {
    return static_cast<Op>(static_cast<int>(op) - static_cast<int>(from) + static_cast<int>(to));
}
bool sawNums(const Instr& i) { return i.has(Instr::sawNum | Instr::sawMixed); }
bool fitsImmediate(std::int64_t number) { return number == static_cast<std::int32_t>(number); }

}  // namespace

void Translator::loadInt(const Gp& into, Reg reg, const Label& bail) {
    load(into, reg);
    if (known_[reg] == Known::Int) return;
    a_.test(into.r8(), 1);
    a_.jz(bail);
    overwrite(reg, Known::Int);
}

void Translator::loadNum(const Xmm& into, Reg reg, bool acceptsInt, const Label& bail) {
    const auto* held = std::find_if(vectors_.begin(), vectors_.end(),
                                    [reg](const Vector& each) { return each.holds == reg; });
    if (held != vectors_.end()) return static_cast<void>(a_.movaps(into, xmm(held - vectors_.begin())));
    const Label done = a_.newLabel();
    load(rax, reg);
    if (acceptsInt) {
        const Label notInt = a_.newLabel();
        a_.test(al, 1);
        a_.short_().jz(notInt);
        a_.sar(rax, 1);
        a_.xorps(into, into);
        a_.cvtsi2sd(into, rax);
        a_.short_().jmp(done);
        a_.bind(notInt);
    }
    a_.lea(ecx, ptr(rax, -2));
    a_.test(cl, 3);
    a_.jnz(bail);
    a_.ror(rax, 4);
    a_.mov(rcx, Value::numBias);
    a_.sub(rax, rcx);
    a_.movq(into, rax);
    a_.bind(done);
}

// Into xmm0 and xmm1. One of the two may be an Int or a constant, but one must be a Num.
void Translator::loadNums(const Instr& i, Reg left, Reg right, Value constant) {
    const Label bail = guard(i);
    const bool oneIsNum =
        known_[left] == Known::Num || (constant ? constant.kind() == Kind::Num : known_[right] == Known::Num);
    const bool mixed = i.has(Instr::sawMixed) && (oneIsNum || !constant);
    if (mixed && !oneIsNum) {
        load(rax, left);
        a_.and_(rax, slot(right));
        a_.test(al, 1);
        a_.jnz(bail);
    }
    loadNum(xmm0, left, mixed, bail);
    if (!constant) return loadNum(xmm1, right, mixed, bail);
    a_.mov(rax, std::bit_cast<std::uint64_t>(number::toDouble(constant)));
    a_.movq(xmm1, rax);
}

// A temporary that is not read again need never be boxed.
void Translator::consume(const Instr& i, Reg left, Reg right) {
    if (i.has(Instr::firstDies)) overwrite(left, Known::Nothing);
    if (i.has(Instr::secondDies)) overwrite(right, Known::Nothing);
}

void Translator::numArithmetic(const Instr& i, Op op, bool constant) {
    loadNums(i, i.b, i.c, constant ? i.value() : Value());
    if (op == Op::Divide) {
        a_.movq(rax, xmm1);
        a_.add(rax, rax);
        a_.jz(guard(i));
    }
    a_.emit(op == Op::Add        ? Inst::kIdAddsd
            : op == Op::Subtract ? Inst::kIdSubsd
            : op == Op::Multiply ? Inst::kIdMulsd
                                 : Inst::kIdDivsd,
            xmm0, xmm1);
    consume(i, i.b, i.c);
    overwrite(i.a, Known::Num);
    auto* free = std::find_if(vectors_.begin() + firstVector, vectors_.end(),
                              [](const Vector& each) { return !each.dirty; });
    if (free == vectors_.end()) {
        flush();
        free = &vectors_[firstVector];
    }
    *free = {i.a, true};
    a_.movaps(xmm(free - vectors_.begin()), xmm0);
}

// Rounds towards minus infinity, by a positive divisor: the constant, or else the right operand.
void Translator::intDivision(Reg left, Reg right, std::int64_t divisor, bool remainder, const Label& bail) {
    loadInt(rsi, left, bail);
    a_.sar(rsi, 1);
    if (divisor > 0 && std::has_single_bit(static_cast<std::uint64_t>(divisor))) {
        a_.mov(rax, divisor - 1);
        if (remainder)
            a_.and_(rsi, rax);
        else
            a_.sar(rsi, std::countr_zero(static_cast<std::uint64_t>(divisor)));
        a_.lea(rax, ptr(rsi, rsi, 0, 1));
        return;
    }
    if (divisor > 0) {
        a_.mov(rcx, divisor);
    } else {
        loadInt(rcx, right, bail);
        a_.sar(rcx, 1);
        a_.test(rcx, rcx);
        a_.jle(bail);
    }
    // For a negative x, floor(x / d) is ~(~x / d).
    a_.mov(rdi, rsi);
    a_.sar(rdi, 63);
    a_.mov(rax, rsi);
    a_.xor_(rax, rdi);
    if (divisor > 0) {
        // The dividend has 62 bits, so this reciprocal, rounded up, gives the exact quotient.
        const int bits = std::bit_width(static_cast<std::uint64_t>(divisor));
        a_.mov(rdx,
               static_cast<std::uint64_t>((static_cast<unsigned __int128>(1) << (62 + bits)) / divisor + 1));
        a_.mul(rdx, rax, rdx);
        a_.shr(rdx, bits - 2);
        a_.mov(rax, rdx);
    } else {
        a_.xor_(edx, edx);
        a_.div(rdx, rax, rcx);
    }
    a_.xor_(rax, rdi);
    if (remainder) {
        a_.imul(rax, rcx);
        a_.sub(rsi, rax);
        a_.mov(rax, rsi);
    }
    a_.lea(rax, ptr(rax, rax, 0, 1));
}

// Leaves the result in rax.
void Translator::intArithmetic(const Instr& i, Op op, bool constant, const Label& bail) {
    if (op == Op::Modulo || op == Op::FloorDivide)
        return intDivision(i.b, i.c, constant ? i.value().asSmallInt() : 0, op == Op::Modulo, bail);
    loadInt(rax, i.b, bail);
    const std::int64_t doubled = constant ? i.value().asSmallInt() * 2 : 0;
    const bool immediate = constant && fitsImmediate(doubled);
    if (!constant) {
        loadInt(rcx, i.c, bail);
        a_.dec(rcx);
    } else if (!immediate) {
        a_.mov(rcx, doubled);
    }
    if (op == Op::Multiply) a_.sar(rax, 1);
    const Inst::Id operation = op == Op::Add        ? Inst::kIdAdd
                               : op == Op::Subtract ? Inst::kIdSub
                                                    : Inst::kIdImul;
    immediate ? a_.emit(operation, rax, asmjit::Imm(doubled)) : a_.emit(operation, rax, rcx);
    a_.jo(bail);
    if (op == Op::Multiply) a_.or_(rax, 1);
}

bool Translator::arithmetic(const Instr& i) {
    const bool constant = i.op >= Op::AddConstant && i.op <= Op::FloorDivideConstant;
    const Op op = constant ? shifted(i.op, Op::AddConstant, Op::Add) : i.op;
    if (op < Op::Add || op > Op::FloorDivide) return false;
    if (speculates(i) && sawNums(i) && op <= Op::Divide) return numArithmetic(i, op, constant), true;
    if (op == Op::Divide ||
        (constant && (!i.value().isSmallInt() || (op > Op::Divide && i.value().asSmallInt() <= 0))))
        return false;
    if (!speculates(i) || sawNums(i))
        return withFallback(
                   i, [&](const Label& slow) { intArithmetic(i, op, constant, slow); }, Known::Bare),
               true;
    if (known_[i.b] == Known::Num || (!constant && known_[i.c] == Known::Num)) flush();
    intArithmetic(i, op, constant, guard(i));
    produce(i.a, Known::Int);
    return true;
}

bool Translator::comparison(const Instr& i) {
    const bool constant = i.op >= Op::IfLessConstant && i.op <= Op::IfDivisibleConstant;
    const Op op = constant ? shifted(i.op, Op::IfLessConstant, Op::IfLess) : i.op;
    if (op < Op::IfLess || op > Op::IfDivisible ||
        (op == Op::IfDivisible && constant && i.small.immediate <= 0))
        return false;
    if (speculates(i) && sawNums(i) && op < Op::IfEqual) {
        loadNums(i, i.a, i.b, constant ? Value::smallInt(i.small.immediate) : Value());
        consume(i, i.a, i.b);
        flush();
        // "Above" is false for a NaN.
        op <= Op::IfLessOrEqual ? a_.ucomisd(xmm1, xmm0) : a_.ucomisd(xmm0, xmm1);
        branchOn(i, op == Op::IfLess || op == Op::IfGreater ? CondCode::kA : CondCode::kAE);
        return true;
    }
    const auto compare = [&](const Label& bail) {
        constexpr CondCode conditions[] = {CondCode::kL,  CondCode::kLE, CondCode::kG,
                                           CondCode::kGE, CondCode::kE,  CondCode::kE};
        if (op == Op::IfDivisible) {
            intDivision(i.a, i.b, constant ? i.small.immediate : 0, true, bail);
            a_.cmp(rax, 1);
        } else {
            loadInt(rax, i.a, bail);
            if (!constant) loadInt(rcx, i.b, bail);
            constant ? a_.cmp(rax, i.small.immediate * 2 + 1) : a_.cmp(rax, rcx);
        }
        branchOn(i, conditions[static_cast<int>(op) - static_cast<int>(Op::IfLess)]);
    };
    flush();
    speculates(i) && !sawNums(i) ? compare(guard(i)) : withFallback(i, compare);
    return true;
}

bool Translator::stepOrNegate(const Instr& i) {
    if (i.op != Op::Increment && i.op != Op::Negate) return false;
    const auto compute = [&](const Label& bail) {
        loadInt(rcx, i.b, bail);
        if (i.op == Op::Negate) {
            a_.mov(eax, 2);
            a_.sub(rax, rcx);
        } else {
            a_.mov(rax, rcx);
            a_.add(rax, i.has(Instr::option) ? -2 : 2);
        }
        a_.jo(bail);
    };
    if (!speculates(i) || sawNums(i)) return withFallback(i, compute, Known::Bare), true;
    flush();
    compute(guard(i));
    produce(i.a, Known::Int);
    return true;
}

}  // namespace kiln::jit
