// Operators: precedence levels, the built-in table and users' additions to it.
#pragma once

#include <span>

#include "base/symbol.h"

namespace kiln {

// Spaced apart, so that `is tighter` and `is looser` can make levels in between.
namespace precedence {
constexpr int step = 1024;
constexpr int none = 0, sequencer = step, looseOr = 2 * step, looseAnd = 3 * step, listPrefix = 4 * step,
              listInfix = 5 * step, comma = 6 * step, looseUnary = 7 * step, assignment = 8 * step,
              conditional = 9 * step, tightOr = 10 * step, tightAnd = 11 * step, chaining = 12 * step,
              structural = 13 * step, namedUnary = 14 * step, junctiveOr = 15 * step, junctiveAnd = 16 * step,
              concatenation = 17 * step, replication = 18 * step, additive = 19 * step,
              multiplicative = 20 * step, dottyInfix = 21 * step, symbolicUnary = 22 * step,
              exponentiation = 23 * step, autoincrement = 24 * step, methodCall = 25 * step;
}  // namespace precedence

enum class Fixity : std::uint8_t { Infix, Prefix, Postfix, Circumfix, Postcircumfix, Term };
enum class Associativity : std::uint8_t { Left, Right, None, List, Chain };

struct Operator {
    // How an infix becomes a tree. Most are calls.
    enum class Form : std::uint8_t {
        Call,
        Comma,
        Assign,
        Bind,
        DotAssign,
        Dot,
        Ternary,
        And,
        Or,
        DefinedOr,
        AndThen,
        OrElse,
        NotAndThen,
        Smartmatch,
        Pair,
        Range,
        Sequence,
        Repeat,
        Xor,
        FlipFlop,
        FeedRight,
        FeedLeft,
    };

    std::string_view text;
    int precedence = precedence::additive;
    Associativity associativity = Associativity::Left;
    Form form = Form::Call;
    Fixity fixity = Fixity::Infix;
    std::string_view closer;         // of a circumfix
    const Operator* next = nullptr;  // in a scope's list
    Symbol routine;                  // of a user's operator; keeps the spelling alive

    // Such as "&infix:<+>".
    Symbol routineName() const;
};

std::span<const Operator> builtInOperators(Fixity fixity);
std::string_view categoryOf(Fixity fixity);
// As `is assoc` spells it.
std::string_view nameOf(Associativity associativity);
// "infix" and "+" give "infix:<+>"; an operator with angle brackets in it is put in French quotes.
std::string qualifiedName(std::string_view category, std::string_view text);
// The operator that a routine name such as "infix:<+>" declares, with the default precedence; or null.
Operator* operatorNamed(Symbol name);
// The longest operator that `text` starts with, among those of the scope's list and the built-in ones.
const Operator* longestOperator(std::string_view text, Fixity fixity, const Operator* declared);

}  // namespace kiln
