// Properties by name.
#include <cctype>

#include "unicode/tables.h"

namespace kiln::unicode {

namespace {

constexpr std::size_t npos = std::string_view::npos;

bool matchesLoosely(std::string_view a, std::string_view b) {
    // A minus sign at the start is part of a number.
    if (a.starts_with('-') != b.starts_with('-')) return false;
    while (true) {
        for (std::string_view* each : {&a, &b})
            each->remove_prefix(std::min(each->find_first_not_of(" _-"), each->size()));
        if (a.empty() || b.empty()) return a.empty() && b.empty();
        if (std::tolower(static_cast<unsigned char>(a[0])) != std::tolower(static_cast<unsigned char>(b[0])))
            return false;
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
}

bool isAmong(std::string_view name, std::string_view spellings, char separator = '|') {
    for (std::size_t end = 0; end != npos; spellings.remove_prefix(end + 1)) {
        end = spellings.find(separator);
        if (matchesLoosely(name, spellings.substr(0, end))) return true;
    }
    return false;
}

std::string_view usualSpelling(std::string_view spellings) {
    return spellings.substr(0, spellings.find('|'));
}

std::uint32_t valueNumberOf(const Property* property, char32_t code) {
    constexpr char32_t mask = (1U << Property::valueBits) - 1;
    const char32_t key = std::min(code, lastCodepoint) << Property::valueBits | mask;
    return std::upper_bound(property->runs.begin(), property->runs.end(), key)[-1] & mask;
}

std::optional<std::uint32_t> findValue(const Property* property, std::string_view name) {
    for (std::uint32_t i = 0; i < property->values.size(); ++i) {
        if (isAmong(name, property->values[i])) return i;
    }
    return {};
}

constexpr std::uint32_t categoriesFrom(Category first, Category last) {
    return (2U << static_cast<int>(last)) - (1U << static_cast<int>(first));
}

// A bit for each category that the name stands for.
std::uint32_t findCategories(std::string_view name) {
    using enum Category;
    constexpr std::pair<const char*, std::uint32_t> groups[] = {
        {"L|Letter", categoriesFrom(Lu, Lo)},
        {"LC|Cased_Letter|L&", categoriesFrom(Lu, Lt)},
        {"M|Mark|Combining_Mark", categoriesFrom(Mn, Me)},
        {"N|Number", categoriesFrom(Nd, No)},
        {"P|Punctuation|punct", categoriesFrom(Pc, Po)},
        {"S|Symbol", categoriesFrom(Sm, So)},
        {"Z|Separator", categoriesFrom(Zs, Zp)},
        {"C|Other", categoriesFrom(Cc, Cn)},
        {"Any", categoriesFrom(Lu, Cn)},
        {"Assigned", categoriesFrom(Lu, Co)}};
    for (const auto& [spellings, members] : groups) {
        if (isAmong(name, spellings)) return members;
    }
    const Property* property = findProperty("gc");
    const std::optional<std::uint32_t> value = findValue(property, name);
    for (const char32_t run : value ? property->runs : std::span<const char32_t>()) {
        const char32_t code = run >> Property::valueBits;
        if (run - (code << Property::valueBits) == value) return 1U << static_cast<int>(category(code));
    }
    return 0;
}

bool isScriptExtensions(const Property* property) { return nameOf(property) == "Script_Extensions"; }

}  // namespace

const Property* findProperty(std::string_view name) {
    for (const Property& property : tables::properties) {
        if (isAmong(name, property.names)) return &property;
    }
    return nullptr;
}

bool isBinary(const Property* property) { return property->values.data() == tables::binaryValues; }
std::string_view nameOf(const Property* property) { return usualSpelling(property->names); }

std::string_view valueOf(const Property* property, char32_t code) {
    return usualSpelling(property->values[valueNumberOf(property, code)]);
}

std::optional<PropertyTest> PropertyTest::find(std::string_view name) {
    if (const std::optional<PropertyTest> test = find("gc", name)) return test;
    if (const Property* property = findProperty(name); property && isBinary(property)) return find(name, "Y");
    if (const std::optional<PropertyTest> test = find("sc", name)) return test;
    if (name.size() > 2 && matchesLoosely(name.substr(0, 2), "in")) {
        if (const std::optional<PropertyTest> test = find("blk", name.substr(2))) return test;
    }
    if (const std::optional<PropertyTest> test = find("blk", name)) return test;
    return name.size() > 2 && matchesLoosely(name.substr(0, 2), "is") ? find(name.substr(2)) : std::nullopt;
}

std::optional<PropertyTest> PropertyTest::find(std::string_view property, std::string_view value) {
    PropertyTest test;
    const Property* found = findProperty(property);
    if (!found) return {};
    if (nameOf(found) == "General_Category")
        return (test.wanted_ = findCategories(value)) ? std::optional(test) : std::nullopt;
    const std::optional<std::uint32_t> number = findValue(found, value);
    if (!number) return {};
    test.property_ = found;
    test.wanted_ = *number;
    return test;
}

bool PropertyTest::operator()(char32_t code) const {
    if (!property_) return (wanted_ >> static_cast<int>(category(code)) & 1) != 0;
    const std::uint32_t number = valueNumberOf(property_, code);
    if (number == wanted_ || isBinary(property_) || !isScriptExtensions(property_)) return number == wanted_;
    return isAmong(usualSpelling(property_->values[wanted_]), usualSpelling(property_->values[number]), ' ');
}

}  // namespace kiln::unicode
