#include "unicode/unicode.h"

namespace kiln::unicode {

bool isLetter(char32_t code) {
    if (code < 0x80) return (code | 0x20) - 'a' < 26;
    return (code >= 0xC0 && code < 0x2000 && code != 0xD7 && code != 0xF7 && !isMark(code)) ||
           (code >= 0x3040 && code < 0xD800);
}
bool isMark(char32_t code) { return code >= 0x300 && code < 0x370; }
bool isWhiteSpace(char32_t code) {
    return code == ' ' || (code >= 9 && code <= 13) || code == 0xA0 || code == 0x85;
}
int digitValue(char32_t code) { return code - '0' < 10 ? static_cast<int>(code - '0') : -1; }
char32_t closingBracket(char32_t code) {
    constexpr std::u32string_view pairs = U"()[]{}<>«»「」｢｣“”‘’";
    const std::size_t at = pairs.find(code);
    return at != std::u32string_view::npos && at % 2 == 0 ? pairs[at + 1] : 0;
}
std::optional<std::u32string> byName(std::string_view /*name*/) { return {}; }
std::u32string toNfc(std::u32string_view text) { return std::u32string(text); }
std::size_t graphemeLength(std::u32string_view text) {
    std::size_t length = 1;
    while (length < text.size() && !alwaysSeparate(text[length - 1], text[length])) ++length;
    return length;
}
bool alwaysSeparate(char32_t before, char32_t after) {
    return !isMark(after) && (before != '\r' || after != '\n');
}

}  // namespace kiln::unicode
