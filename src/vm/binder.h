// Matching arguments to a signature.
//
// This does what needs no code: counts, names, slurping and nominal types. The callee's own first
// instructions do the rest: defaults, subsets, coercions, constraints and destructuring.
#pragma once

#include "object/code.h"

namespace kiln {

struct BindFailure {
    enum class Reason : std::uint8_t {
        TooFew,
        TooMany,
        MissingNamed,
        UnexpectedNamed,
        Type,
        NotWritable,
        Constraint
    };
    Reason reason = Reason::Type;
    const Parameter* parameter = nullptr;
    Value value;
    Symbol name;
};

bool passesNominalCheck(Parameter* parameter, Value bare);
Value bindParameterSlowly(Parameter* parameter, Value argument);
// What the parameter's variable starts as, or Value::noMatch().
[[gnu::always_inline]] inline Value bindParameter(Parameter* parameter, Value argument) {
    if (argument.isPlain() && (parameter->acceptsAnyPlain || argument.key() == parameter->lastAccepted))
        [[likely]]
        return argument;
    return bindParameterSlowly(parameter, argument);
}

// Sets one value for each parameter; null for one that was not passed.
Result<bool> arrange(const Signature* signature, Args args, Value* bound, BindFailure& failure);
// What a call gives when its arguments do not bind: no match, a threaded junction or an exception.
Value rejectArguments(Code* code, Args args, CallMode mode, const BindFailure& failure);
Unwinding raiseBindFailure(const Signature* signature, Symbol routine, std::size_t passed,
                           const BindFailure& failure);
// Calls the code once for each state of one Junction among the arguments; null if there is none.
Value autothread(Value callee, Args args, std::size_t firstCandidate = 0);
Demands demandsOf(const Signature* signature, bool core, bool analyzed);

}  // namespace kiln
