// Reading the text files of the Unicode Character Database.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace ucd {

constexpr char32_t codepointCount = 0x110000;

using Fields = std::vector<std::string>;

// The values of one property for every codepoint.
struct PropertyData {
    Fields names;                // the long one first
    std::vector<Fields> values;  // the spellings of each, the usual one first
    std::vector<std::uint16_t> valueOf = std::vector<std::uint16_t>(codepointCount);
    bool binary = false;

    const std::string& at(char32_t code) const { return values[valueOf[code]][0]; }
    bool holds(char32_t code) const { return valueOf[code] != 0; }
};

// Throws std::runtime_error if a file is missing.
class Database {
public:
    explicit Database(std::filesystem::path folder);

    // The lines that hold data. `@missing` lines are included if they are asked for.
    std::vector<Fields> rows(const std::string& file, bool withDefaults = false) const;
    const std::map<std::string, PropertyData>& properties() const { return properties_; }
    const PropertyData& operator[](const std::string& longName) const { return properties_.at(longName); }

private:
    enum class Spelling : std::uint8_t { Short, Long, AsWritten };
    PropertyData& property(const std::string& name);
    void assign(PropertyData& data, const std::string& range, const std::string& value, Spelling spelling);
    void readProperty(const std::string& name, const std::string& file, Spelling spelling,
                      std::size_t column = 1);
    void readMixedProperties(const std::string& file);
    void readScriptExtensions();

    std::filesystem::path folder_;
    std::vector<Fields> propertyAliases_;
    std::map<std::pair<std::string, std::string>, Fields> valueAliases_;  // by short name and loose value
    std::map<std::string, PropertyData> properties_;
};

// "0041 0300"
std::u32string codepointsIn(const std::string& field);
// "0041..005A" or "0041"
std::pair<char32_t, char32_t> rangeIn(const std::string& field);

}  // namespace ucd
