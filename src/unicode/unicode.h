// Unicode 17 properties and algorithms on codepoints.
//
// Everything here reads constant tables, so any thread may call it. A number past U+10FFFF is treated
// as an unassigned codepoint.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kiln::unicode {

constexpr char32_t lastCodepoint = 0x10FFFF;

// The members of each major class are together.
// clang-format off
enum class Category : std::uint8_t {
    Lu, Ll, Lt, Lm, Lo, Mn, Mc, Me, Nd, Nl, No, Pc, Pd, Ps, Pe, Pi, Pf, Po, Sm, Sc, Sk, So, Zs, Zl, Zp,
    Cc, Cf, Cs, Co, Cn,
};
// clang-format on

Category category(char32_t code);
inline bool hasCategory(char32_t code, Category first, Category last) {
    const Category found = category(code);
    return found >= first && found <= last;
}
inline bool isLetter(char32_t code) {
    return code < 0x80 ? (code | 0x20) - 'a' < 26 : category(code) <= Category::Lo;
}
inline bool isMark(char32_t code) { return code >= 0x300 && hasCategory(code, Category::Mn, Category::Me); }
inline bool isPunctuation(char32_t code) { return hasCategory(code, Category::Pc, Category::Po); }
// What ends a line: \n, \v, \f, \r, NEL, and the line and paragraph separators.
inline bool isNewline(char32_t code) { return code - '\n' < 4 || code == 0x85 || code - 0x2028 < 2; }
inline bool isWhiteSpace(char32_t code) {
    if (code < 0x100) return code == ' ' || code - '\t' < 5 || code == 0x85 || code == 0xA0;
    return hasCategory(code, Category::Zs, Category::Zp);
}
// The value of a decimal digit of any script, or -1.
int digitValue(char32_t code);
// The bracket that closes this one, or 0 if it opens nothing.
char32_t closingBracket(char32_t code);

// Properties by name. Names and values match loosely: case, spaces, `_` and `-` are ignored.

struct Property;
// Null if there is no property of this name or alias.
const Property* findProperty(std::string_view name);
bool isBinary(const Property* property);
// The property's own long name, such as "General_Category".
std::string_view nameOf(const Property* property);
// As Raku spells it, such as "Lu" or "Basic Latin". A binary property's values are "N" and "Y".
std::string_view valueOf(const Property* property, char32_t code);

// A test that is resolved once and is then quick for any codepoint. It may be copied as bytes.
class PropertyTest {
public:
    // A category (`Lu`, `L`, `Letter`), a binary property (`Alpha`), a script (`Latin`), a block
    // (`InBasicLatin`), `Any`, `ASCII` or `Assigned`.
    static std::optional<PropertyTest> find(std::string_view name);
    // `Script<Latin>`, `Block<Basic Latin>`, `gc<L>`, `Alpha<False>` and so on.
    static std::optional<PropertyTest> find(std::string_view property, std::string_view value);
    bool operator()(char32_t code) const;

private:
    const Property* property_ = nullptr;  // null for a set of categories
    std::uint32_t wanted_ = 0;            // the value's number, or a bit for each category
};

// Names.

// The character or sequence with this name or alias, in any case.
std::optional<std::u32string> byName(std::string_view name);
// The name, or a label such as "<control-0000>".
std::string nameOf(char32_t code);

// Case.

enum class Case : std::uint8_t { Upper, Lower, Title, Fold };
// The mapping to one codepoint, which is the codepoint itself if there is none.
char32_t simpleCase(char32_t code, Case to);
// The full mapping where it is several codepoints, as for "ß"; otherwise empty.
std::u32string_view specialCase(char32_t code, Case to);
// Whether the capital sigma at this index ends a word, and so becomes "ς".
bool isFinalSigma(std::u32string_view text, std::size_t index);

// Normalisation and grapheme clusters.

enum class Form : std::uint8_t { Nfc, Nfd, Nfkc, Nfkd };
std::u32string normalize(std::u32string_view text, Form form);
inline std::u32string toNfc(std::u32string_view text) { return normalize(text, Form::Nfc); }
// A quick test, which some text that is in NFC fails.
bool isSurelyNfc(std::u32string_view text);
// Malformed bytes stay as they are.
std::string toNfcUtf8(std::string_view text);
// The character without its accents: "e" for "é".
char32_t baseCharacter(char32_t code);
// The length in codepoints of the first grapheme cluster of a non-empty text.
std::size_t graphemeLength(std::u32string_view text);
// Whether these two neither normalise together nor share a grapheme, whatever precedes them.
bool alwaysSeparate(char32_t before, char32_t after);

}  // namespace kiln::unicode
