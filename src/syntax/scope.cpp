#include "syntax/scope.h"

namespace kiln {

Scope* Scope::make(Scope* parent, Kind kind, Source* source) {
    auto* scope = heap::make<Scope>();
    scope->parent = parent;
    scope->kind = kind;
    if (parent) {
        scope->pragmas = parent->pragmas;
        scope->package = parent->package;
        scope->operators = parent->operators;
    }
    scope->block = heap::make<Block>();
    scope->block->scope = scope;
    scope->block->source = source;
    scope->block->signature = heap::make<Signature>();
    return scope;
}

Variable* Scope::declare(Symbol name, Variable::Mode mode) {
    constexpr std::size_t usualVariables = 6;
    constexpr std::size_t mostSearchedInOrder = 16;
    auto* variable = heap::make<Variable>();
    variable->name = name;
    variable->mode = mode;
    variable->scope = this;
    variable->spec = ContainerSpec::plain();
    if (variables.empty()) variables.reserve(usualVariables);
    variables.push_back(variable);
    if (!index_ && variables.size() > mostSearchedInOrder) {
        index_ = heap::make<Map<Symbol, Variable*>>();
        for (Variable* each : variables) {
            if (each->name) (*index_)[each->name] = each;
        }
    } else if (index_ && name) {
        (*index_)[name] = variable;
    }
    if (name) name.facts().declared = true;
    if (name[1] == '*') name.facts().declaredDynamic = true;
    return variable;
}

Variable* Scope::findOwn(Symbol name) const {
    if (index_) {
        if (!name || !name.facts().declared) return nullptr;
        const auto found = index_->find(name);
        return found == index_->end() ? nullptr : found->second;
    }
    for (auto each = variables.rbegin(); each != variables.rend(); ++each) {
        if ((*each)->name == name) return *each;
    }
    return nullptr;
}

Variable* Scope::find(Symbol name) const {
    for (const Scope* scope = this; scope; scope = scope->parent) {
        if (Variable* variable = scope->findOwn(name)) return variable->resolved();
    }
    return nullptr;
}

}  // namespace kiln
