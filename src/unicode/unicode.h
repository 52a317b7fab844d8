// Unicode properties and algorithms on codepoints.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kiln::unicode {

bool isLetter(char32_t code);
bool isMark(char32_t code);
bool isWhiteSpace(char32_t code);
// The value of a decimal digit of any script, or -1.
int digitValue(char32_t code);
// The bracket that closes this one, or 0 if it opens nothing.
char32_t closingBracket(char32_t code);
// The character or named sequence with this name.
std::optional<std::u32string> byName(std::string_view name);

std::u32string toNfc(std::u32string_view text);
// The length in codepoints of the first grapheme cluster of a non-empty text.
std::size_t graphemeLength(std::u32string_view text);
// Whether these two neither normalise together nor share a grapheme, whatever precedes them.
bool alwaysSeparate(char32_t before, char32_t after);

}  // namespace kiln::unicode
