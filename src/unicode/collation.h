// The Unicode Collation Algorithm (UTS #10) with the default table. Punctuation is not ignored.
#pragma once

#include <array>
#include <string_view>

namespace kiln::unicode {

// For letters, accents, case and then codepoints: 1 to compare that level, -1 to reverse it, 0 to skip it.
using CollationLevels = std::array<int, 4>;

// Negative, zero or positive.
int collate(std::u32string_view a, std::u32string_view b, CollationLevels levels);

}  // namespace kiln::unicode
