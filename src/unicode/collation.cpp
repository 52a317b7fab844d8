#include "unicode/collation.h"

#include "unicode/tables.h"

namespace kiln::unicode {

namespace {

// The elements for a sequence of two or more codepoints; empty if the table has none.
std::u32string_view findContraction(std::u32string_view groups, std::u32string_view rest) {
    while (!groups.empty()) {
        const std::u32string_view codes = groups.substr(1, groups[0]);
        const std::u32string_view elements = groups.substr(codes.size() + 2, groups[codes.size() + 1]);
        if (codes == rest) return elements;
        groups.remove_prefix(codes.size() + elements.size() + 2);
    }
    return {};
}

// Section 10.1.3.
std::u32string implicitElements(char32_t code) {
    const auto pair = [](char32_t first, char32_t second) {
        return std::u32string{first << 16 | 0x20 << 5 | 2, (second | 0x8000) << 16};
    };
    const std::span<const char32_t> ranges = tables::implicitWeights;
    for (std::size_t i = 0; i < ranges.size() && category(code) != Category::Cn; i += 4) {
        if (code >= ranges[i] && code <= ranges[i + 1]) return pair(ranges[i + 2], code - ranges[i + 3]);
    }
    static const Property* const unified = findProperty("Unified_Ideograph");
    const bool inCoreBlocks = (code >= 0x4E00 && code <= 0x9FFF) || (code >= 0xF900 && code <= 0xFAFF);
    const char32_t base = valueOf(unified, code) == "N" ? 0xFBC0 : inCoreBlocks ? 0xFB40 : 0xFB80;
    return pair(base + (code >> 15), code & 0x7FFF);
}

// Step S2.1: the longest contraction that starts before `at`, which may reach over marks of lower classes.
// Those of its codepoints that are not adjacent are removed from the text.
std::u32string_view takeContraction(std::u32string& text, std::size_t& at) {
    constexpr std::size_t longestRest = 2;
    constexpr std::size_t mostMarks = 30;  // as in UAX #15's stream-safe text
    const std::u32string_view groups = tables::contractions[text[at - 1]];
    if (groups.empty()) return {};
    std::u32string rest = text.substr(at, longestRest);
    while (!rest.empty() && findContraction(groups, rest).empty()) rest.pop_back();
    at += rest.size();
    int skippedClass = 0;
    for (std::size_t i = at;
         i < std::min(text.size(), at + mostMarks) && characterOf(text[i]).combiningClass;) {
        const int combiningClass = characterOf(text[i]).combiningClass;
        if (combiningClass > skippedClass && !findContraction(groups, rest + text[i]).empty()) {
            rest += text[i];
            text.erase(i, 1);
        } else {
            skippedClass = combiningClass;
            ++i;
        }
    }
    return findContraction(groups, rest);
}

std::u32string elementsOf(std::u32string text) {
    std::u32string elements;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t code = text[at++];
        std::u32string_view found = takeContraction(text, at);
        if (found.empty()) found = tables::collationElements[code];
        if (found.empty()) elements += implicitElements(code);
        elements += found;
    }
    return elements;
}

std::u32string weightsAt(const std::u32string& elements, std::size_t level) {
    std::u32string weights;
    for (const char32_t element : elements) {
        if (const char32_t weight = level == 0   ? element >> 16
                                    : level == 1 ? element >> 5 & 0x7FF
                                                 : element & 0x1F)
            weights += weight;
    }
    return weights;
}

}  // namespace

int collate(std::u32string_view a, std::u32string_view b, CollationLevels levels) {
    const std::u32string left = normalize(a, Form::Nfd);
    const std::u32string right = normalize(b, Form::Nfd);
    const std::u32string leftElements = elementsOf(left);
    const std::u32string rightElements = elementsOf(right);
    for (std::size_t level = 0; level < 3; ++level) {
        const int order =
            levels[level] ? weightsAt(leftElements, level).compare(weightsAt(rightElements, level)) : 0;
        if (order) return order < 0 ? -levels[level] : levels[level];
    }
    return left == right ? 0 : left < right ? -levels[3] : levels[3];
}

}  // namespace kiln::unicode
