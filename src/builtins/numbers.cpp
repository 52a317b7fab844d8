// Methods of the built-in real types.
#include <cmath>

#include "object/number.h"
#include "object/str.h"
#include "vm/native.h"

namespace kiln {

SUB("sub infinity()") { return makeNum(HUGE_VAL); }
SUB("sub not-a-number()") { return makeNum(NAN); }
SUB("multi sub prefix:<->(Real:D $n)", Value n) { return number::negate(n); }
METHOD(Real, "multi method Str(Real:D $self:)", Value self) { return number::format(unbox(self)); }
METHOD(Real, "multi method Bool(Real:D $self:)", Value self) { return boolean(!number::isZero(unbox(self))); }
METHOD(Real, "multi method Num(Real:D $self:)", Value self) { return makeNum(number::toDouble(unbox(self))); }

METHOD(Real, "multi method Int(Real:D $self:)", Value self) {
    self = unbox(self);
    if (const Rat* rat = self.to<Rat>())
        return integer::sign(rat->numerator) < 0
                   ? integer::negate(integer::divide(integer::negate(rat->numerator), rat->denominator))
                   : number::floorDivide(rat->numerator, rat->denominator);
    if (isInt(self)) return self;
    return std::isfinite(asNum(self)) ? integer::fromDouble(asNum(self))
                                      : failure("X::Numeric::CannotConvert",
                                                {{"source", self}, {"target", typeObject(TypeId::Int)}});
}

METHOD(Rational, "method numerator(Rational:D $self:)", Value self) {
    return unbox(self).as<Rat>()->numerator;
}
METHOD(Rational, "method denominator(Rational:D $self:)", Value self) {
    return unbox(self).as<Rat>()->denominator;
}

// Nil if the text is not a real number.
SUB("sub parse-real(Str:D $text)", Str* text) {
    const Value parsed = number::parse(text);
    return parsed ? parsed : nil();
}

}  // namespace kiln
