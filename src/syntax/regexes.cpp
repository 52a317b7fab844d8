// Regex literals, matches, substitutions and transliterations, and the bodies of regex declarations.
#include <algorithm>

#include "object/coerce.h"
#include "syntax/regex_parser.h"

namespace kiln {

namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace

// One of the quote-like constructs, from its adverbs on.
class RegexQuote {
public:
    RegexQuote(Parser& parser, std::string_view word) : parser_(parser), word_(word), from_(parser.pos_) {}

    Node* parse() {
        parser_.pos_ += word_.size();
        if (word_ == "ms") modifiers_.sigspace = true;
        if (word_ == "ss" || word_ == "Ss") addAdverb("samespace", parser_.constant(boolean(true)));
        while (parser_.peek() != '#' && (parser_.space(), parser_.peek() == ':')) expectAdverb();
        const char next = parser_.peek();
        const bool bare = parser_.text_.find_first_not_of(" \t\n", from_ + word_.size()) == parser_.pos_;
        if (bare && ((next == ';' && parser_.rest().substr(0, parser_.rest().find('\n')).find(';', 1) ==
                                         std::string_view::npos) ||
                     next == ')' || (next == ',' && parser_.peek(1) == ' ') || parser_.sees("=>")))
            return parser_.pos_ = from_, nullptr;
        if (parser_.atEnd() || parser_.startsIdentifier(parser_.pos_)) return parser_.pos_ = from_, nullptr;
        if (word_ == "y") parser_.failObsolete("y///", "tr///");
        delimiters_ = parser_.expectDelimiters();
        if (parser_.rest().find(delimiters_.closer) == std::string_view::npos)
            parser_.failGroup("X::Comp::FailGoal",
                              {{"dba", "regex"}, {"goal", cat("'", delimiters_.closer, "'")}},
                              "X::Comp::AdHoc", {{"payload", "Regex not terminated."}});
        Node* node = word_ == "rx"      ? expectRegexObject()
                     : word_[0] == 'm'  ? expectMatch()
                     : transliterates() ? expectTransliteration()
                                        : expectSubstitution();
        return node;
    }

    Node* expectSlashes() {
        ++parser_.pos_;
        delimiters_ = {"", "/"};
        return expectRegexObject();
    }

private:
    bool transliterates() const { return word_ == "tr" || word_ == "TR"; }
    bool substitutes() const { return word_[0] == 's' || word_[0] == 'S'; }

    bool followsSmartmatch() const {
        const std::string_view before = parser_.text_.substr(0, from_);
        return before.substr(0, before.find_last_not_of(" \t\n") + 1).ends_with("~~");
    }
    // As the result of `~~`, no match is False and a junction of matches is its truth.
    Node* actingOnTopic(Node* action) {
        return (followsSmartmatch() ? parser_.coreCall("&smartmatch-outcome", {action}) : action)
            ->set(Node::ActsOnTopic);
    }

    // adverb := ":" (digits | "!")? name ("(" value ")")?
    void expectAdverb() {
        const std::size_t digits = ++parser_.pos_;
        while (std::isdigit(static_cast<unsigned char>(parser_.peek()))) ++parser_.pos_;
        Node* value =
            parser_.pos_ == digits
                ? parser_.constant(boolean(!parser_.accept("!")))
                : parser_.constant(Value::smallInt(std::min<std::int64_t>(
                      Value::largestInt, std::strtoll(parser_.text_.data() + digits, nullptr, 10))));
        const std::string_view name = parser_.scanIdentifier();
        if (name.empty()) parser_.failMessage("Colons may not be used to delimit quoting constructs");
        if (parser_.accept("(")) value = parser_.expectSemicolonList(")", "adverb");
        addAdverb(name, value);
    }

    bool constantTruth(std::string_view name, const Node* value) {
        if (!value->is(NodeKind::Constant))
            parser_.fail("X::Value::Dynamic", {{"what", cat("Adverb ", name)}});
        return parser_.check([&]() -> Value { return boolean(TRY(truthy(value->value))); }) == boolean(true);
    }

    bool takesAdverb(std::string_view name) const {
        if (transliterates()) return isOneOf(name, {"c", "complement", "d", "delete", "s", "squash"});
        if (word_ == "rx") return false;
        return isOneOf(name,
                       {"g", "global", "c", "continue", "p", "pos", "x", "nth", "st", "nd", "rd", "th"}) ||
               (substitutes() ? isOneOf(name, {"ii", "samecase", "mm", "samemark", "ss", "samespace"})
                              : isOneOf(name, {"ov", "overlap", "ex", "exhaustive"}));
    }

    void addAdverb(std::string_view name, Node* value) {
        if (RegexModifiers probe; !transliterates() && probe.set(name, true)) {
            modifiers_.set(name, constantTruth(name, value));
            // `ss` keeps the marks that it ignores, as it does the white space.
            if (word_ == "ss" && probe.folding.ignoresMarks)
                adverbs_.push_back(parser_.named(SYM("samemark"), value));
            if (substitutes() && probe.sigspace) adverbs_.push_back(parser_.named(SYM("sigspace"), value));
            return;
        }
        if (!takesAdverb(name))
            parser_.fail("X::Syntax::Regex::Adverb",
                         {{"adverb", name}, {"construct", substitutes() ? "substitution" : word_}});
        // Each of these implies the modifier that ignores what it keeps.
        if (isOneOf(name, {"ii", "samecase"})) modifiers_.folding.ignoresCase = true;
        if (isOneOf(name, {"mm", "samemark"})) modifiers_.folding.ignoresMarks = true;
        if (isOneOf(name, {"ss", "samespace"})) modifiers_.sigspace = true;
        if (!transliterates() && isOneOf(name, {"c", "continue", "p", "pos"}) &&
            value->value == boolean(true))
            value =
                parser_.coreCall("&end-of-match", {parser_.reference(parser_.routineVariable(SYM("$/")))});
        adverbs_.push_back(parser_.named(Symbol(name), value));
    }

    Node* expectRegex(Node* topic) {
        Block* block = RegexParser::expectLiteral(parser_, from_, delimiters_.closer, modifiers_, topic);
        return topic || regexSourceOf(block->code)->needsFrame ? parser_.closure(block)
                                                               : parser_.constant(block->code);
    }

    // In Boolean context a regex matches the `$_` of the place where it was written.
    Node* expectRegexObject() {
        Node* topic = nullptr;
        if (!followsSmartmatch()) {
            // This does not count as a mention, which would make a block of `{ key => /x/ }`.
            topic = parser_.make(NodeKind::Variable, from_);
            topic->variable = parser_.topic(parser_.scope_);
        }
        Node* regex = expectRegex(topic);
        refuseTrailingModifier();
        return regex;
    }

    Node* expectMatch() {
        adverbs_.insert(adverbs_.begin(), expectRegex(nullptr));
        refuseTrailingModifier();
        return actingOnTopic(parser_.methodCall(parser_.topic(), SYM("match"), adverbs_));
    }

    // substitution := regex (replacement closer | infix? "=" expression)
    Node* expectSubstitution() {
        Node* regex = expectRegex(nullptr);
        Node* replacement = nullptr;
        if (delimiters_.opener.empty()) {
            replacement = parser_.expectQuoted(delimiters_, Parser::doubleQuoteRules());
            refuseTrailingModifier();
        } else {
            replacement = expectAssignedReplacement();
        }
        if (!replacement->is(NodeKind::Constant) || !replacement->value.is(Kind::Str))
            replacement = parser_.closure(parser_.thunk(replacement));
        adverbs_.insert(adverbs_.begin(), {parser_.topic(), regex, replacement});
        if (word_[0] == 'S') return parser_.coreCall("&substituted", adverbs_);
        return actingOnTopic(parser_.coreCall("&substitute-in", adverbs_));
    }

    Node* expectAssignedReplacement() {
        parser_.space();
        if (std::string_view("[{(<").find(parser_.peek()) != std::string_view::npos)
            parser_.failObsolete("brackets around replacement", "assignment syntax");
        const Parser::Infix* infix = parser_.parseInfix();
        if (!infix || (infix->meta != Parser::Infix::Meta::Assign && infix->form() != Operator::Form::Assign))
            parser_.failMissing("assignment operator");
        Node* value = parser_.expectExpression(precedence::assignment - 1);
        if (infix->meta != Parser::Infix::Meta::Assign) return value;
        return parser_.applyInfix(infix->base,
                                  {parser_.reference(parser_.routineVariable(SYM("$/"))), value});
    }

    Node* expectTransliteration() {
        constexpr Parser::QuoteRules rules{.singleEscapes = true, .backslashes = true};
        Node* from = parser_.expectQuoted(delimiters_, rules);
        if (!delimiters_.opener.empty()) parser_.space(), delimiters_ = parser_.expectDelimiters();
        Node* to = parser_.expectQuoted(delimiters_, rules);
        adverbs_.insert(adverbs_.begin(), {parser_.topic(), from, to});
        if (word_ == "TR") return parser_.coreCall("&transliterated", adverbs_);
        return parser_.coreCall("&transliterate-in", adverbs_)->set(Node::ActsOnTopic);
    }

    void refuseTrailingModifier() {
        constexpr std::pair<char, std::string_view> advice[] = {
            {'i', ":i"},
            {'g', ":g"},
            {'m', "^^ and $$ anchors"},
            {'s', ". or \\N"},
            {'x', "normal default whitespace"},
            {'c', ":c or :p"},
            {'e', "interpolated {...} or s{} = ... form"}};
        const std::string_view letters = parser_.peekIdentifier();
        if (letters.empty() || letters.find_first_not_of("igmsxce") != std::string_view::npos) return;
        for (const auto& [letter, replacement] : advice) {
            if (letter == letters[0]) parser_.failObsolete(cat("/", letters.substr(0, 1)), replacement);
        }
    }

    Parser& parser_;
    std::string_view word_;
    std::size_t from_;
    Parser::Delimiters delimiters_;
    RegexModifiers modifiers_;
    Parser::Nodes adverbs_;
};

Node* Parser::parseRegexLiteral() { return RegexQuote(*this, "rx").expectSlashes(); }

Node* Parser::parseRegexQuoteWord(std::string_view word) {
    return isOneOf(word, {"m", "ms", "rx", "s", "ss", "S", "Ss", "tr", "TR", "y"})
               ? RegexQuote(*this, word).parse()
               : nullptr;
}

void Parser::expectRegexDeclarationBody(Block* block, std::string_view declarator, Symbol name) {
    Body* body = block->code->body;
    const std::size_t from =
        text_.rfind(declarator, block->from - std::min<std::size_t>(block->from, name.view().size()));
    if (!accept("{")) failMissing("block");
    RegexParser parser(*this, block, "}",
                       {.ratchet = declarator != "regex", .sigspace = declarator == "rule"});
    const std::size_t inside = pos_;
    const bool dispatches =
        body->proto && (space(), accept("*") || accept("<...>") || accept("<*>")) && (space(), accept("}"));
    if (!dispatches) pos_ = inside;
    RegexSource* source = dispatches ? parser.finishProto() : parser.expectBody(nullptr);
    source->text = str(from < inside ? text_.substr(from, pos_ - from) : "");
    if (!scope_->pragmas.core) source->action = name;
    // The candidates of a proto are found by their names, such as `value:sym<number>`.
    if (dispatches && scope_->package->form <= TypeForm::Role) body->proto = false;
    if (name.view().find(':') != std::string_view::npos) body->multi = false;
    blockEnd_ = pos_;
}

}  // namespace kiln
