// The string after or before a string: "az" and "ba", "img09.png" and "img10.png".
#include "object/text.h"
#include "vm/native.h"

namespace kiln {

namespace {

// Characters that count in a cycle.
struct Alphabet {
    char32_t first;
    char32_t last;
    bool startsAtZero = false;  // so that a new place begins at the second character
    char32_t skipped = 0;
};

// clang-format off
constexpr Alphabet alphabets[] = {
    {'a', 'z'}, {'A', 'Z'}, {U'Α', U'Ω', false, 0x3A2}, {U'α', U'ω', false, U'ς'}, {U'א', U'ת'},
    {U'А', U'Я'}, {U'а', U'я'}, {U'Ⅰ', U'Ⅻ'}, {U'ⅰ', U'ⅻ'}, {U'①', U'⑳'}, {U'⑴', U'⒇'}, {U'⒈', U'⒛'},
    {U'⒜', U'⒵'}, {U'Ⓐ', U'Ⓩ'}, {U'ⓐ', U'ⓩ'}, {U'▁', U'█'}, {U'⚀', U'⚅'}, {U'❶', U'❿'},
    {U'₀', U'₉', true}, {U'🍺', U'🍻'}, {U'🐪', U'🐫'}, {U'🕐', U'🕛'}, {U'🌑', U'🌘'},
};
// clang-format on
constexpr std::u32string_view superscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹";

struct Step {
    char32_t next;
    char32_t carried;  // what a new place on the left would hold; 0 unless the cycle wrapped
};

std::optional<Step> stepOf(char32_t code, bool down) {
    if (const std::size_t at = superscripts.find(code); at != notFound)
        return Step{superscripts[(at + (down ? 9 : 1)) % 10], at == (down ? 0 : 9) ? superscripts[1] : 0};
    const auto within = [code, down](const Alphabet& alphabet) -> Step {
        if (code == (down ? alphabet.first : alphabet.last))
            return {down ? alphabet.last : alphabet.first, alphabet.first + (alphabet.startsAtZero ? 1 : 0)};
        const char32_t next = down ? code - 1 : code + 1;
        return {next != alphabet.skipped ? next : down ? next - 1 : next + 1, 0};
    };
    if (const int digit = unicode::digitValue(code); digit >= 0)
        return within({code - digit, code - digit + 9, true});
    for (const Alphabet& alphabet : alphabets) {
        if (code >= alphabet.first && code <= alphabet.last && code != alphabet.skipped)
            return within(alphabet);
    }
    return {};
}

// The end of the last run of such characters that does not follow a dot, or 0.
std::size_t endOfCounter(std::u32string_view text) {
    for (std::size_t end = text.size(); end > 0;) {
        std::size_t start = end;
        while (start > 0 && stepOf(text[start - 1], false)) --start;
        if (start < end && (start == 0 || text[start - 1] != '.')) return end;
        end = start - 1;
    }
    return 0;
}

Value stepped(const Str* text, bool down) {
    std::u32string graphemes =
        withGraphemes(text, [](auto all) { return std::u32string(all.begin(), all.end()); });
    std::size_t at = endOfCounter(graphemes);
    char32_t carried = 0;
    for (std::optional<Step> step; at > 0 && (step = stepOf(graphemes[at - 1], down));) {
        graphemes[--at] = step->next;
        if (!(carried = step->carried)) break;
    }
    if (carried && down) return failure("X::AdHoc", {{"payload", "Decrement out of range"}});
    if (carried) graphemes.insert(at, 1, carried);
    return Str::fromGraphemes(graphemes);
}

}  // namespace

METHOD(Str, "multi method succ(Str:D:)", Str* self) { return stepped(self, false); }
METHOD(Str, "multi method pred(Str:D:)", Str* self) { return stepped(self, true); }

}  // namespace kiln
