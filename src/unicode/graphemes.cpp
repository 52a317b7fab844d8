// The extended grapheme clusters of UAX #29. Comments give the numbers of its rules.
#include "unicode/tables.h"

namespace kiln::unicode {

namespace {

enum class Boundary : std::uint8_t { Always, Never, ByContext };

bool isControl(Break kind) { return kind >= Break::LF && kind <= Break::CR; }

Boundary boundaryBetween(const Character& first, const Character& second) {
    using enum Break;
    const Break before = first.breaking();
    const Break after = second.breaking();
    if (before == CR && after == LF) return Boundary::Never;             // 3
    if (isControl(before) || isControl(after)) return Boundary::Always;  // 4, 5
    if (after >= Extend || before == Prepend) return Boundary::Never;    // 9, 9a, 9b
    if (before == L && (after == L || after == V || after == LV || after == LVT))
        return Boundary::Never;                                                               // 6
    if ((before == LV || before == V) && (after == V || after == T)) return Boundary::Never;  // 7
    if ((before == LVT || before == T) && after == T) return Boundary::Never;                 // 8
    const bool depends =
        (after == Consonant && first.has(Character::conjunctLinker | Character::conjunctExtend)) ||
        (after == Pictographic && before == Zwj) ||
        (after == RegionalIndicator && before == RegionalIndicator);
    return depends ? Boundary::ByContext : Boundary::Always;
}

// Whether a cluster takes in a codepoint whose boundary is ByContext.
bool continues(std::u32string_view cluster, Break next) {
    const auto last = [&cluster]() -> const Character& {
        return characterOf(cluster.empty() ? 0 : cluster.back());
    };
    if (next == Break::Consonant) {  // 9c
        bool linked = false;
        for (; last().has(Character::conjunctLinker | Character::conjunctExtend); cluster.remove_suffix(1))
            linked = linked || last().has(Character::conjunctLinker);
        return linked && last().breaking() == Break::Consonant;
    }
    cluster.remove_suffix(1);
    if (next == Break::RegionalIndicator) return last().breaking() != Break::RegionalIndicator;  // 12, 13
    while (last().breaking() == Break::Extend) cluster.remove_suffix(1);                         // 11
    return last().breaking() == Break::Pictographic;
}

}  // namespace

std::size_t graphemeLength(std::u32string_view text) {
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        const Character& next = characterOf(text[length]);
        const Boundary boundary = boundaryBetween(characterOf(text[length - 1]), next);
        if (boundary == Boundary::Always ||
            (boundary == Boundary::ByContext && !continues(text.substr(0, length), next.breaking())))
            break;
    }
    return length;
}

bool alwaysSeparate(char32_t before, char32_t after) {
    const Character& first = characterOf(before);
    const Character& second = characterOf(after);
    if (second.has(Character::unstable)) return false;
    return (first.standsAlone() && second.standsAlone()) ||
           boundaryBetween(first, second) == Boundary::Always;
}

}  // namespace kiln::unicode
