// UTF-8 coding of single codepoints.
#pragma once

#include <string>
#include <string_view>

namespace kiln::unicode {

constexpr char32_t malformed = 0xFFFFFFFF;

// Decodes the codepoint at `at` and moves past it. A malformed sequence is skipped by one byte.
inline char32_t decodeUtf8(std::string_view text, std::size_t& at) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead < 0x80) return lead;
    const std::size_t following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || lead > 0xF4 || at + following > text.size()) return malformed;
    char32_t code = lead & (0x3F >> following);
    for (std::size_t i = 0; i < following; ++i) {
        const auto byte = static_cast<unsigned char>(text[at + i]);
        if ((byte & 0xC0) != 0x80) return malformed;
        code = code << 6 | (byte & 0x3F);
    }
    constexpr char32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    if (code < smallest[following] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return malformed;
    at += following;
    return code;
}

// Writes up to four bytes, and gives their end.
inline char* writeUtf8(char* to, char32_t code) {
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    *to++ = static_cast<char>(following ? (0xFF80 >> following) | code >> (6 * following) : code);
    for (int i = following - 1; i >= 0; --i) *to++ = static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
    return to;
}

inline void appendUtf8(std::string& text, char32_t code) {
    char bytes[4];
    code < 0x80 ? text.push_back(static_cast<char>(code))
                : static_cast<void>(text.append(bytes, writeUtf8(bytes, code)));
}

}  // namespace kiln::unicode
