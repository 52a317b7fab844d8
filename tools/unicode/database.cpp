#include "database.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace ucd {

namespace {

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t\r");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r") - first + 1);
}

std::string loose(const std::string& name) {
    std::string key;
    for (const unsigned char byte : name) {
        if (byte != ' ' && byte != '_' && byte != '-') key += static_cast<char>(std::tolower(byte));
    }
    return key;
}

}  // namespace

std::u32string codepointsIn(const std::string& field) {
    std::u32string codes;
    std::istringstream words(field);
    for (std::uint32_t code = 0; words >> std::hex >> code;) codes.push_back(code);
    return codes;
}

std::pair<char32_t, char32_t> rangeIn(const std::string& field) {
    const std::size_t dots = field.find("..");
    return {std::stoul(field, nullptr, 16),
            std::stoul(dots == std::string::npos ? field : field.substr(dots + 2), nullptr, 16)};
}

std::vector<Fields> Database::rows(const std::string& file, bool withDefaults) const {
    std::ifstream input(folder_ / file);
    if (!input) throw std::runtime_error("cannot read " + (folder_ / file).string());
    const std::string missing = "# @missing:";
    std::vector<Fields> all;
    for (std::string line; std::getline(input, line);) {
        if (withDefaults && line.starts_with(missing)) line.erase(0, missing.size());
        line = trimmed(line.substr(0, line.find('#')));
        if (line.empty()) continue;
        std::istringstream fields(line + ';');
        all.emplace_back();
        for (std::string field; std::getline(fields, field, ';');) all.back().push_back(trimmed(field));
    }
    return all;
}

Database::Database(std::filesystem::path folder)
    : folder_(std::move(folder)), propertyAliases_(rows("PropertyAliases.txt")) {
    for (const Fields& row : rows("PropertyValueAliases.txt")) {
        const Fields spellings(row.begin() + 1, row.end());
        for (const std::string& each : spellings) valueAliases_[{row[0], loose(each)}] = spellings;
    }
    using enum Spelling;
    assign(property("gc"), "0000..10FFFF", "Cn", Short);
    assign(property("bpt"), "0000..10FFFF", "n", Short);
    assign(property("nv"), "0000..10FFFF", "NaN", AsWritten);
    for (const char* name : {"bmg", "bpb", "JSN", "na1", "isc"})
        assign(property(name), "0000..10FFFF", "", AsWritten);
    readProperty("gc", "extracted/DerivedGeneralCategory.txt", Short);
    readProperty("bc", "extracted/DerivedBidiClass.txt", Short);
    readProperty("ccc", "extracted/DerivedCombiningClass.txt", Short);
    readProperty("dt", "extracted/DerivedDecompositionType.txt", Long);
    readProperty("ea", "extracted/DerivedEastAsianWidth.txt", Short);
    readProperty("jg", "extracted/DerivedJoiningGroup.txt", Long);
    readProperty("jt", "extracted/DerivedJoiningType.txt", Short);
    readProperty("lb", "extracted/DerivedLineBreak.txt", Short);
    readProperty("nt", "extracted/DerivedNumericType.txt", Long);
    readProperty("nv", "extracted/DerivedNumericValues.txt", AsWritten, 3);
    readProperty("GCB", "auxiliary/GraphemeBreakProperty.txt", AsWritten);
    readProperty("SB", "auxiliary/SentenceBreakProperty.txt", AsWritten);
    readProperty("WB", "auxiliary/WordBreakProperty.txt", AsWritten);
    readProperty("age", "DerivedAge.txt", AsWritten);
    readProperty("blk", "Blocks.txt", AsWritten);
    readProperty("sc", "Scripts.txt", Long);
    readProperty("hst", "HangulSyllableType.txt", Short);
    readProperty("InPC", "IndicPositionalCategory.txt", AsWritten);
    readProperty("InSC", "IndicSyllabicCategory.txt", Long);
    readProperty("vo", "VerticalOrientation.txt", Short);
    readProperty("bmg", "BidiMirroring.txt", AsWritten);
    readProperty("bpb", "BidiBrackets.txt", AsWritten);
    readProperty("bpt", "BidiBrackets.txt", Short, 2);
    readProperty("JSN", "Jamo.txt", AsWritten);
    readProperty("na1", "UnicodeData.txt", AsWritten, 10);
    readScriptExtensions();
    for (const char* file : {"PropList.txt", "DerivedCoreProperties.txt", "DerivedNormalizationProps.txt",
                             "extracted/DerivedBinaryProperties.txt", "emoji/emoji-data.txt"})
        readMixedProperties(file);
    // Raku spells a joining group as ArabicShaping.txt does.
    for (Fields& value : property("jg").values) {
        if (value[0] == "No_Joining_Group") continue;
        for (char& byte : value[0]) byte = byte == '_' ? ' ' : static_cast<char>(std::toupper(byte));
    }
}

PropertyData& Database::property(const std::string& name) {
    for (Fields row : propertyAliases_) {
        if (std::find(row.begin(), row.end(), name) == row.end()) continue;
        std::swap(row[0], row[1]);
        PropertyData& data = properties_[row[0]];
        data.names = row;
        return data;
    }
    throw std::runtime_error("unknown property " + name);
}

void Database::assign(PropertyData& data, const std::string& range, const std::string& value,
                      Spelling spelling) {
    const auto aliases = valueAliases_.find({data.names[1], loose(value)});
    Fields spellings = aliases == valueAliases_.end() ? Fields{value} : aliases->second;
    const std::string usual =
        spelling == Spelling::AsWritten ? value : spellings.at(spelling == Spelling::Long ? 1 : 0);
    std::erase_if(spellings, [&](const std::string& each) { return loose(each) == loose(usual); });
    spellings.insert(spellings.begin(), usual);
    const auto index = std::find_if(data.values.begin(), data.values.end(),
                                    [&](const Fields& each) { return each[0] == usual; }) -
                       data.values.begin();
    if (index == std::ssize(data.values)) data.values.push_back(spellings);
    const auto [first, last] = rangeIn(range);
    std::fill(data.valueOf.begin() + first, data.valueOf.begin() + last + 1, index);
}

void Database::readProperty(const std::string& name, const std::string& file, Spelling spelling,
                            std::size_t column) {
    PropertyData& data = property(name);
    for (const Fields& row : rows(file, true)) {
        if (column < row.size() && !row[column].starts_with('<')) assign(data, row[0], row[column], spelling);
    }
}

// Each line names its property. One without a value is binary.
void Database::readMixedProperties(const std::string& file) {
    for (const Fields& row : rows(file, true)) {
        if (row.size() > 2 && row[1] != "InCB" && !row[1].ends_with("_QC")) continue;
        PropertyData& data = property(row[1]);
        if (data.values.empty() && row.size() == 2) {
            data.binary = true;
            assign(data, "0000..10FFFF", "N", Spelling::Short);
        }
        assign(data, row[0], data.binary ? "Y" : row[2], data.binary ? Spelling::Short : Spelling::Long);
    }
}

// A value is the long names of its scripts, with spaces between them.
void Database::readScriptExtensions() {
    PropertyData& data = property("scx");
    data.values = property("sc").values;
    data.valueOf = property("sc").valueOf;
    for (const Fields& row : rows("ScriptExtensions.txt")) {
        std::string scripts;
        std::istringstream words(row[1]);
        for (std::string word; words >> word;)
            scripts += (scripts.empty() ? "" : " ") + valueAliases_.at({"sc", loose(word)})[1];
        assign(data, row[0], scripts, Spelling::AsWritten);
    }
}

}  // namespace ucd
