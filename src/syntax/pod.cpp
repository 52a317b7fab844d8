// Passing over Pod and declarator comments, and giving each comment to its declaration.
#include "syntax/pod.h"

#include <algorithm>

#include "object/list.h"
#include "object/str.h"
#include "syntax/parser.h"
#include "unicode/unicode.h"

namespace kiln {

using Role = Documentation::Text::Role;

namespace {

Map<const void*, DeclaratorDoc*>& declaratorDocs() {
    static auto* all = heap::make<Map<const void*, DeclaratorDoc*>>();
    return *all;
}

const void* declarationOf(Value subject) {
    if (const Code* code = subject.to<Code>()) return code->body;
    if (const auto* attribute = subject.to<Attribute>()) return attribute->origin;
    return subject.is(Kind::Parameter) ? static_cast<const void*>(subject.object()) : typeOf(subject);
}

void appendComment(std::string_view& comments, std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\n");
    if (first == std::string_view::npos) return;
    text = text.substr(first, text.find_last_not_of(" \t\n") + 1 - first);
    const std::string joined = cat(comments, comments.empty() ? "" : " ", text);
    auto* copy = static_cast<char*>(heap::allocateBytes(joined.size()));
    comments = {copy, joined.copy(copy, joined.size())};
}

// A leading comment belongs to the next declaration to start, and a trailing one to the last that
// started or ended. Of two that end together, the outer one was noted later.
class Subjects {
public:
    explicit Subjects(const Vec<Documentation::Declaration>& declarations) {
        for (const auto& [subject, from, to] : declarations) {
            starts_.emplace_back(from, subject);
            edges_.insert(edges_.end(), {{from, subject}, {to, subject}});
        }
        for (Vec<Edge>* each : {&starts_, &edges_}) std::ranges::stable_sort(*each, {}, &Edge::first);
    }

    Value of(const Documentation::Text& comment) const {
        const Vec<Edge>& edges = comment.role == Role::Leading ? starts_ : edges_;
        const auto next = std::ranges::upper_bound(edges, comment.from, {}, &Edge::first);
        if (comment.role == Role::Leading) return next == edges.end() ? Value() : next->second;
        return next == edges.begin() ? Value() : next[-1].second;
    }

private:
    using Edge = std::pair<std::size_t, Value>;
    Vec<Edge> starts_;
    Vec<Edge> edges_;
};

}  // namespace

DeclaratorDoc* DeclaratorDoc::find(Value subject) {
    const std::lock_guard guard(definitionLock());
    const auto found = declaratorDocs().find(declarationOf(subject));
    return found == declaratorDocs().end() ? nullptr : found->second;
}

DeclaratorDoc* DeclaratorDoc::findOrAdd(Value subject) {
    const std::lock_guard guard(definitionLock());
    DeclaratorDoc*& doc = declaratorDocs()[declarationOf(subject)];
    return doc ? doc : doc = heap::make<DeclaratorDoc>(DeclaratorDoc{subject});
}

Value DeclaratorDoc::asBlock() {
    return block ? block
                 : block = TRY(invoke(CORE("&declarator-block"), subject, str(leading), str(trailing)));
}

// comment := "#" ("`" | "|" | "=") bracketed-text | "#" rest-of-line
void Parser::skipComment() {
    const std::size_t from = pos_;
    const char marker = peek(1);
    std::string_view inside;
    if ((marker == '`' || marker == '|' || marker == '=') && unicode::closingBracket(codepointAt(pos_ + 2))) {
        pos_ += 2;
        const Delimiters delimiters = expectDelimiters();
        const std::size_t start = pos_;
        scanQuoteParts(delimiters, {});
        inside = text_.substr(start, pos_ - delimiters.closer.size() - start);
    } else {
        if (marker == '`') fail("X::Syntax::Comment::Embedded");
        const bool spaced = peek(2) == ' ' || peek(2) == '\t';
        pos_ = std::min(text_.find('\n', pos_), text_.size());
        if (spaced && pos_ > from + 2) inside = text_.substr(from + 2, pos_ - from - 2);
    }
    if (docs_.hasComments && !inside.empty() && (marker == '|' || marker == '='))
        docs_.texts[from] = {marker == '|' ? Role::Leading : Role::Trailing, from, inside};
}

// At the start of a line: skips one Pod block, up to the start of the line after it.
bool Parser::skipPod() {
    const auto directiveAt = [this](std::size_t line) {
        const std::size_t at = text_.find_first_not_of(" \t", line);
        return at != std::string_view::npos && text_[at] == '=' && startsIdentifier(at + 1)
                   ? text_.substr(at + 1, identifierEnd(at + 1) - at - 1)
                   : "";
    };
    const auto nextLine = [this](std::size_t at) {
        return std::min(text_.find('\n', at), text_.size() - 1) + 1;
    };
    const auto blockName = [this](std::string_view directive) {
        const std::size_t at =
            std::min(text_.find_first_not_of(" \t", directive.end() - text_.begin()), text_.size());
        return text_.substr(at, identifierEnd(at) - at);
    };
    const std::string_view directive = directiveAt(pos_);
    if (directive.empty()) return false;
    const auto noteBlock = [this, from = pos_] {
        docs_.texts[from] = {Role::Block, from, text_.substr(from, pos_ - from)};
        return true;
    };
    if (directive == "finish" || (directive == "begin" && blockName(directive) == "finish"))
        return docs_.finishFrom = nextLine(pos_), pos_ = text_.size(), false;
    if (directive != "begin") {
        do pos_ = nextLine(pos_);
        while (!atEnd() && text_[std::min(text_.find_first_not_of(" \t", pos_), text_.size() - 1)] != '\n' &&
               directiveAt(pos_).empty());
        return noteBlock();
    }
    const std::string_view name = blockName(directive);
    if (name.empty()) fail("X::Syntax::Pod::BeginWithoutIdentifier");
    for (int depth = 1; depth > 0;) {
        pos_ = nextLine(pos_);
        if (atEnd()) fail("X::Syntax::Pod::BeginWithoutEnd", {{"type", name}});
        const std::string_view inner = directiveAt(pos_);
        if ((inner == "begin" || inner == "end") && blockName(inner) == name)
            depth += inner == "end" ? -1 : 1;
    }
    pos_ = nextLine(pos_);
    return noteBlock();
}

void Parser::document(Value subject, std::size_t from) {
    if (docs_.hasComments)
        docs_.declarations.push_back({subject, from, pos_ == spaceEnd_ ? spaceStart_ : pos_});
}

Node* Parser::podVariable(Symbol name) {
    if (name == SYM("$=finish")) {
        if (!docs_.finish) docs_.finish = heap::make<Scalar>(any(), ContainerSpec::plain());
        return coreCall("&decontainerize", {constant(docs_.finish)});
    }
    if (name != SYM("$=pod")) failNotImplemented(cat("Pod variable ", name));
    if (!docs_.pod) docs_.pod = List::makeArray();
    return constant(docs_.pod);
}

void Parser::finishDocumentation() {
    if (docs_.finish && docs_.finishFrom)
        docs_.finish.as<Scalar>()->value = str(text_.substr(docs_.finishFrom));
    if (source_->documents) podVariable(SYM("$=pod"));
    if (!docs_.pod && !docs_.hasComments) return;
    Vec<Documentation::Text> texts;
    for (const auto& entry : docs_.texts) texts.push_back(entry.second);
    std::ranges::sort(texts, {}, &Documentation::Text::from);

    // Each entry of `$=pod` is the text of a block, or the comments on a declaration.
    Vec<std::pair<std::string_view, DeclaratorDoc*>> entries;
    const Subjects subjects(docs_.declarations);
    for (const Documentation::Text& each : texts) {
        if (each.role == Role::Block) {
            entries.emplace_back(each.text, nullptr);
        } else if (const Value subject = subjects.of(each)) {
            if (!DeclaratorDoc::find(subject)) entries.emplace_back("", DeclaratorDoc::findOrAdd(subject));
            DeclaratorDoc* doc = DeclaratorDoc::find(subject);
            appendComment(each.role == Role::Leading ? doc->leading : doc->trailing, each.text);
        }
    }
    if (!(unit_->pod = docs_.pod)) return;
    for (const auto& entry : entries) {
        const std::size_t end = std::exchange(pos_, entry.second ? pos_ : entry.first.data() - text_.data());
        docs_.pod.as<List>()->append(check([&] {
            return entry.second ? entry.second->asBlock() : invoke(CORE("&parse-pod"), str(entry.first));
        }));
        pos_ = end;
    }
}

// `DOC` makes a phaser or a `use` take effect only while the unit's documentation is being rendered.
Node* Parser::expectDocStatement() {
    if (source_->documents) return parseStatement();
    if (acceptKeyword("use")) {
        scanLongName();
        space();
        parseExpression();
    } else if (acceptKeyword("BEGIN") || acceptKeyword("CHECK") || acceptKeyword("INIT")) {
        // The block may call what a `DOC use` would have imported.
        const std::size_t routines = pendingRoutines_.size();
        const std::size_t calls = pendingCalls_.size();
        expectBlockOrStatement();
        pendingRoutines_.resize(routines);
        pendingCalls_.resize(calls);
    } else {
        failMalformed("DOC phaser");
    }
    return constant(nil());
}

}  // namespace kiln
