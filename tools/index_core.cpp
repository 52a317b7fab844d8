// Cuts the core library into entries that Kiln can parse one at a time, and writes them as C++.
//
//     index_core OUTPUT FILE...
//
// It relies on layout, not on parsing. A declaration starts in the first column and goes on through
// the indented lines and closing brackets after it. Inside a class or role, a method is indented by
// four spaces and goes on likewise. Whatever else a class holds is parsed when the class is needed.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace {

using Lines = std::vector<std::string>;

struct Entry {
    std::string owner;
    std::string name;
    std::string file;
    std::size_t line;
    std::string text;
};

bool take(std::string_view& text, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
        if (!text.starts_with(word) || text.substr(word.size(), 1) != " ") continue;
        text.remove_prefix(text.find_first_not_of(' ', word.size()));
        return true;
    }
    return false;
}

std::string nameAt(std::string_view text) {
    const std::size_t end = text.find_first_of(" ([;{<\xC2");
    if (end == std::string_view::npos || end == 0 || text[end - 1] != ':')
        return std::string(text.substr(0, end));
    const std::string_view closer = text[end] == '<' ? ">" : "»";
    return std::string(text.substr(0, text.find(closer, end + 1) + closer.size()));
}

std::size_t endOfDeclaration(const Lines& lines, std::size_t first, std::size_t indent) {
    std::size_t end = first + 1;
    for (std::size_t at = end; at < lines.size(); ++at) {
        const std::size_t column = lines[at].find_first_not_of(' ');
        if (column == std::string::npos) continue;
        if (column < indent ||
            (column == indent && std::string_view("})]>{").find(lines[at][column]) == std::string_view::npos))
            break;
        end = at + 1;
    }
    return end;
}

std::string joined(const Lines& lines, std::size_t first, std::size_t end) {
    std::string text;
    for (std::size_t at = first; at < end; ++at) text += lines[at] + '\n';
    return text;
}

// Moves the methods out into entries of their own, and leaves their lines blank.
void indexMethods(Lines& lines, std::size_t first, std::size_t end, const Entry& owner,
                  std::vector<Entry>& entries) {
    for (std::size_t at = first + 1; at < end; ++at) {
        if (lines[at].find_first_not_of(' ') != 4) continue;
        std::string_view heading = std::string_view(lines[at]).substr(4);
        if (heading.starts_with("#")) lines[at].clear();
        if (lines[at].empty()) continue;
        take(heading, {"multi", "proto"});
        if (!take(heading, {"method", "submethod", "token", "rule", "regex"})) continue;
        const std::size_t last = endOfDeclaration(lines, at, 4);
        entries.push_back({owner.name, nameAt(heading), owner.file, at + 1, joined(lines, at, last)});
        for (; at < last; ++at) lines[at].clear();
        --at;
    }
}

// The keys of `enum Name <a b>` or `enum Name (a => 1, b => 2)` all load the enum.
void indexEnumKeys(const Entry& declaration, std::vector<Entry>& entries) {
    std::string list = declaration.text.substr(declaration.text.find_first_of("<("));
    std::replace_if(
        list.begin(), list.end(),
        [](char byte) { return std::string_view("<>(),;=:").find(byte) != std::string_view::npos; }, ' ');
    std::istringstream words(list);
    for (std::string word; words >> word;) {
        if (std::isalpha(static_cast<unsigned char>(word[0])))
            entries.push_back({"", word, declaration.file, declaration.line, declaration.text});
    }
}

bool indexFile(const std::string& file, Lines lines, std::vector<Entry>& entries) {
    for (std::size_t first = 0, end = 0; first < lines.size(); first = end) {
        end = first + 1;
        const std::string line = lines[first];
        if (line.empty() || line[0] == '#') continue;
        end = endOfDeclaration(lines, first, 0);
        std::string_view heading = line;
        const bool augments = take(heading, {"augment"});
        const bool lexical = take(heading, {"my", "our"});
        const bool multi = take(heading, {"multi", "proto"});
        const bool routine = take(heading, {"sub"}) || multi;
        const bool package = !routine && take(heading, {"class", "role", "grammar", "package", "module"});
        const bool enumeration = !routine && take(heading, {"enum"});
        if (!routine && !package && !enumeration && !take(heading, {"subset", "constant"}) && !lexical) {
            std::cerr << file << ':' << first + 1 << ": this is not a declaration that can be indexed\n";
            return false;
        }
        if (heading.starts_with("\\")) heading.remove_prefix(1);
        Entry entry{"", (routine ? "&" : "") + nameAt(heading), file, first + 1, ""};
        if (package) indexMethods(lines, first, end, entry, entries);
        entry.text = joined(lines, first, end);
        if (enumeration) indexEnumKeys(entry, entries);
        if (!augments) entries.push_back(entry);
    }
    return true;
}

std::string literal(std::string_view text) {
    std::string result = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\' || byte == '\n' || byte == '?') result += '\\';
        result += byte == '\n' ? 'n' : byte;
    }
    return result + '"';
}

}  // namespace

int main(int argc, char** argv) {
    std::vector<Entry> entries;
    for (const std::string& file : Lines(argv + 2, argv + argc)) {
        std::ifstream input(file);
        Lines lines;
        for (std::string line; std::getline(input, line);) lines.push_back(line);
        if (file.starts_with("lib/")) {
            std::string module = file.substr(4, file.rfind('.') - 4);
            for (std::size_t at = 0; (at = module.find('/')) != std::string::npos;)
                module.replace(at, 1, "::");
            entries.push_back({"lib", module, file, 1, joined(lines, 0, lines.size())});
        } else if (!indexFile(file, lines, entries)) {
            return 1;
        }
    }
    std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
        return std::tie(a.owner, a.name) < std::tie(b.owner, b.name);
    });

    // The keys come first and together, so that a search touches few pages.
    std::string keys;
    std::ostringstream rows;
    for (const Entry& entry : entries) {
        rows << "    {{keys + " << keys.size() << ", " << entry.owner.size() << "}, {keys + "
             << keys.size() + entry.owner.size() << ", " << entry.name.size() << "}, " << literal(entry.file)
             << ", " << literal(entry.text) << ", " << entry.line << "},\n";
        keys += entry.owner + entry.name;
    }
    std::ofstream output(argv[1]);
    output << "#include \"compiler/core_index.h\"\nnamespace kiln {\nstatic constexpr char keys[] = "
           << literal(keys) << ";\n"
           << "static const CoreEntry entries[] = {\n"
           << rows.str() << "};\nstd::span<const CoreEntry> coreEntries() { return entries; }\n}\n";
    return output.flush() ? 0 : 1;
}
