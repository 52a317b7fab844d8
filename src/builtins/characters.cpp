// What Unicode says about a codepoint, for core/text/characters.raku. Also collation.
#include "object/text.h"
#include "unicode/collation.h"
#include "vm/native.h"

namespace kiln {

namespace {

// Anything out of range becomes an unassigned codepoint.
char32_t codepointOf(std::int64_t number) {
    return std::min<std::uint64_t>(number, unicode::lastCodepoint + 1);
}

// Programs ask about few properties, many times each. Each kind of lookup has a cache of its own.
template <class Lookup>
auto remembered(const Str* name, Lookup lookup) {
    struct Known {
        const Str* name;
        decltype(lookup("")) found;
    };
    static constinit const Known* recent[16] = {};
    const Known*& slot = recent[name->hash() % std::size(recent)];
    const Known* known = slot;
    if (!known || !known->name->equals(name))
        slot = known = heap::make<Known>(Known{name, lookup(name->utf8())});
    return known->found;
}

const unicode::Property* findProperty(const Str* name) {
    return remembered(name, [](std::string_view spelling) { return unicode::findProperty(spelling); });
}

}  // namespace

// The long name, or Nil if there is no table for such a property.
SUB("my sub unicode-property-name(Str:D $name)", Str* name) {
    const unicode::Property* property = findProperty(name);
    return property ? Str::fromLatin1(unicode::nameOf(property)) : nil();
}

// A Bool or a Str; Nil if there is no table for such a property.
SUB("my sub unicode-property(Int:D $code, Str:D $name)", std::int64_t code, Str* name) {
    const unicode::Property* property = findProperty(name);
    if (!property) return nil();
    const std::string_view value = unicode::valueOf(property, codepointOf(code));
    return unicode::isBinary(property) ? boolean(value == "Y") : Str::fromLatin1(value);
}

SUB("my sub unicode-matches(Int:D $code, Str:D $value, Str $property?)", std::int64_t code, Str* value,
    Str* property) {
    using unicode::PropertyTest;
    const auto test = property
                          ? PropertyTest::find(property->utf8(), value->utf8())
                          : remembered(value, [](std::string_view name) { return PropertyTest::find(name); });
    return boolean(test && (*test)(codepointOf(code)));
}

SUB("my sub unicode-name(Int:D $code)", std::int64_t code) {
    return Str::fromLatin1(code < 0 ? "<illegal>" : unicode::nameOf(codepointOf(code)));
}

SUB("my sub unicode-by-name(Str:D $name)", Str* name) {
    const std::optional<std::u32string> codes = unicode::byName(name->utf8());
    return codes ? Str::fromCodepoints(*codes) : nil();
}

// The case is 0 to 3: upper, lower, title or folded.
SUB("my sub unicode-simple-case(Int:D $code, Int:D $case)", std::int64_t code, std::int64_t to) {
    return Value::smallInt(unicode::simpleCase(codepointOf(code), static_cast<unicode::Case>(to & 3)));
}

SUB("my sub unicode-collate(Str:D $a, Str:D $b, Int:D $primary, Int:D $secondary, Int:D $tertiary, Int:D $quaternary)",
    Str* a, Str* b, std::int64_t primary, std::int64_t secondary, std::int64_t tertiary,
    std::int64_t quaternary) {
    const auto sign = [](std::int64_t level) { return (level > 0) - (level < 0); };
    return order(unicode::collate(a->codepoints(), b->codepoints(),
                                  {sign(primary), sign(secondary), sign(tertiary), sign(quaternary)}));
}

}  // namespace kiln
