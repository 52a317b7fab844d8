#include "object/number.h"

#include <cmath>

#include "object/runtime.h"

namespace kiln {

namespace {

using Wide = __int128;
constexpr Value one = Value::smallInt(1);

struct Fraction {
    Value top;
    Value bottom;
    bool isSmall() const { return (top.bits() & bottom.bits() & 1) != 0; }
};

Fraction fractionOf(Value exact) {
    const Rat* rat = exact.to<Rat>();
    return rat ? Fraction{rat->numerator, rat->denominator} : Fraction{exact, one};
}

Precision precisionOf(Value a, Value b) {
    return a.isExactly(TypeId::FatRat) || b.isExactly(TypeId::FatRat) ? Precision::Fat : Precision::Limited;
}

std::uint64_t wordGcd(std::uint64_t a, std::uint64_t b) {
    if (a < b) std::swap(a, b);
    if (b == 0) return a;
    a %= b;
    if (a == 0) return b;
    const int twos = std::countr_zero(a | b);
    a >>= std::countr_zero(a);
    b >>= std::countr_zero(b);
    while (a != b) {
        const std::uint64_t difference = a > b ? a - b : b - a;
        b = std::min(a, b);
        a = difference >> std::countr_zero(difference);
    }
    return a << twos;
}

std::int64_t commonFactor(std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(wordGcd(std::abs(a), std::abs(b)));
}

Value fromLowestTerms(Value top, Value bottom, Precision precision) {
    if (precision == Precision::Limited && !bottom.isSmallInt() && integer::bitLength(bottom) > 64)
        return makeNum(integer::ratioToDouble(top, bottom));
    return heap::make<Rat>(top, bottom, precision == Precision::Fat);
}

Value addFractions(Fraction a, Fraction b, Precision precision) {
    constexpr Value zero = Value::smallInt(0);
    if (a.isSmall() && b.isSmall() && a.bottom != zero && b.bottom != zero) {
        const std::int64_t shared = commonFactor(a.bottom.asSmallInt(), b.bottom.asSmallInt());
        const std::int64_t aRest = a.bottom.asSmallInt() / shared;
        const Wide top =
            Wide{a.top.asSmallInt()} * (b.bottom.asSmallInt() / shared) + Wide{b.top.asSmallInt()} * aRest;
        if (shared == 1)
            return fromLowestTerms(makeWideInt(top), makeWideInt(Wide{aRest} * b.bottom.asSmallInt()),
                                   precision);
        const auto narrow = static_cast<std::int64_t>(top);
        const bool fits = narrow == top && narrow != INT64_MIN;
        const std::int64_t factor =
            commonFactor(fits ? narrow : static_cast<std::int64_t>(top % shared), shared);
        return fromLowestTerms(fits ? makeInt(narrow / factor) : makeWideInt(top / factor),
                               makeWideInt(Wide{aRest} * (b.bottom.asSmallInt() / factor)), precision);
    }
    return makeRat(integer::add(integer::multiply(a.top, b.bottom), integer::multiply(b.top, a.bottom)),
                   integer::multiply(a.bottom, b.bottom), precision);
}

Value multiplyFractions(Fraction a, Fraction b, Precision precision) {
    if (a.isSmall() && b.isSmall() && a.bottom.asSmallInt() > 0 && b.bottom.asSmallInt() > 0) {
        const std::int64_t first = commonFactor(a.top.asSmallInt(), b.bottom.asSmallInt());
        const std::int64_t second = commonFactor(b.top.asSmallInt(), a.bottom.asSmallInt());
        return fromLowestTerms(
            makeWideInt(Wide{a.top.asSmallInt() / first} * (b.top.asSmallInt() / second)),
            makeWideInt(Wide{a.bottom.asSmallInt() / second} * (b.bottom.asSmallInt() / first)), precision);
    }
    return makeRat(integer::multiply(a.top, b.top), integer::multiply(a.bottom, b.bottom), precision);
}

// Runs the case for the wider of the two types.
template <class OnInts, class OnFractions, class OnNums>
Value byWiderType(Value a, Value b, OnInts onInts, OnFractions onFractions, OnNums onNums) {
    a = unbox(a);
    b = unbox(b);
    if (!isReal(a) || !isReal(b)) return {};
    switch (std::max(a.kind(), b.kind())) {
        case Kind::Num: return onNums(number::toDouble(a), number::toDouble(b));
        case Kind::Rat: return onFractions(fractionOf(a), fractionOf(b), precisionOf(a, b));
        default: return onInts(a, b);
    }
}

Value divisionByZero(const char* operation, Value numerator) {
    return failure("X::Numeric::DivideByZero", {{"using", operation}, {"numerator", numerator}});
}

Value exactPower(Value base, Value exponent) {
    const bool negative = integer::sign(exponent) < 0;
    // Only the parity of a huge exponent can matter.
    const std::uint64_t count = exponent.isSmallInt() ? std::abs(exponent.asSmallInt())
                                                      : integer::maxBits + 2 + integer::lowBits(exponent) % 2;
    const Value top = integer::power(fractionOf(base).top, count);
    const Value bottom = integer::power(fractionOf(base).bottom, count);
    if (!top || !bottom) return failure(negative == !top ? "X::Numeric::Underflow" : "X::Numeric::Overflow");
    if (isInt(base) && !negative) return top;
    const Precision precision = precisionOf(base, base);
    const Value result = negative ? makeRat(bottom, top, precision) : fromLowestTerms(top, bottom, precision);
    return result.kind() == Kind::Num && asNum(result) == 0 ? failure("X::Numeric::Underflow") : result;
}

}  // namespace

Value boxNum(double number) { return heap::make<BoxedNum>(number); }

Value makeRat(Value numerator, Value denominator, Precision precision) {
    if (Fraction{numerator, denominator}.isSmall() && denominator.asSmallInt() > 0) {
        const std::int64_t factor = commonFactor(numerator.asSmallInt(), denominator.asSmallInt());
        return fromLowestTerms(Value::smallInt(numerator.asSmallInt() / factor),
                               Value::smallInt(denominator.asSmallInt() / factor), precision);
    }
    Value factor = integer::gcd(numerator, denominator);
    if (integer::sign(factor) == 0) factor = one;
    if (integer::sign(denominator) < 0) factor = integer::negate(factor);
    if (factor == one) return fromLowestTerms(numerator, denominator, precision);
    return fromLowestTerms(integer::divide(numerator, factor), integer::divide(denominator, factor),
                           precision);
}

namespace number {

Value add(Value a, Value b) {
    return byWiderType(a, b, integer::add, addFractions, [](double x, double y) { return makeNum(x + y); });
}

Value subtract(Value a, Value b) {
    return byWiderType(
        a, b, integer::subtract,
        [](Fraction x, Fraction y, Precision precision) {
            return addFractions(x, {integer::negate(y.top), y.bottom}, precision);
        },
        [](double x, double y) { return makeNum(x - y); });
}

Value multiply(Value a, Value b) {
    return byWiderType(a, b, integer::multiply, multiplyFractions,
                       [](double x, double y) { return makeNum(x * y); });
}

Value divide(Value a, Value b) {
    return byWiderType(
        a, b, [](Value x, Value y) { return makeRat(x, y); },
        [](Fraction x, Fraction y, Precision precision) {
            return multiplyFractions(x, {y.bottom, y.top}, precision);
        },
        [a](double x, double y) { return y == 0 ? divisionByZero("/", a) : makeNum(x / y); });
}

Value modulo(Value a, Value b) {
    return byWiderType(
        a, b, [a](Value x, Value y) { return isZero(y) ? divisionByZero("%", a) : integer::modulo(x, y); },
        [a](Fraction x, Fraction y, Precision precision) {
            const Value divisor = integer::multiply(y.top, x.bottom);
            if (isZero(divisor)) return divisionByZero("%", a);
            return makeRat(integer::modulo(integer::multiply(x.top, y.bottom), divisor),
                           integer::multiply(x.bottom, y.bottom), precision);
        },
        [a](double x, double y) {
            return y == 0 ? divisionByZero("%", a) : makeNum(x - std::floor(x / y) * y);
        });
}

Value power(Value a, Value b) {
    a = unbox(a);
    b = unbox(b);
    if (!isReal(a) || !isReal(b)) return {};
    if (a.kind() != Kind::Num && isInt(b)) return exactPower(a, b);
    const double base = toDouble(a);
    const double exponent = toDouble(b);
    const double result = exponent == 2 ? base * base : std::pow(base, exponent);
    return result == 0 && base != 0 && std::isfinite(base) && std::isfinite(exponent)
               ? failure("X::Numeric::Underflow")
               : makeNum(result);
}

Value floorDivide(Value a, Value b) {
    if (!isInt(unbox(a)) || !isInt(unbox(b))) return {};
    return isZero(unbox(b)) ? divisionByZero("div", a) : integer::divide(unbox(a), unbox(b));
}

Value divisible(Value a, Value b) {
    if (!isInt(unbox(a)) || !isInt(unbox(b))) return {};
    return isZero(unbox(b)) ? divisionByZero("infix:<%%>", a)
                            : boolean(isZero(integer::modulo(unbox(a), unbox(b))));
}

Value negate(Value a) {
    a = unbox(a);
    if (!isReal(a)) return {};
    if (const Rat* rat = a.to<Rat>())
        return heap::make<Rat>(integer::negate(rat->numerator), rat->denominator,
                               a.isExactly(TypeId::FatRat));
    return isInt(a) ? integer::negate(a) : makeNum(-asNum(a));
}

Ordering compare(Value a, Value b) {
    const auto bySign = [](int sign) { return Value::smallInt(sign < 0 ? -1 : sign > 0 ? 1 : 0); };
    const auto onNums = [](double x, double y) {
        return Value::smallInt(x < y ? -1 : x == y ? 0 : x > y ? 1 : 2);
    };
    const Value result = byWiderType(
        a, b, [&](Value x, Value y) { return bySign(integer::compare(x, y)); },
        [&](Fraction x, Fraction y, Precision /*precision*/) {
            if (isZero(x.bottom) || isZero(y.bottom)) return onNums(toDouble(unbox(a)), toDouble(unbox(b)));
            return bySign(
                integer::compare(integer::multiply(x.top, y.bottom), integer::multiply(y.top, x.bottom)));
        },
        onNums);
    return result ? static_cast<Ordering>(result.asSmallInt()) : Ordering::NotNumbers;
}

double toDouble(Value real) {
    if (real.isSmallInt()) return static_cast<double>(real.asSmallInt());
    if (real.kind() == Kind::Num) return asNum(real);
    const Fraction fraction = fractionOf(real);
    if (fraction.bottom == Value::smallInt(0)) return integer::sign(fraction.top) * HUGE_VAL;
    return integer::ratioToDouble(fraction.top, fraction.bottom);
}

bool isZero(Value real) {
    return real.kind() == Kind::Num ? asNum(real) == 0 : fractionOf(real).top == Value::smallInt(0);
}

}  // namespace number
}  // namespace kiln
