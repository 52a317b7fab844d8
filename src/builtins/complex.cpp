// Complex numbers: their parts, arithmetic and the elementary functions.
#include <complex>

#include "builtins/numbers.h"
#include "object/instance.h"
#include "vm/native.h"

namespace kiln {

namespace {

using Complex = std::complex<double>;

Value makeComplex(Complex number) {
    auto* object =
        new (heap::allocate(sizeof(Instance) + 2 * sizeof(Value))) Instance(typeOf(CORE("Complex"))->id);
    object->slots[0] = makeNum(number.real());
    object->slots[1] = makeNum(number.imag());
    return object;
}

// The value is a Complex or a Real.
Result<Complex> complexOf(Value value) {
    value = unbox(value);
    if (isReal(value)) return Complex(number::toDouble(value));
    const Type* type = typeOf(CORE("Complex"));
    if (!typeOf(value)->isa(type)) return Complex(number::toDouble(TRY(bridged(value))));
    const auto part = [&](std::size_t index, Symbol name) -> Result<double> {
        const Value held = value.isExactly(type->id) ? value.as<Instance>()->slots[index] : Value();
        if (held && held.isImmediateNum()) return held.asImmediateNum();
        const Value number = getAttribute(value, name);
        return isReal(number) ? number::toDouble(number) : 0;
    };
    return Complex(TRY(part(0, SYM("$!re"))), TRY(part(1, SYM("$!im"))));
}

Complex times(Complex a, Complex b) {
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

Complex raised(Complex base, Complex exponent) {
    if (exponent == 0.0) return 1;
    if (base == 0.0) return 0;
    const double count = exponent.real();
    if (exponent.imag() != 0 || count != std::floor(count) || std::abs(count) > 1024)
        return std::exp(times(exponent, std::log(base)));
    Complex product = base;
    const auto steps = static_cast<unsigned>(std::abs(count));
    for (unsigned bit = std::bit_floor(steps) >> 1; bit; bit >>= 1)
        product = steps & bit ? times(times(product, product), base) : times(product, product);
    return count < 0 ? 1.0 / product : product;
}

}  // namespace

SUB("my sub make-complex(Real:D $re, Real:D $im)", double re, double im) { return makeComplex({re, im}); }
METHOD(Complex, "method re(Complex:D $self:)", Value self) { return makeNum(TRY(complexOf(self)).real()); }
METHOD(Complex, "method im(Complex:D $self:)", Value self) { return makeNum(TRY(complexOf(self)).imag()); }
METHOD(Complex, "multi method abs(Complex:D $self:)", Value self) {
    return makeNum(std::abs(TRY(complexOf(self))));
}

// A function of `z`.
#define COMPLEX_FUNCTION(name, ...)                                          \
    METHOD(Complex, "multi method " name "(Complex:D $self:)", Value self) { \
        const Complex z = TRY(complexOf(self));                              \
        return makeComplex(__VA_ARGS__);                                     \
    }

COMPLEX_FUNCTION("conj", std::conj(z))
COMPLEX_FUNCTION("sqrt", std::sqrt(z))
COMPLEX_FUNCTION("exp", std::exp(z))
COMPLEX_FUNCTION("log", std::log(z))
COMPLEX_FUNCTION("log2", std::log(z) / std::log(2.0))
COMPLEX_FUNCTION("log10", std::log10(z))
COMPLEX_FUNCTION("sin", std::sin(z))
COMPLEX_FUNCTION("cos", std::cos(z))
COMPLEX_FUNCTION("tan", std::tan(z))
COMPLEX_FUNCTION("asin", std::asin(z))
COMPLEX_FUNCTION("acos", std::acos(z))
COMPLEX_FUNCTION("atan", std::atan(z))
COMPLEX_FUNCTION("sinh", std::sinh(z))
COMPLEX_FUNCTION("cosh", std::cosh(z))
COMPLEX_FUNCTION("tanh", std::tanh(z))
COMPLEX_FUNCTION("asinh", std::asinh(z))
COMPLEX_FUNCTION("acosh", std::acosh(z))
COMPLEX_FUNCTION("atanh", std::atanh(z))
COMPLEX_FUNCTION("sec", 1.0 / std::cos(z))
COMPLEX_FUNCTION("cosec", 1.0 / std::sin(z))
COMPLEX_FUNCTION("cotan", 1.0 / std::tan(z))
COMPLEX_FUNCTION("sech", 1.0 / std::cosh(z))
COMPLEX_FUNCTION("cosech", 1.0 / std::sinh(z))
COMPLEX_FUNCTION("cotanh", 1.0 / std::tanh(z))
COMPLEX_FUNCTION("asec", std::acos(1.0 / z))
COMPLEX_FUNCTION("acosec", std::asin(1.0 / z))
COMPLEX_FUNCTION("acotan", std::atan(1.0 / z))
COMPLEX_FUNCTION("asech", std::acosh(1.0 / z))
COMPLEX_FUNCTION("acosech", std::asinh(1.0 / z))
COMPLEX_FUNCTION("acotanh", std::atanh(1.0 / z))

// An operator with a Complex on either side or both. A real operand has no imaginary part to
// disturb the other's, which matters for infinities and the sign of zero.
#define COMPLEX_CANDIDATE(symbol, left, right, ...)                                                 \
    SUB("multi sub infix:<" symbol ">(" left ":D $a, " right ":D $b)", Value first, Value second) { \
        const Complex a = TRY(complexOf(first));                                                    \
        const Complex b = TRY(complexOf(second));                                                   \
        return __VA_ARGS__;                                                                         \
    }
#define COMPLEX_OPERATOR(symbol, both, realLeft, realRight) \
    COMPLEX_CANDIDATE(symbol, "Complex", "Complex", both)   \
    COMPLEX_CANDIDATE(symbol, "Real", "Complex", realLeft)  \
    COMPLEX_CANDIDATE(symbol, "Complex", "Real", realRight)

COMPLEX_OPERATOR("+", makeComplex(a + b), makeComplex(a.real() + b), makeComplex(a + b.real()))
COMPLEX_OPERATOR("-", makeComplex(a - b), makeComplex(a.real() - b), makeComplex(a - b.real()))
COMPLEX_OPERATOR("*", makeComplex(times(a, b)), makeComplex(a.real() * b), makeComplex(a* b.real()))
COMPLEX_OPERATOR("/", makeComplex(a / b), makeComplex(a / b), makeComplex(a / b.real()))
COMPLEX_OPERATOR("**", makeComplex(raised(a, b)), makeComplex(raised(a, b)), makeComplex(raised(a, b)))
COMPLEX_OPERATOR("==", boolean(a == b), boolean(a == b), boolean(a == b))

SUB("multi sub prefix:<->(Complex:D $z)", Value z) { return makeComplex(Complex() - TRY(complexOf(z))); }

}  // namespace kiln
