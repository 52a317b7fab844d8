#include "unicode/unicode.h"

namespace kiln::unicode {

Category category(char32_t code) {
    if (code - 'A' < 26) return Category::Lu;
    if (code - 'a' < 26) return Category::Ll;
    if (code - '0' < 10) return Category::Nd;
    if (code - 0x300 < 0x70) return Category::Mn;
    if (code < ' ' || code - 0x7F < 0x21) return Category::Cc;
    const bool letter =
        (code >= 0xC0 && code < 0x2000 && code != 0xD7 && code != 0xF7) || (code >= 0x3040 && code < 0xD800);
    return letter ? Category::Lo : code == ' ' ? Category::Zs : Category::Po;
}
std::optional<PropertyTest> PropertyTest::find(std::string_view /*name*/) { return {}; }
std::optional<PropertyTest> PropertyTest::find(std::string_view /*property*/, std::string_view /*value*/) {
    return {};
}
bool PropertyTest::operator()(char32_t code) const {
    return !property_ && (wanted_ >> static_cast<int>(category(code)) & 1);
}
char32_t simpleCase(char32_t code, Case to) {
    return (code | 0x20) - 'a' >= 26                ? code
           : to == Case::Upper || to == Case::Title ? code & ~0x20
                                                    : code | 0x20;
}
std::u32string_view specialCase(char32_t /*code*/, Case /*to*/) { return {}; }
bool isFinalSigma(std::u32string_view /*text*/, std::size_t /*index*/) { return false; }
char32_t baseCharacter(char32_t code) { return code; }
std::string toNfcUtf8(std::string_view text) { return std::string(text); }
int digitValue(char32_t code) { return code - '0' < 10 ? static_cast<int>(code - '0') : -1; }
char32_t closingBracket(char32_t code) {
    constexpr std::u32string_view pairs = U"()[]{}<>«»「」｢｣“”‘’";
    const std::size_t at = pairs.find(code);
    return at != std::u32string_view::npos && at % 2 == 0 ? pairs[at + 1] : 0;
}
std::optional<std::u32string> byName(std::string_view /*name*/) { return {}; }
std::u32string normalize(std::u32string_view text, Form /*form*/) { return std::u32string(text); }
std::size_t graphemeLength(std::u32string_view text) {
    std::size_t length = 1;
    while (length < text.size() && !alwaysSeparate(text[length - 1], text[length])) ++length;
    return length;
}
bool alwaysSeparate(char32_t before, char32_t after) {
    return !isMark(after) && (before != '\r' || after != '\n');
}

}  // namespace kiln::unicode
