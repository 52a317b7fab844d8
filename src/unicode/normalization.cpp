// The normalisation forms of UAX #15.
#include "unicode/tables.h"
#include "unicode/utf8.h"

namespace kiln::unicode {

namespace {

int combiningClassOf(char32_t code) { return characterOf(code).combiningClass; }

void appendDecomposed(std::u32string& text, char32_t code, bool compatibility) {
    using namespace hangul;
    if (!characterOf(code).has(compatibility ? Character::decomposesCompat : Character::decomposes))
        return text.push_back(code);
    if (const char32_t index = code - firstSyllable; index < syllables) {
        text += {firstLead + index / (vowels * tails), firstVowel + index / tails % vowels};
        if (index % tails) text.push_back(beforeTails + index % tails);
        return;
    }
    text.append(
        (compatibility ? tables::compatibilityDecompositions : tables::canonicalDecompositions)[code]);
}

void orderMarks(std::u32string& text) {
    const auto byClass = [](char32_t a, char32_t b) { return combiningClassOf(a) < combiningClassOf(b); };
    for (auto first = text.begin();
         (first = std::find_if(first, text.end(), combiningClassOf)) != text.end();) {
        const auto end = std::find_if_not(first, text.end(), combiningClassOf);
        if (!std::is_sorted(first, end, byClass)) std::stable_sort(first, end, byClass);
        first = end;
    }
}

// 0 if there is none.
char32_t compositeOf(char32_t first, char32_t second) {
    using namespace hangul;
    if (!characterOf(second).has(Character::unstable)) return 0;
    if (first - firstLead < leads && second - firstVowel < vowels)
        return firstSyllable + ((first - firstLead) * vowels + second - firstVowel) * tails;
    if (first - firstSyllable < syllables && (first - firstSyllable) % tails == 0 &&
        second - beforeTails - 1 < tails - 1)
        return first + second - beforeTails;
    const std::u32string_view pairs = tables::compositions[first];
    for (std::size_t i = 0; i < pairs.size(); i += 2) {
        if (pairs[i] == second) return pairs[i + 1];
    }
    return 0;
}

void compose(std::u32string& text) {
    std::size_t kept = 0;
    std::size_t starter = std::u32string::npos;
    int lastClass = -1;  // of the last codepoint kept since the starter
    for (const char32_t code : text) {
        const int combiningClass = combiningClassOf(code);
        const bool reaches = starter != std::u32string::npos && lastClass < combiningClass;
        if (const char32_t composite = reaches ? compositeOf(text[starter], code) : 0) {
            text[starter] = composite;
            continue;
        }
        if (combiningClass == 0) starter = kept;
        lastClass = combiningClass == 0 ? -1 : combiningClass;
        text[kept++] = code;
    }
    text.resize(kept);
}

}  // namespace

bool isSurelyNfc(std::u32string_view text) {
    return std::all_of(text.begin(), text.end(),
                       [](char32_t code) { return !characterOf(code).has(Character::unstable); });
}

std::u32string normalize(std::u32string_view text, Form form) {
    if (form == Form::Nfc && isSurelyNfc(text)) return std::u32string(text);
    std::u32string normal;
    normal.reserve(text.size() + 4);
    for (const char32_t code : text) appendDecomposed(normal, code, form >= Form::Nfkc);
    orderMarks(normal);
    if (form == Form::Nfc || form == Form::Nfkc) compose(normal);
    return normal;
}

std::string toNfcUtf8(std::string_view text) {
    // Everything below U+0300 is stable, and is written with lower bytes than this.
    if (std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0xCC; }))
        return std::string(text);
    std::string normal;
    std::u32string pending;
    const auto flush = [&] {
        for (const char32_t code : toNfc(pending)) appendUtf8(normal, code);
        pending.clear();
    };
    for (std::size_t at = 0; at < text.size();) {
        const char32_t code = decodeUtf8(text, at);
        if (code == malformed)
            flush(), normal += text[at - 1];
        else
            pending.push_back(code);
    }
    flush();
    return normal;
}

char32_t baseCharacter(char32_t code) {
    if (!characterOf(code).has(Character::decomposes)) return code;
    const std::u32string_view parts = tables::canonicalDecompositions[code];
    return parts.empty() ? code : parts[0];
}

}  // namespace kiln::unicode
