#include "object/str.h"

#include <algorithm>
#include <atomic>
#include <cstring>

#include "base/hashing.h"
#include "object/runtime.h"
#include "object/text.h"
#include "unicode/unicode.h"
#include "unicode/utf8.h"

namespace kiln {

// The bytes in [first, last) belong to strings. A string that touches either edge may claim more.
struct Str::Shared {
    std::atomic<std::size_t> first;
    std::atomic<std::size_t> last;
    std::size_t capacity;
    char* bytes() { return reinterpret_cast<char*>(this + 1); }

    static Shared* make(std::size_t before, std::size_t used, std::size_t after) {
        const std::size_t capacity = before + used + after;
        return new (heap::allocateBytes(sizeof(Shared) + capacity)) Shared{before, before + used, capacity};
    }
};

namespace {

constexpr std::size_t mostInlineBytes = 104;
constexpr std::size_t inlineOffset = sizeof(Str) - sizeof(void*);

std::size_t widthOf(bool wide) { return wide ? sizeof(Grapheme) : 1; }

// Readers take no lock: the table is replaced whole when it grows.
struct Synthetics {
    std::mutex lock;
    std::unordered_map<std::u32string_view, Grapheme> ids;  // the table keeps the keys alive
    std::atomic<std::u32string_view*> table;
};
Synthetics& synthetics() {
    static auto* instance = new (heap::allocatePermanent(sizeof(Synthetics))) Synthetics;
    return *instance;
}

Grapheme graphemeOf(std::u32string_view cluster) {
    if (cluster.size() == 1) return cluster[0];
    if (cluster == U"\r\n") return crlf;
    Synthetics& all = synthetics();
    const std::lock_guard guard(all.lock);
    if (const auto known = all.ids.find(cluster); known != all.ids.end()) return known->second;
    const std::size_t index = all.ids.size();
    std::u32string_view* table = all.table;
    if (index == 0 || std::has_single_bit(index))
        table = std::copy_n(table, index, heap::makeArray<std::u32string_view>(2 * index + 1)) - index;
    auto* codes = static_cast<char32_t*>(heap::allocateBytes(cluster.size() * sizeof(char32_t)));
    table[index] = {codes, cluster.copy(codes, cluster.size())};
    all.table = table;
    return all.ids[table[index]] = crlf + 1 + index;
}

void appendClusters(std::u32string& graphemes, std::u32string_view normal) {
    while (!normal.empty()) {
        const std::size_t length = unicode::graphemeLength(normal);
        graphemes.push_back(graphemeOf(normal.substr(0, length)));
        normal.remove_prefix(length);
    }
}

bool standApart(Grapheme before, Grapheme after) {
    if (after < 0x300 && before < 0x300) return before != '\r' || after != '\n';
    return unicode::alwaysSeparate(before < firstSynthetic ? before : syntheticCodepoints(before).back(),
                                   baseCodepoint(after));
}

char* copyGraphemes(char* to, bool wide, const Str* from) {
    if (wide == from->isWide()) {
        std::memcpy(to, from->data, from->size() * widthOf(wide));
    } else {
        std::copy_n(static_cast<const unsigned char*>(from->data), from->size(),
                    reinterpret_cast<Grapheme*>(to));
    }
    return to + from->size() * widthOf(wide);
}

// Joins two strings whose edges may combine, or gives null if they do not.
// Regional indicators can pair up anew all along the right.
Str* concatenateAcrossSeam(const Str* left, const Str* right) {
    std::size_t taken = 1;
    while (taken < right->size() && !standApart(right->at(taken - 1), right->at(taken))) ++taken;
    Str* seam = Str::fromCodepoints(left->slice(left->size() - 1, 1)->codepoints() +
                                    right->slice(0, taken)->codepoints());
    if (seam->at(0) == left->at(left->size() - 1) && seam->size() == taken + 1 &&
        seam->slice(1, taken)->equals(right->slice(0, taken)))
        return nullptr;
    const Str* parts[] = {left->slice(0, left->size() - 1), seam, right->slice(taken, right->size() - taken)};
    Str* joined = Str::allocate(parts[0]->size() + seam->size() + parts[2]->size(), true);
    auto* to = static_cast<char*>(joined->data);
    for (const Str* part : parts) to = copyGraphemes(to, true, part);
    return joined;
}

}  // namespace

std::u32string_view syntheticCodepoints(Grapheme synthetic) {
    return synthetic == crlf ? U"\r\n"
                             : synthetics().table.load(std::memory_order_acquire)[synthetic - crlf - 1];
}

Str* Str::view(Shared* buffer, std::size_t offset, std::size_t length, bool wide) {
    Str* text = new (heap::allocate(sizeof(Str))) Str;
    text->flags = sharedFlag | (wide ? wideFlag : 0);
    text->length = static_cast<std::uint32_t>(length);
    text->shared = buffer;
    text->data = buffer->bytes() + offset;
    return text;
}

Str* Str::allocate(std::size_t length, bool wide) {
    const std::size_t bytes = length * widthOf(wide);
    if (bytes > mostInlineBytes) return view(Shared::make(0, bytes, 0), 0, length, wide);
    Str* text = new (heap::allocate(inlineOffset + std::max(bytes, sizeof(void*)))) Str;
    text->flags = wide ? wideFlag : 0;
    text->length = static_cast<std::uint32_t>(length);
    text->data = &text->shared;
    return text;
}

Str* Str::empty() {
    static constinit Str* instance = nullptr;
    return instance ? instance : instance = allocate(0, false);
}

Str* Str::fromGrapheme(Grapheme grapheme) {
    static constinit Str* latin1[256] = {};
    if (grapheme < 256 && latin1[grapheme]) return latin1[grapheme];
    Str* text = fromGraphemes({&grapheme, 1});
    if (grapheme < 256) latin1[grapheme] = text;
    return text;
}

Str* Str::fromLatin1(std::string_view graphemes) {
    Str* text = allocate(graphemes.size(), false);
    graphemes.copy(static_cast<char*>(text->data), graphemes.size());
    return text;
}

Str* Str::fromGraphemes(std::u32string_view graphemes) {
    const bool wide = std::any_of(graphemes.begin(), graphemes.end(), [](Grapheme g) { return g > 0xFF; });
    Str* text = allocate(graphemes.size(), wide);
    if (wide)
        graphemes.copy(static_cast<Grapheme*>(text->data), graphemes.size());
    else
        std::copy(graphemes.begin(), graphemes.end(), static_cast<unsigned char*>(text->data));
    return text;
}

Str* Str::fromCodepoints(std::u32string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char32_t code) { return code < 0x300 && code != '\r'; }))
        return fromGraphemes(text);
    std::u32string graphemes;
    graphemes.reserve(text.size());
    // Only the stretches between sure boundaries need normalising and segmenting.
    for (bool stable = false; !text.empty();) {
        std::size_t length = 1;
        if (startsWithRawByte(text)) {
            graphemes.push_back(graphemeOf(text.substr(0, length = rawByteLength)));
            stable = false;
        } else {
            while (length < text.size() && !standApart(text[length - 1], text[length]) &&
                   !startsWithRawByte(text.substr(length)))
                ++length;
            if (length == 1 && (stable || standApart('\n', text[0])))
                graphemes.push_back(text[0]);
            else
                appendClusters(graphemes, unicode::toNfc(text.substr(0, length)));
            stable = true;
        }
        text.remove_prefix(length);
    }
    return fromGraphemes(graphemes);
}

Str* Str::fromUtf8(std::string_view text) {
    unsigned char special = 0;
    for (const char byte : text) special |= (byte & 0x80) | (byte == '\r' ? 1 : 0);
    if (!special) return fromLatin1(text);
    std::u32string codes(text.size(), 0);
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t code = unicode::decodeUtf8(text, at);
        codes[count++] = code == unicode::malformed ? 0xFFFD : code;
    }
    return fromCodepoints({codes.data(), count});
}

Str* Str::fromSymbol(Symbol symbol) {
    if (!symbol) return empty();
    Str*& text = symbol.facts().text;
    return text ? text : text = fromUtf8(symbol.view());
}

Str* Str::slice(std::size_t from, std::size_t count) const {
    if (count == length) return const_cast<Str*>(this);
    if (count <= 1) return count ? fromGrapheme(at(from)) : empty();
    const std::size_t width = widthOf(isWide());
    // A short piece is copied, so that it does not keep a long string alive.
    if (count * width <= mostInlineBytes)
        return isWide() ? fromGraphemes(wide().substr(from, count))
                        : fromLatin1({static_cast<const char*>(data) + from, count});
    return view(shared, static_cast<char*>(data) - shared->bytes() + from * width, count, isWide());
}

bool Str::equals(const Str* other) const {
    if (this == other) return true;
    if (length != other->length) return false;
    if (isWide() == other->isWide()) return std::memcmp(data, other->data, length * widthOf(isWide())) == 0;
    return compare(other) == 0;
}

int Str::compare(const Str* other) const {
    if (!isWide() && !other->isWide()) return narrow().compare(other->narrow());
    const std::size_t common = std::min(length, other->length);
    for (std::size_t i = 0; i < common; ++i) {
        const Grapheme a = at(i);
        const Grapheme b = other->at(i);
        if (a == b) continue;
        if (a < firstSynthetic && b < firstSynthetic) return a < b ? -1 : 1;
        return slice(i, 1)->codepoints().compare(other->slice(i, 1)->codepoints());
    }
    return length < other->length ? -1 : length > other->length ? 1 : 0;
}

std::uint32_t Str::computeHash() const {
    const Str* canonical =
        isWide() && std::all_of(wide().begin(), wide().end(), [](Grapheme g) { return g <= 0xFF; })
            ? fromGraphemes(wide())
            : this;
    return cachedHash = hashBytes(canonical->data, length * widthOf(canonical->isWide())) | 0x80000000;
}

void Str::appendUtf8To(std::string& bytes) const {
    if (!isWide()) {
        unsigned char high = 0;
        for (const char byte : narrow()) high |= byte;
        if (high < 0x80) return static_cast<void>(bytes.append(narrow()));
    }
    for (std::size_t i = 0; i < length; ++i) {
        if (const Grapheme grapheme = at(i); grapheme < firstSynthetic) {
            unicode::appendUtf8(bytes, grapheme);
        } else {
            for (const char32_t code : syntheticCodepoints(grapheme)) unicode::appendUtf8(bytes, code);
        }
    }
}

std::string Str::utf8() const {
    std::string bytes;
    appendUtf8To(bytes);
    return bytes;
}

std::u32string Str::codepoints() const {
    std::u32string codes;
    codes.reserve(length);
    for (std::size_t i = 0; i < length; ++i) {
        if (const Grapheme grapheme = at(i); grapheme < firstSynthetic)
            codes.push_back(grapheme);
        else
            codes.append(syntheticCodepoints(grapheme));
    }
    return codes;
}

Str* concatenate(const Str* left, const Str* right) {
    if (!left->length || !right->length) return const_cast<Str*>(left->length ? left : right);
    if (!standApart(left->at(left->length - 1), right->at(0))) [[unlikely]] {
        if (Str* joined = concatenateAcrossSeam(left, right)) return joined;
    }
    const bool wide = left->isWide() || right->isWide();
    const std::size_t length = left->size() + right->size();
    const std::size_t leftBytes = left->size() * widthOf(wide);
    const std::size_t rightBytes = right->size() * widthOf(wide);
    const auto fill = [&](Str* text) {
        copyGraphemes(copyGraphemes(static_cast<char*>(text->data), wide, left), wide, right);
        return text;
    };
    if (leftBytes + rightBytes <= mostInlineBytes) return fill(Str::allocate(length, wide));

    const auto sharedBy = [wide](const Str* text) {
        return (text->flags & Str::sharedFlag) && text->isWide() == wide ? text->shared : nullptr;
    };
    if (Str::Shared* buffer = sharedBy(left)) {
        const std::size_t offset = static_cast<char*>(left->data) - buffer->bytes();
        std::size_t edge = offset + leftBytes;
        if (edge + rightBytes <= buffer->capacity &&
            buffer->last.compare_exchange_strong(edge, edge + rightBytes)) {
            copyGraphemes(buffer->bytes() + edge, wide, right);
            return Str::view(buffer, offset, length, wide);
        }
    }
    if (Str::Shared* buffer = sharedBy(right)) {
        std::size_t edge = static_cast<char*>(right->data) - buffer->bytes();
        if (edge >= leftBytes && buffer->first.compare_exchange_strong(edge, edge - leftBytes)) {
            copyGraphemes(buffer->bytes() + edge - leftBytes, wide, left);
            return Str::view(buffer, edge - leftBytes, length, wide);
        }
    }
    // Leave room on the side that is growing, and on the other if it has grown before.
    const std::size_t room = length / 2 * widthOf(wide);
    const bool appending = leftBytes >= rightBytes;
    const Str::Shared* old = sharedBy(appending ? left : right);
    const std::size_t before = !appending || (old && old->first > 0) ? room : 0;
    const std::size_t after = appending || (old && old->last < old->capacity) ? room : 0;
    return fill(Str::view(Str::Shared::make(before, leftBytes + rightBytes, after), before, length, wide));
}

Unwinding raiseStringTooLong() {
    return raiseMessage(cat("A string cannot be longer than ", Str::maxLength, " characters"));
}

Value join(std::span<Str* const> parts, const Str* separator) {
    if (parts.size() <= 1) return parts.empty() ? Str::empty() : parts[0];
    const auto eachPiece = [&](auto visit) {
        visit(parts[0]);
        for (const Str* part : parts.subspan(1)) {
            if (separator) visit(separator);
            visit(part);
        }
    };
    std::size_t length = 0;
    bool wide = false;
    bool apart = true;
    Grapheme last = '\n';
    eachPiece([&](const Str* text) {
        if (!text->length) return;
        apart = apart && (length == 0 || standApart(last, text->at(0)));
        last = text->at(text->length - 1);
        length += text->length;
        wide = wide || text->isWide();
    });
    if (length > Str::maxLength) return raiseStringTooLong();
    if (!apart) {
        std::u32string codes;
        eachPiece([&](const Str* text) { codes += text->codepoints(); });
        return Str::fromCodepoints(codes);
    }
    // `$text = "$text more"` in a loop is an append.
    if (!separator && parts[0]->size() > 1024 && parts[0]->size() > length / 2)
        return concatenate(parts[0], join(parts.subspan(1)).as<Str>());
    Str* joined = Str::allocate(length, wide);
    auto* to = static_cast<char*>(joined->data);
    eachPiece([&](const Str* text) {
        if (text->length) to = copyGraphemes(to, wide, text);
    });
    return joined;
}

}  // namespace kiln
