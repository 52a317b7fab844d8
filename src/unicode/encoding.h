// Encodings of codepoints as bytes. The system's iconv supplies the legacy ones.
#pragma once

#include <string>
#include <string_view>

#include "unicode/unicode.h"

namespace kiln::unicode {

struct Encoding {
    enum class Scheme : std::uint8_t {
        Utf8,
        Utf8C8,  // any bytes: those that are not UTF-8 are kept as they are
        Ascii,
        Latin1,
        Utf16,  // little-endian, unless a byte order mark says otherwise
        Utf16Le,
        Utf16Be,
        CodePage,  // a byte for each character; unless strict, an unassigned one is read as Latin-1
        Multibyte,
    };
    const char* name;
    const char* otherNames;  // with spaces between them
    Scheme scheme;
    const char* iconvName = nullptr;

    std::size_t unitSize() const { return scheme >= Scheme::Utf16 && scheme <= Scheme::Utf16Be ? 2 : 1; }
};

// By any of its names, in any case; null if there is none.
const Encoding* findEncoding(std::string_view name);
const Encoding* utf8Encoding();

// What utf8-c8 decodes a byte to when it is not text.
constexpr char32_t firstRawByte = lastCodepoint + 1;

enum class Stop : std::uint8_t {
    Done,
    Incomplete,   // the bytes end within a character
    Invalid,      // the next bytes are malformed, or the next codepoint has no bytes
    Unavailable,  // the system lacks the encoding
};

// These append what they can, and move the input past it. Decoding adds at most `most` codepoints.
Stop decode(const Encoding& encoding, std::string_view& bytes, std::u32string& codes, std::size_t most,
            bool strict);
Stop encode(const Encoding& encoding, std::u32string_view& codes, std::string& bytes, bool strict);

}  // namespace kiln::unicode
