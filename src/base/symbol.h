// Interned names, so that lookups compare pointers and never text.
//
// Two Symbols are equal exactly when their spellings are. Spellings are NFC UTF-8. Nothing is ever
// removed. Any thread may call any member.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace kiln {

struct Str;

class Symbol {
public:
    // What is known of a name across the whole program. Facts are only ever added.
    struct Facts {
        Str* text;             // the name as a Raku string, once someone has asked
        Str* withoutTwigil;    // likewise, a dynamic variable's key in a stash
        bool declared;         // some scope declares this name
        bool declaredDynamic;  // some scope declares a dynamic variable of this name
        bool writesInvocant;   // some method of this name may assign to its invocant
        bool writesArguments;  // ... or to an argument
    };

    constexpr Symbol() = default;
    explicit Symbol(std::string_view spelling);

    std::string_view view() const { return entry_ ? std::string_view(entry_->spelling, entry_->size) : ""; }
    std::string string() const { return std::string(view()); }
    char operator[](std::size_t index) const {
        return index < view().size() ? entry_->spelling[index] : '\0';
    }
    std::uint32_t hash() const { return entry_->hash; }
    Facts& facts() const { return entry_->facts; }
    explicit operator bool() const { return entry_ != nullptr; }
    bool operator==(const Symbol&) const = default;

private:
    struct Entry {
        Facts facts;
        std::uint32_t hash;
        std::uint32_t size;
        char spelling[];
    };
    Entry* entry_ = nullptr;
};

// The Symbol for a literal, interned at first use.
#define SYM(literal)                                 \
    ([] {                                            \
        static const ::kiln::Symbol symbol{literal}; \
        return symbol;                               \
    }())

inline std::string_view piece(std::string_view text) { return text; }
inline std::string_view piece(Symbol symbol) { return symbol.view(); }
inline std::string piece(std::int64_t number) { return std::to_string(number); }

// Joins text, Symbols and integers, for messages.
template <class... Pieces>
std::string cat(const Pieces&... pieces) {
    std::string joined;
    (joined.append(piece(pieces)), ...);
    return joined;
}

}  // namespace kiln

template <>
struct std::hash<kiln::Symbol> {
    std::size_t operator()(kiln::Symbol symbol) const noexcept { return symbol.hash(); }
};
