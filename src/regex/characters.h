// What a regex asks of characters: membership of a class, equality under `:i` and `:m`, and anchors.
#pragma once

#include "syntax/regex_tree.h"

namespace kiln::regex {

bool classContains(const CharClass* set, Grapheme grapheme);

// A class with its answers for Latin-1 worked out.
struct CharSet {
    static const CharSet* of(const CharClass* set);
    // The characters that can begin this one under the folding.
    static const CharSet* of(Grapheme grapheme, Folding folding);

    [[gnu::always_inline]] bool contains(Grapheme grapheme) const {
        return grapheme < 256 ? narrow[grapheme] : classContains(rest, grapheme);
    }

    const CharClass* rest;
    bool narrow[256];
    // The one Latin-1 character that is not a member, if there is at most one; otherwise 0.
    std::int16_t onlyExcluded = 0;
    static constexpr std::int16_t nothing = -1;
};

constexpr std::int64_t noMatch = -1;
// Where the literal ends if the text has it at the position; otherwise noMatch.
std::int64_t matchLiteral(const Str* text, std::size_t position, const Str* literal, Folding folding);
// Whether folding turns any of the literal's characters into several, as "ß" into "ss".
bool foldsToSeveral(const Str* literal, Folding folding);
bool anchorHolds(Anchor anchor, const Str* text, std::size_t position);

}  // namespace kiln::regex
