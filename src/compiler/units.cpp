#include "compiler/units.h"

#include "compiler/analysis.h"
#include "compiler/core_index.h"
#include "compiler/generator.h"
#include "object/str.h"
#include "object/type.h"
#include "os/files.h"
#include "vm/binder.h"
#include "vm/calls.h"

namespace kiln {

namespace {

Vec<Code*>& endPhasers() {
    static auto* phasers = heap::make<Vec<Code*>>();
    return *phasers;
}

Source* readSource(const std::string& path) {
    const std::optional<std::string> text = os::readFile(path);
    return text ? Source::fromFile(Symbol(path), *text) : nullptr;
}

Source* findFile(Symbol name) {
    for (const std::string& folder : modulePaths()) {
        if (Source* source = readSource(cat(folder, "/", name))) return source;
    }
    return readSource(name.string());
}

// Null if there is no such module.
Result<Source*> findModule(Symbol name) {
    std::string relative = name.string();
    for (std::size_t at = 0; (at = relative.find("::")) != std::string::npos;) relative.replace(at, 2, "/");
    for (const std::string& folder : modulePaths()) {
        if (const std::optional<std::string> meta = os::readFile(folder + "/META6.json")) {
            const std::string_view json = Source::make({}, *meta)->text;
            const Value file = TRY(invoke(CORE("&provided-file"), str(json), str(folder + "/META6.json"),
                                          Str::fromSymbol(name)));
            const std::string path = file.is(Kind::Str) ? cat(folder, "/", file.as<Str>()->utf8()) : "";
            if (Source* source = readSource(path)) return source;
        }
        for (const char* ending : {".rakumod", ".pm6", ".pm"}) {
            const std::string path = cat(folder, "/", relative, ending);
            if (Source* source = readSource(path)) return source;
        }
    }
    const std::span<const CoreEntry> bundled = findCoreEntries("lib", name.view());
    return bundled.empty() ? nullptr
                           : heap::make<Source>(Source{Symbol(bundled[0].file), bundled[0].text, 1, true});
}

}  // namespace

Code* codeFor(Block* block) {
    if (block->code) return block->code;
    auto* body = heap::make<Body>();
    body->signature = block->signature;
    body->package = block->scope->package;
    body->block = block;
    body->entry = firstCall;
    body->core = block->scope->pragmas.core;
    block->code = block->signature->code = heap::make<Code>(block->type, firstCall, body);
    block->code->wants() = Demands::all;
    return block->code;
}

Cell* prototypeCell(Variable* variable) {
    if (variable->cell) return variable->cell;
    const bool aggregate = variable->mode == Variable::Mode::Bare && variable->spec->isAggregate();
    const Value value = variable->constant ? variable->constant
                        : aggregate        ? newAggregate(variable->spec)
                                           : variable->spec->fallback;
    return variable->cell = heap::make<Cell>(value.isUnwinding() ? any() : value);
}

Value compileBody(Body* body) {
    std::unique_lock guard(definitionLock());
    if (body->bytecode) return nil();
    Block* block = body->block;
    analyze(block);
    Bytecode* bytecode = Generator(block).generate();
    if (!bytecode)
        return guard.unlock(),
               raiseMessage(cat("The block at ", block->source->name, " line ",
                                block->source->lineAt(block->from), " has too many variables or list items"));
    body->demands = block->defers ? Demands{Demands::all, body->core ? std::uint16_t{0} : Demands::all}
                                  : demandsOf(body->signature, body->core, true);
    __atomic_store_n(&body->bytecode, bytecode, __ATOMIC_RELEASE);
    body->entry = interpret;
    return nil();
}

Type* globalPackage() {
    static Type* const package = Type::make(SYM("GLOBAL"), TypeForm::Package);
    return package;
}

Type* processPackage() {
    static Type* const package = Type::make(SYM("PROCESS"), TypeForm::Package);
    return package;
}

Result<Unit*> compileUnit(Source* source, Scope* outer) {
    constexpr std::size_t treeBytesPerSourceByte = 100;
    Scope* scope = Scope::make(outer, outer ? Scope::Kind::Eval : Scope::Kind::Unit, source);
    scope->runsOnce = true;
    scope->pragmas.core = scope->pragmas.fatal = false;
    scope->pragmas.bundled = source->bundled;
    if (!outer) scope->package = globalPackage();
    heap::expect(source->text.size() * treeBytesPerSourceByte);
    return parseUnit(scope);
}

Value runUnit(Unit* unit, Need need) {
    for (Code* phaser : unit->initPhasers) TRY(phaser->call({}));
    unit->mainline->sinksResult = need == Need::Sink;
    return codeFor(unit->mainline)->call({}, need);
}

std::vector<std::string>& modulePaths() {
    static auto* paths = new std::vector<std::string>;
    return *paths;
}

Result<Unit*> loadModule(Symbol name, bool isFile) {
    // A module that is being loaded has a null unit.
    static auto& loaded = *heap::make<Map<Symbol, Unit*>>();
    const std::lock_guard guard(definitionLock());
    if (const auto known = loaded.find(name); known != loaded.end()) {
        if (!known->second)
            return raiseMessage(cat("Circular module loading detected involving module '", name, "'"));
        return known->second;
    }
    Source* source = isFile ? findFile(name) : TRY(findModule(name));
    if (!source) {
        std::string folders;
        for (const std::string& folder : modulePaths()) folders += cat("\n    ", folder);
        return raise("X::CompUnit::UnsatisfiedDependency", {{"specification", name}, {"searched", folders}});
    }
    // A file may be asked for by its path and by its module's name.
    if (const auto known = loaded.find(source->name); known != loaded.end() && known->second)
        return loaded[name] = known->second;
    loaded[name] = nullptr;
    Result<Unit*> unit = compileUnit(source);
    if (unit.isUnwinding() || runUnit(*unit, Need::Sink).isUnwinding())
        return loaded.erase(name), Unwinding{};
    return loaded[name] = loaded[source->name] = *unit;
}

void addEndPhaser(Code* phaser) { endPhasers().push_back(phaser); }

Code* takeEndPhaser() {
    if (endPhasers().empty()) return nullptr;
    Code* phaser = endPhasers().back();
    endPhasers().pop_back();
    return phaser;
}

}  // namespace kiln
