#include "syntax/ast.h"

#include <algorithm>

#include "object/number.h"
#include "object/str.h"
#include "object/type.h"
#include "syntax/scope.h"
#include "unicode/unicode.h"

namespace kiln {

namespace {

std::string describeValue(Value value) {
    if (value.is(Kind::Str)) return cat("\"", value.as<Str>()->utf8(), "\"");
    if (isReal(value) && !(value.is(Kind::Rat) && number::isZero(value.as<Rat>()->denominator)))
        return number::format(value).as<Str>()->utf8();
    return value.isTypeObject() ? cat("(", typeOf(value)->name, ")") : cat("<", typeOf(value)->name, ">");
}

void describe(Block* block, std::size_t depth, std::string& text);

void describe(const Node* node, std::size_t depth, std::string& text) {
#define KILN_NAME(kind) #kind,
    constexpr const char* names[] = {KILN_NODE_KINDS(KILN_NAME)};
#undef KILN_NAME
    text += cat(std::string(2 * depth, ' '), names[static_cast<int>(node->kind)]);
    if (node->name) text += cat(" ", node->name);
    if (node->is(NodeKind::Constant)) text += cat(" ", describeValue(node->value));
    if (node->is(NodeKind::Variable) || node->is(NodeKind::Declare)) text += cat(" ", node->variable->name);
    text += '\n';
    for (const Node* child : node->children) {
        if (child) describe(child, depth + 1, text);
    }
    if (node->is(NodeKind::Run) || node->is(NodeKind::Closure)) describe(node->block, depth + 1, text);
}

void describe(Block* block, std::size_t depth, std::string& text) {
    text += cat(std::string(2 * depth, ' '), coreType(block->type)->name);
    if (block->code && block->code->name()) text += cat(" ", block->code->name());
    for (const Parameter* parameter : block->signature->parameters) text += cat(" ", parameter->name);
    text += '\n';
    for (const Variable* variable : block->scope->variables) {
        for (Block* routine : variable->routines) describe(routine, depth + 1, text);
    }
    for (Block* method : block->scope->staticCode) describe(method, depth + 1, text);
    forEachExpression(block, [&](Node* node) { describe(node, depth + 1, text); });
}

}  // namespace

Source* Source::make(Symbol name, std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    const std::string normal = unicode::toNfcUtf8(text);
    text = normal;
    auto* copy = static_cast<char*>(heap::allocateBytes(text.size() + 1));
    std::size_t size = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r' || i + 1 == text.size() || text[i + 1] != '\n') copy[size++] = text[i];
    }
    copy[size] = '\0';
    return heap::make<Source>(Source{name, {copy, size}});
}

Source* Source::fromFile(Symbol name, std::string text) {
    if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
    return make(name, text);
}

std::uint32_t Source::lineAt(std::size_t offset) const {
    return firstLine + std::count(text.begin(), text.begin() + std::min(offset, text.size()), '\n');
}

Node* Block::phaser(Phase phase) const {
    const auto found = std::find_if(phasers.begin(), phasers.end(),
                                    [phase](const Phaser& each) { return each.phase == phase; });
    return found == phasers.end() ? nullptr : found->code;
}

void forEachExpression(Signature* signature, const std::function<void(Node*)>& visit) {
    if (signature->genericReturns) visit(signature->genericReturns);
    for (const Parameter* parameter : signature->parameters) {
        for (Node* part : {parameter->genericType, parameter->defaultValue, parameter->attribute}) {
            if (part) visit(part);
        }
        for (Node* constraint : parameter->constraints) visit(constraint);
        if (parameter->unpacking) forEachExpression(parameter->unpacking, visit);
    }
}

void forEachExpression(Block* block, const std::function<void(Node*)>& visit) {
    forEachExpression(block->signature, visit);
    for (const Phaser& phaser : block->phasers) visit(phaser.code);
    if (block->statements) visit(block->statements);
}

std::string describeTree(Block* unit) {
    std::string text;
    describe(unit, 0, text);
    return text;
}

}  // namespace kiln
