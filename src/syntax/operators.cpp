#include "syntax/operators.h"

#include <array>
#include <cctype>

#include "base/heap.h"
#include "syntax/ast.h"

namespace kiln {

namespace {

using namespace precedence;
using enum Associativity;
using Form = Operator::Form;

// clang-format off
constexpr Operator infixes[] = {
    {",", comma, List, Form::Comma}, {"=", assignment, Right, Form::Assign}, {"=>", assignment, Right, Form::Pair},
    {":=", assignment, Right, Form::Bind}, {"::=", assignment, Right, Form::Bind}, {"⚛=", assignment, Right},
    {"⚛+=", assignment, Right}, {"⚛-=", assignment, Right}, {"⚛−=", assignment, Right},
    {".=", dottyInfix, Left, Form::DotAssign}, {".", dottyInfix, Left, Form::Dot}, {"**", exponentiation, Right},
    {"*", multiplicative}, {"×", multiplicative}, {"/", multiplicative}, {"÷", multiplicative}, {"%", multiplicative},
    {"%%", multiplicative}, {"div", multiplicative}, {"mod", multiplicative}, {"gcd", multiplicative},
    {"lcm", multiplicative}, {"+&", multiplicative}, {"~&", multiplicative}, {"?&", multiplicative},
    {"+<", multiplicative}, {"+>", multiplicative}, {"~<", multiplicative}, {"~>", multiplicative},
    {"+", additive}, {"-", additive}, {"−", additive}, {"+|", additive}, {"+^", additive}, {"~|", additive},
    {"~^", additive}, {"?|", additive}, {"?^", additive},
    {"x", replication}, {"xx", replication, Left, Form::Repeat},
    {"~", concatenation}, {"o", concatenation}, {"∘", concatenation},
    {"&", junctiveAnd, List}, {"(&)", junctiveAnd, List}, {"∩", junctiveAnd, List}, {"(.)", junctiveAnd, List},
    {"⊍", junctiveAnd, List}, {"|", junctiveOr, List}, {"^", junctiveOr, List}, {"(|)", junctiveOr, List},
    {"∪", junctiveOr, List}, {"(^)", junctiveOr, List}, {"⊖", junctiveOr, List}, {"(+)", junctiveOr, List},
    {"⊎", junctiveOr, List}, {"(-)", junctiveOr, List}, {"∖", junctiveOr, List},
    {"..", structural, None, Form::Range}, {"^..", structural, None, Form::Range},
    {"..^", structural, None, Form::Range}, {"^..^", structural, None, Form::Range},
    {"<=>", structural, None}, {"cmp", structural, None}, {"leg", structural, None}, {"unicmp", structural, None},
    {"coll", structural, None}, {"but", structural, Left}, {"does", structural, Left},
    {"==", chaining, Chain}, {"⩵", chaining, Chain}, {"!=", chaining, Chain}, {"≠", chaining, Chain},
    {"<", chaining, Chain}, {"<=", chaining, Chain}, {"≤", chaining, Chain}, {">", chaining, Chain},
    {">=", chaining, Chain}, {"≥", chaining, Chain}, {"eq", chaining, Chain}, {"ne", chaining, Chain},
    {"lt", chaining, Chain}, {"le", chaining, Chain}, {"gt", chaining, Chain}, {"ge", chaining, Chain},
    {"=:=", chaining, Chain}, {"===", chaining, Chain}, {"⩶", chaining, Chain}, {"eqv", chaining, Chain},
    {"=~=", chaining, Chain}, {"≅", chaining, Chain}, {"before", chaining, Chain}, {"after", chaining, Chain},
    {"~~", chaining, Chain, Form::Smartmatch},
    {"(elem)", chaining, Chain}, {"∈", chaining, Chain}, {"∊", chaining, Chain}, {"∉", chaining, Chain},
    {"(cont)", chaining, Chain}, {"∋", chaining, Chain}, {"∍", chaining, Chain}, {"∌", chaining, Chain},
    {"(<)", chaining, Chain}, {"⊂", chaining, Chain}, {"⊄", chaining, Chain}, {"(>)", chaining, Chain},
    {"⊃", chaining, Chain}, {"⊅", chaining, Chain}, {"(<=)", chaining, Chain}, {"⊆", chaining, Chain},
    {"⊈", chaining, Chain}, {"(>=)", chaining, Chain}, {"⊇", chaining, Chain}, {"⊉", chaining, Chain},
    {"(==)", chaining, Chain}, {"≡", chaining, Chain}, {"≢", chaining, Chain},
    {"(<+)", chaining, Chain}, {"≼", chaining, Chain}, {"(>+)", chaining, Chain}, {"≽", chaining, Chain},
    {"&&", tightAnd, Left, Form::And}, {"||", tightOr, Left, Form::Or}, {"//", tightOr, Left, Form::DefinedOr},
    {"^^", tightOr, List, Form::Xor}, {"min", tightOr, List}, {"max", tightOr, List},
    {"??", conditional, Right, Form::Ternary},
    {"ff", conditional, Right, Form::FlipFlop}, {"^ff", conditional, Right, Form::FlipFlop},
    {"ff^", conditional, Right, Form::FlipFlop}, {"^ff^", conditional, Right, Form::FlipFlop},
    {"fff", conditional, Right, Form::FlipFlop}, {"^fff", conditional, Right, Form::FlipFlop},
    {"fff^", conditional, Right, Form::FlipFlop}, {"^fff^", conditional, Right, Form::FlipFlop},
    {"Z", listInfix, List}, {"X", listInfix, List}, {"minmax", listInfix, List},
    {"...", listInfix, List, Form::Sequence}, {"…", listInfix, List, Form::Sequence},
    {"...^", listInfix, List, Form::Sequence}, {"…^", listInfix, List, Form::Sequence},
    {"^...", listInfix, List, Form::Sequence}, {"^…", listInfix, List, Form::Sequence},
    {"^...^", listInfix, List, Form::Sequence}, {"^…^", listInfix, List, Form::Sequence},
    {"and", looseAnd, Left, Form::And}, {"andthen", looseAnd, Left, Form::AndThen},
    {"notandthen", looseAnd, Left, Form::NotAndThen}, {"or", looseOr, Left, Form::Or},
    {"xor", looseOr, List, Form::Xor}, {"orelse", looseOr, Left, Form::OrElse},
    {"==>", sequencer, Left, Form::FeedRight}, {"<==", sequencer, Right, Form::FeedLeft},
};
// clang-format on

constexpr Operator prefix(std::string_view text, int level) {
    return {text, level, Left, Form::Call, Fixity::Prefix};
}
constexpr Operator prefixes[] = {
    prefix("++", autoincrement),       prefix("--", autoincrement),     prefix("++⚛", autoincrement),
    prefix("--⚛", autoincrement),      prefix("+", symbolicUnary),      prefix("-", symbolicUnary),
    prefix("−", symbolicUnary),        prefix("~", symbolicUnary),      prefix("?", symbolicUnary),
    prefix("!", symbolicUnary),        prefix("|", symbolicUnary),      prefix("^", symbolicUnary),
    prefix("+^", symbolicUnary),       prefix("~^", symbolicUnary),     prefix("?^", symbolicUnary),
    prefix("⚛", symbolicUnary),        prefix("so", looseUnary),        prefix("not", looseUnary),
    prefix("temp", autoincrement + 1), prefix("let", autoincrement + 1)};

constexpr Operator postfix(std::string_view text) {
    return {text, autoincrement, Left, Form::Call, Fixity::Postfix};
}
constexpr Operator postfixes[] = {postfix("++"), postfix("--"), postfix("⚛++"), postfix("⚛--"), postfix("i")};

constexpr std::string_view categories[] = {"infix",     "prefix",        "postfix",
                                           "circumfix", "postcircumfix", "term"};

bool isWordByte(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) || byte == '_'; }

// A word operator must not be the start of a longer word, though a count may follow `x`.
bool startsWith(std::string_view text, const Operator& op) {
    if (text[0] != op.text[0] || !text.starts_with(op.text)) return false;
    if (!isWordByte(op.text.back()) || text.size() == op.text.size()) return true;
    if (op.fixity == Fixity::Postfix && op.routine) return true;
    const char next = text[op.text.size()];
    if (op.fixity == Fixity::Infix)
        return !isWordByte(next) ||
               (std::isdigit(static_cast<unsigned char>(next)) && op.precedence == replication);
    return !isWordByte(next) && !((next == '-' || next == '\'') && text.size() > op.text.size() + 1 &&
                                  std::isalpha(static_cast<unsigned char>(text[op.text.size() + 1])));
}

std::string_view unescapeAngles(std::string_view text) {
    std::string plain;
    for (const char byte : text) {
        if ((byte == '<' || byte == '>') && plain.ends_with('\\')) plain.pop_back();
        plain += byte;
    }
    return Source::make({}, plain)->text;
}

// The first byte of each of builtInOperators(), which is quicker to search than the operators are.
std::string_view initialsOf(Fixity fixity) {
    static const auto& initials = *new auto([] {
        std::array<std::string, std::size(categories)> made;
        for (std::size_t i = 0; i < made.size(); ++i) {
            for (const Operator& op : builtInOperators(static_cast<Fixity>(i))) made[i] += op.text[0];
        }
        return made;
    }());
    return initials[static_cast<std::size_t>(fixity)];
}

}  // namespace

std::span<const Operator> builtInOperators(Fixity fixity) {
    switch (fixity) {
        case Fixity::Infix: return infixes;
        case Fixity::Prefix: return prefixes;
        case Fixity::Postfix: return postfixes;
        default: return {};
    }
}

std::string_view categoryOf(Fixity fixity) { return categories[static_cast<int>(fixity)]; }

std::string_view nameOf(Associativity associativity) {
    constexpr std::string_view names[] = {"left", "right", "non", "list", "chain"};
    return names[static_cast<int>(associativity)];
}

std::string qualifiedName(std::string_view category, std::string_view text) {
    if (text.find_first_of("<>") == std::string_view::npos) return cat(category, ":<", text, ">");
    if (text.find('$') == std::string_view::npos && text.find("«") == std::string_view::npos &&
        text.find("»") == std::string_view::npos)
        return cat(category, ":«", text, "»");
    std::string escaped;
    for (const char byte : text)
        escaped += byte == '<' || byte == '>' ? std::string{'\\', byte} : std::string{byte};
    return cat(category, ":<", escaped, ">");
}

Symbol Operator::routineName() const {
    return routine ? routine : Symbol(cat("&", qualifiedName(categoryOf(fixity), text)));
}

Operator* operatorNamed(Symbol name) {
    std::string_view spelling = name.view();
    const std::size_t colon = spelling.find(':');
    if (colon == std::string_view::npos) return nullptr;
    for (std::size_t i = 0; i < std::size(categories); ++i) {
        if (spelling.substr(0, colon) != categories[i]) continue;
        spelling.remove_prefix(colon + 1);
        const std::size_t quote = spelling.starts_with("<") ? 1 : std::string_view("«").size();
        if (spelling.size() <= 2 * quote) return nullptr;
        auto* op = heap::make<Operator>();
        op->fixity = static_cast<Fixity>(i);
        op->routine = Symbol(cat("&", name));
        op->text = spelling.substr(quote, spelling.size() - 2 * quote);
        if (quote == 1 && op->text.find_first_of("<>") != std::string_view::npos)
            op->text = unescapeAngles(op->text);
        if (const std::size_t space = op->text.find(' '); space != std::string_view::npos) {
            op->closer = op->text.substr(space + 1);
            op->text = op->text.substr(0, space);
        }
        if (op->fixity != Fixity::Infix)
            op->precedence = op->fixity == Fixity::Prefix ? symbolicUnary : autoincrement;
        return op;
    }
    return nullptr;
}

const Operator* longestOperator(std::string_view text, Fixity fixity, const Operator* declared) {
    const Operator* best = nullptr;
    if (text.empty()) return best;
    const auto consider = [&](const Operator& op) {
        if (startsWith(text, op) && (!best || op.text.size() > best->text.size())) best = &op;
    };
    for (; declared; declared = declared->next) {
        if (declared->fixity == fixity) consider(*declared);
    }
    const std::span<const Operator> builtIn = builtInOperators(fixity);
    const std::string_view initials = initialsOf(fixity);
    for (std::size_t i = initials.find(text[0]); i != std::string_view::npos;
         i = initials.find(text[0], i + 1))
        consider(builtIn[i]);
    return best;
}

}  // namespace kiln
