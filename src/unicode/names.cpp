// The names of characters and sequences.
#include <cctype>
#include <cstdio>
#include <cstring>

#include "unicode/tables.h"

namespace kiln::unicode {

namespace {

std::string storedName(std::size_t number) {
    const char* entry = tables::names + tables::nameGroupStarts[number / tables::namesInGroup];
    std::string name;
    for (std::size_t i = 0; i <= number % tables::namesInGroup; ++i) {
        const char* end = std::strchr(entry + 1, '\n');
        name.resize(static_cast<unsigned char>(*entry) - ' ');
        name.append(entry + 1, end);
        entry = end + 1;
    }
    return name;
}

std::string hexadecimal(char32_t code) {
    char digits[12];
    std::snprintf(digits, sizeof digits, "%04X", code);
    return digits;
}

constexpr std::string_view hangulPrefix = "HANGUL SYLLABLE ";

std::string hangulName(char32_t index) {
    using namespace hangul;
    static const Property* const jamo = findProperty("Jamo_Short_Name");
    return std::string(hangulPrefix)
        .append(valueOf(jamo, firstLead + index / (vowels * tails)))
        .append(valueOf(jamo, firstVowel + index / tails % vowels))
        .append(valueOf(jamo, beforeTails + index % tails));
}

// Of the names that are not stored, these end in the codepoint.
std::optional<std::u32string> byDerivedName(const std::string& name) {
    const auto code = static_cast<char32_t>(std::strtoul(name.c_str() + name.rfind('-') + 1, nullptr, 16));
    if (name.find(" IDEOGRAPH-") != std::string::npos && nameOf(code) == name) return std::u32string{code};
    for (char32_t index = 0; name.starts_with(hangulPrefix) && index < hangul::syllables; ++index) {
        if (hangulName(index) == name) return std::u32string{hangul::firstSyllable + index};
    }
    return {};
}

}  // namespace

std::optional<std::u32string> byName(std::string_view name) {
    std::string wanted;
    for (const unsigned char byte : name) {
        if (!std::isspace(byte) || !wanted.ends_with(' '))
            wanted += static_cast<char>(std::isspace(byte) ? ' ' : std::toupper(byte));
    }
    const std::span<const char16_t> sorted = tables::namesAlphabetically;
    const auto found = std::partition_point(sorted.begin(), sorted.end(),
                                            [&](char16_t number) { return storedName(number) < wanted; });
    if (found == sorted.end() || storedName(*found) != wanted) return byDerivedName(wanted);
    if (*found < tables::namedCodepoints.size()) return std::u32string{tables::namedCodepoints[*found]};
    return std::u32string(tables::namedSequences[*found]);
}

std::string nameOf(char32_t code) {
    const std::span<const char32_t> named = tables::namedCodepoints;
    const auto found = std::lower_bound(named.begin(), named.end(), code);
    if (found != named.end() && *found == code) return storedName(found - named.begin());
    if (code > lastCodepoint) return "<unassigned>";
    if (code - hangul::firstSyllable < hangul::syllables) return hangulName(code - hangul::firstSyllable);
    switch (category(code)) {
        case Category::Lo:
            return (valueOf(findProperty("Script"), code) == "Tangut" ? "TANGUT IDEOGRAPH-"
                                                                      : "CJK UNIFIED IDEOGRAPH-") +
                   hexadecimal(code);
        case Category::Cc: return "<control-" + hexadecimal(code) + ">";
        case Category::Cs: return "<surrogate-" + hexadecimal(code) + ">";
        case Category::Co: return "<private-use-" + hexadecimal(code) + ">";
        default: break;
    }
    const bool noncharacter = code - 0xFDD0 < 32 || (code & 0xFFFE) == 0xFFFE;
    return (noncharacter ? "<noncharacter-" : "<reserved-") + hexadecimal(code) + ">";
}

}  // namespace kiln::unicode
