// `use` and its family: pragmas, importing and exporting.
#include <algorithm>

#include "object/hash.h"
#include "object/iterator.h"
#include "object/str.h"
#include "syntax/parser.h"

namespace kiln {

namespace {

Type* packageIn(Type* package, std::string_view name) {
    const Hash::Entry* entry = package->symbols()->find(str(name));
    return entry ? typeOf(fetch(entry->value)) : nullptr;
}

Value boundValue(const Hash::Entry& entry) {
    return entry.value.is(Kind::Bound) ? entry.value.as<Scalar>()->value : entry.value;
}

}  // namespace

// use := ("use" | "no" | "need" | "import") (version | long-name arguments?)
Node* Parser::expectUse(std::string_view verb) {
    if (verb == "use" && sees("v6")) {
        pos_ += 2;
        if (accept(".")) {
            if (peek() < 'c' || peek() > 'e')
                fail("X::Language::Unsupported", {{"version", cat("v6.", peekIdentifier())}});
            scope_->pragmas.revision = peek();
        }
        while (!atEnd() && peek() != ';' && !seesSpace()) ++pos_;
        return constant(nil());
    }

    const Symbol name(scanLongName());
    if (!name[0]) failMalformed(verb);
    while (seesColonPair()) parseColonPair();
    Node* arguments = space() && !atTerminator() ? parseExpression() : nullptr;
    if (applyPragma(name, verb != "no", arguments)) return constant(nil());
    if (verb == "no") failMessage(cat("Don't know how to 'no ", name, "'"));
    if (verb == "import") {
        const Value package = lookupName(name.view());
        if (!package) fail("X::NoSuchSymbol", {{"symbol", name}});
        Vec<Symbol> tags;
        for (const Node* argument : asArguments(arguments)) tags.push_back(argument->name);
        importTags(packageIn(typeOf(package), "EXPORT"), name, tags);
        return constant(nil());
    }
    Unit* module = nullptr;
    check([&]() -> Value { return module = TRY(loadModule(name)), nil(); });
    if (verb == "use") importModule(module, name, arguments);
    // A module that lets itself EVAL passes that on, if it is one of Kiln's own.
    if (const Pragmas& theirs = module->mainline->scope->pragmas; theirs.bundled && theirs.monkeySeeNoEval)
        scope_->pragmas.monkeySeeNoEval = true;
    return constant(nil());
}

Definedness Parser::definednessPragma(Symbol name, bool on, Node* arguments) {
    const Nodes given = asArguments(arguments);
    if (!on) fail("X::Pragma::CannotWhat", {{"what", "no"}, {"name", name}});
    if (given.size() != 1)
        fail(given.empty() ? "X::Pragma::MustOneOf" : "X::Pragma::OnlyOne", {{"name", name}});
    const Symbol smiley = given[0]->name;
    if (!smiley) fail("X::Pragma::UnknownArg", {{"name", name}, {"arg", evaluate(given[0])}});
    if (smiley != SYM("D") && smiley != SYM("U") && smiley != SYM("_"))
        fail("X::InvalidTypeSmiley", {{"name", smiley}});
    return smiley == SYM("D")   ? Definedness::Defined
           : smiley == SYM("U") ? Definedness::Undefined
                                : Definedness::Either;
}

bool Parser::applyPragma(Symbol name, bool on, Node* arguments) {
    // These permit or ask for things that Kiln never forbids or assumes.
    constexpr std::string_view permissions[] = {"MONKEY-GUTS", "nqp", "experimental", "precompilation",
                                                "isms"};
    Pragmas& pragmas = scope_->pragmas;
    if (name == SYM("fatal"))
        pragmas.fatal = on;
    else if (name == SYM("worries"))
        pragmas.worries = on;
    else if (name == SYM("newline") && arguments)
        pragmas.newline = arguments->name == SYM("crlf") ? "\r\n"
                          : arguments->name == SYM("cr") ? "\r"
                                                         : "\n";
    else if (name == SYM("dynamic-scope"))
        pragmas.dynamicNames = arguments ? evaluate(methodCall(arguments, SYM("List"))) : boolean(true);
    else if (name == SYM("soft"))
        pragmas.soft = on;
    else if (name == SYM("variables"))
        pragmas.variables = definednessPragma(name, on, arguments);
    else if (name == SYM("attributes"))
        pragmas.attributes = definednessPragma(name, on, arguments);
    else if (name == SYM("parameters"))
        pragmas.parameters = definednessPragma(name, on, arguments);
    else if (name == SYM("strict"))
        pragmas.strict = on;
    else if (name == SYM("MONKEY-TYPING"))
        pragmas.monkeyTyping = on;
    else if (name == SYM("MONKEY-SEE-NO-EVAL"))
        pragmas.monkeySeeNoEval = on;
    else if (name == SYM("MONKEY"))
        pragmas.monkeyTyping = pragmas.monkeySeeNoEval = on;
    else if (name == SYM("lib") && arguments)
        evaluate(coreCall("&use-lib", {arguments}));
    else
        return std::find(std::begin(permissions), std::end(permissions), name.view()) !=
               std::end(permissions);
    return true;
}

void Parser::importModule(Unit* module, Symbol name, Node* arguments) {
    // The `our` subs that a file declares outside any package come with it.
    for (const Variable* variable : module->mainline->scope->variables) {
        const bool isSub =
            !variable->routines.empty() && !variable->imported && !scope_->findOwn(variable->name);
        const Hash::Entry* entry =
            isSub ? globalPackage()->symbols()->find(Str::fromSymbol(variable->name)) : nullptr;
        if (entry && entry->value.is(Kind::Bound) && entry->value.as<Scalar>()->value == variable->constant)
            importSymbol(variable->name, variable->constant);
    }
    const Scope* exporter = module->mainline->scope;
    Vec<Symbol> tags;
    Nodes positional;
    for (Node* argument : asArguments(arguments)) {
        if (argument->is(NodeKind::Named))
            tags.push_back(argument->name);
        else
            positional.push_back(argument->is(NodeKind::Constant) && argument->value.is(Kind::List)
                                     ? make(NodeKind::Flatten, pos_, {argument})
                                     : argument);
    }
    if (const Variable* declarators = exporter->findOwn(SYM("EXPORTHOW")))
        importDeclarators(typeOf(declarators->constant));
    const Variable* exports = exporter->findOwn(SYM("EXPORT"));
    importTags(exports ? typeOf(exports->constant) : nullptr, name, tags);
    if (const Variable* hook = exporter->findOwn(SYM("&EXPORT"))) {
        const Value symbols = evaluate(call(constant(hook->constant), std::move(positional)));
        if (!symbols.is(Kind::Hash)) failMessage("&EXPORT sub did not return a Map");
        for (const Hash::Entry& entry : symbols.as<Hash>()->entries()) {
            if (!entry.id) continue;
            const Symbol symbol = entry.key.as<Str>()->symbol();
            importSymbol(symbol, symbol[0] == '$' ? boundValue(entry) : fetch(entry.value));
        }
    } else if (!positional.empty()) {
        failMessage(cat("Error while importing from '", name,
                        "': no EXPORT sub, but you provided positional argument in the 'use' statement"));
    }
}

void Parser::importTags(Type* exports, Symbol module, const Vec<Symbol>& asked) {
    Vec<Symbol> tags = asked.empty() ? Vec<Symbol>{SYM("DEFAULT")} : asked;
    tags.push_back(SYM("MANDATORY"));
    for (const Symbol tag : tags) {
        Type* package = exports ? packageIn(exports, tag.view()) : nullptr;
        if (!package && tag != SYM("DEFAULT") && tag != SYM("MANDATORY") && tag != SYM("ALL"))
            fail("X::Import::NoSuchTag", {{"source-package", module}, {"tag", tag}});
        for (const Hash::Entry& entry : package ? package->symbols()->entries() : std::span<Hash::Entry>()) {
            if (entry.id) importSymbol(entry.key.as<Str>()->symbol(), boundValue(entry));
        }
    }
}

void Parser::importSymbol(Symbol name, Value value) {
    if (name.view().find("::") != std::string_view::npos && name[0] != '&')
        return declareSymbol(name.view(), value, Scoping::My);
    const Variable* earlier = scope_->find(name);
    Code* code = value.to<Code>();
    // Multis from several places add up.
    if (const Code* other =
            code && code->isDispatcher() && earlier && earlier->constant && earlier->constant != value
                ? earlier->constant.to<Code>()
                : nullptr;
        other && other->isDispatcher() && (earlier->scope == scope_ || !code->body->block)) {
        Vec<Code*> candidates = other->links->candidates;
        for (Code* candidate : code->links->candidates) {
            if (std::find(candidates.begin(), candidates.end(), candidate) == candidates.end())
                candidates.push_back(candidate);
        }
        value = makeDispatcher(code->name(), code, candidates);
    }
    Variable* variable = scope_->declare(name, value.isContainer() ? Mode::Raw : Mode::Constant);
    variable->imported = true;
    if (value.isContainer()) {
        variable->storage = Variable::Storage::Static;
        variable->cell = heap::make<Cell>(value);
    } else {
        variable->constant = value;
    }
    if (Operator* op = declareOperator(name[0] == '&' ? Symbol(name.view().substr(1)) : name); op && code) {
        const Code* declared = code->isDispatcher() && !code->body->block && !code->links->candidates.empty()
                                   ? code->links->candidates.back()
                                   : code;
        if (const Operator* original =
                declared->body->block ? declared->body->block->declaredOperator : nullptr) {
            op->precedence = original->precedence;
            op->associativity = original->associativity;
        }
    }
}

// Into the unit's EXPORT package and that of every package around.
void Parser::exportSymbol(Symbol name, Value value, Node* written) {
    Vec<Symbol> tags;
    if (written) written->flags &= ~Node::Parenthesized;
    for (const Node* tag : asArguments(written)) {
        if (tag->name) tags.push_back(tag->name);
    }
    if (tags.empty()) tags.push_back(SYM("DEFAULT"));
    tags.push_back(SYM("ALL"));
    Variable* own = unitScope_->findOwn(SYM("EXPORT"));
    if (!own) {
        own = unitScope_->declare(SYM("EXPORT"), Mode::Constant);
        own->constant = Type::make(SYM("EXPORT"), TypeForm::Package)->object;
    }
    Vec<Type*> homes{typeOf(own->constant)};
    for (const Scope* scope = scope_; scope; scope = scope->parent) {
        if (scope->package != globalPackage()) homes.push_back(ensurePackage("EXPORT", scope->package));
    }
    for (Type* home : homes) {
        for (const Symbol tag : tags)
            ensurePackage(tag.view(), home)->symbols()->bind(Str::fromSymbol(name), value);
    }
}

// require := (long-name (":file" value)? | "::(" expression ")" | term) words?
Node* Parser::expectRequire() {
    const bool isName = startsIdentifier(pos_) || sees("::(");
    Node* module = accept("::(") ? expectSemicolonList(")", "indirect name")
                   : isName      ? text(scanLongName())
                                 : parsePrefixed();
    if (!module) failMalformed("require");
    if (isName && module->is(NodeKind::Constant)) {
        // The package can be named from here on, and is filled when the module loads.
        const std::string name = module->value.as<Str>()->utf8();
        if (!lookupName(name)) ensurePackage(name, globalPackage());
    }
    Nodes arguments{module, constant(boolean(!isName))};
    if (seesColonPair()) arguments.push_back(asArguments(parseColonPair())[0]);
    Nodes targets;
    if (Node* symbols = space() && !atTerminator() ? parseExpression(precedence::listPrefix) : nullptr) {
        const Value names = evaluate(
            methodCall(methodCall(symbols, SYM("map"), {routineName(SYM("&prefix:<~>"))}), SYM("eager")));
        for (const Value name : (*collect(names, "import"))->reified()) {
            arguments.push_back(constant(name));
            Variable* variable = scope_->declare(name.as<Str>()->symbol(), Mode::Raw);
            variable->rebound = true;
            targets.push_back(reference(variable));
        }
    }
    return let(coreCall("&require-module", std::move(arguments)), [&](Variable* loaded) {
        const auto item = [&](std::size_t index) {
            return make(NodeKind::Index, pos_,
                        {reference(loaded), constant(Value::smallInt(static_cast<std::int64_t>(index)))});
        };
        Nodes steps;
        for (Node* target : targets)
            steps.push_back(make(NodeKind::Bind, pos_, {target, item(steps.size() + 1)}));
        steps.push_back(item(0));
        return make(NodeKind::Statements, pos_, std::move(steps));
    });
}

}  // namespace kiln
