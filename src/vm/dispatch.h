// Multiple dispatch, and deferring to the next candidate.
#pragma once

#include "object/code.h"

namespace kiln {

// What is known about one set of candidates. Closures of the same dispatcher share it.
struct Multi {
    static constexpr std::size_t mostKeys = 6;
    static constexpr std::size_t bucketCount = 8;

    // The candidates that fit one shape and list of argument types, narrowest first. Immutable.
    struct Choice {
        const Choice* next;
        Shape shape;
        TypeKey keys[mostKeys];
        std::int32_t only;  // the candidate that wins whatever the values are, or -1
        struct Step {
            std::uint16_t candidate;
            bool conditional;
            bool ambiguous;
        };
        Vec<Step> steps;
    };
    const Choice* buckets[bucketCount];
    std::uint32_t choices;
};

Code* selectCandidateSlowly(Code* dispatcher, Args args);

// Proxies count as a type of their own here, so that looking runs no code.
inline TypeKey dispatchKey(Value argument) {
    return (argument.is(Kind::Scalar) || argument.is(Kind::Bound) ? argument.as<Scalar>()->value : argument)
        .key();
}

inline const Multi::Choice* cachedChoice(const Multi* multi, Args args) {
    const std::size_t count = args.size();
    if (count > Multi::mostKeys) return nullptr;
    TypeKey keys[Multi::mostKeys];
    TypeKey mixed = 0;
    for (std::size_t i = 0; i < count; ++i) mixed += keys[i] = dispatchKey(args[i]);
    for (const Multi::Choice* choice = multi->buckets[mixed / 2 % Multi::bucketCount]; choice;
         choice = choice->next) {
        std::size_t same = 0;
        while (same < count && choice->keys[same] == keys[same]) ++same;
        if (same == count && choice->shape == args.shape) return choice;
    }
    return nullptr;
}

// The candidate that the argument types alone select, or else the dispatcher itself.
inline Code* selectCandidate(Code* dispatcher, Args args) {
    const Multi::Choice* choice = cachedChoice(dispatcher->links->multi, args);
    if (!choice) [[unlikely]]
        return selectCandidateSlowly(dispatcher, args);
    return choice->only >= 0 ? dispatcher->links->candidates[choice->only] : dispatcher;
}

// Calls the best candidate, without running any proto.
Value dispatch(Code* dispatcher, Args args, CallMode mode);
Demands dispatcherDemands(const Code* dispatcher);
Result<bool> canBind(Code* code, Args args);
// Every candidate that accepts the arguments, best first.
Result<Vec<Code*>> acceptingCandidates(Code* dispatcher, Args args);

// What callsame and its family work from.
struct Deferral {
    Code* current = nullptr;
    Args args;
    bool isMethod = false;
};
Result<Deferral> currentDeferral(const char* who);
// The wrapped routine, the next multi candidate or the next method in the hierarchy; or null.
Result<Code*> nextCandidate(const Deferral& from, Args args);

// Both change the routine in place. The result of wrap() identifies the wrapping.
Code* wrap(Code* routine, Code* wrapper);
bool unwrap(Code* routine, Code* wrapping);

}  // namespace kiln
