// Longest-token matching: which branches of an alternation are worth trying, and in what order.
//
// The declarative prefixes of the branches, with those of the rules they call, make one
// nondeterministic automaton. Its deterministic states are made as the text leads to them. Any thread
// may use one.
#pragma once

#include "regex/program.h"
#include "regex/small_stack.h"

namespace kiln::regex {

using Ranking = SmallStack<std::uint32_t, 16>;

// Adds the numbers of the branches that may match at the position, best first.
void rankBranches(Alternation* alternation, TypeKey grammar, const Str* text, std::size_t position,
                  Ranking& ranking);

// The methods that are candidates of a proto, such as `value:sym<number>` for `value`.
Vec<Code*> protoCandidates(TypeKey grammar, Symbol name);

}  // namespace kiln::regex
