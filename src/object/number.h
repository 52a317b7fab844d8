// Arithmetic across the built-in real types: Int, Rat, FatRat and Num.
//
// A binary function gives null unless both operands are of those types, bare or Boxed; the caller
// then dispatches to the operator's other candidates. Some give a Failure or raise.
#pragma once

#include <optional>

#include "object/integer.h"

namespace kiln {

struct Str;

struct BoxedNum : Object {
    explicit BoxedNum(double number) : Object(Kind::Num, TypeId::Num), value(number) {}
    double value;
};

// A Rat or a FatRat, in lowest terms with a denominator that is not negative.
struct Rat : Object {
    static bool hasLayout(Kind kind) { return kind == Kind::Rat; }
    Rat(Value top, Value bottom, bool fat)
        : Object(Kind::Rat, fat ? TypeId::FatRat : TypeId::Rat), numerator(top), denominator(bottom) {}
    Value numerator;
    Value denominator;
};

Value boxNum(double number);
inline Value makeNum(double number) {
    const Value tagged = Value::fromBits(std::rotl(std::bit_cast<std::uint64_t>(number) + Value::numBias, 4));
    return tagged.isImmediateNum() ? tagged : boxNum(number);
}
inline double asNum(Value num) {
    return num.isImmediateNum() ? num.asImmediateNum() : num.as<BoxedNum>()->value;
}
inline bool isReal(Value value) { return value.kind() >= Kind::SmallInt && value.kind() <= Kind::Num; }

enum class Precision : std::uint8_t {
    Limited,  // a Rat, or a Num once the denominator passes 64 bits
    Literal,  // a Rat however large
    Fat,
};
Value makeRat(Value numerator, Value denominator, Precision precision = Precision::Limited);

namespace number {

Value add(Value a, Value b);
Value subtract(Value a, Value b);
Value multiply(Value a, Value b);
Value divide(Value a, Value b);
Value modulo(Value a, Value b);
Value power(Value a, Value b);
// `div` and `%%`, for two Ints.
Value floorDivide(Value a, Value b);
Value divisible(Value a, Value b);
Value negate(Value a);

enum class Ordering : std::int8_t { Less = -1, Same, More, Unordered, NotNumbers };
Ordering compare(Value a, Value b);

// These take a bare real.
double toDouble(Value real);
bool isZero(Value real);
Value format(Value real);
std::string formatNum(double number);

// Reads the longest unsigned number in Raku's syntax at `at` and moves past it; null if none is there.
Value scan(std::string_view text, std::size_t& at);
// A whole string as a real number, as Str.Numeric reads it; null if it is not one.
Value parse(const Str* text);

}  // namespace number
}  // namespace kiln
