// EVAL, and looking names up at run time.
#include <atomic>

#include "compiler/units.h"
#include "object/hash.h"
#include "object/str.h"
#include "object/type.h"
#include "vm/lexicals.h"
#include "vm/native.h"

namespace kiln {

namespace {

Scope* scopeIn(const Opaque* context) { return static_cast<Scope*>(context->data); }

}  // namespace

// A context is a frozen scope.
SUB("sub evaluate-in(Str:D $code, Mu $context, Str $filename)", Str* code, Opaque* context, Str* filename,
    Need need) {
    static constinit std::atomic<std::int64_t> count = 0;
    Source* source =
        Source::make(filename ? filename->symbol() : Symbol(cat("EVAL_", count++)), code->utf8());
    return runUnit(TRY(compileUnit(source, context ? scopeIn(context) : nullptr)),
                   need == Need::Sink ? Need::Item : need);
}

// The context of the program's own code so many frames up, or Nil.
SUB("sub caller-context(Int $levels)", std::int64_t levels) {
    Frame* frame = userFrame(levels);
    return frame ? heap::make<Opaque>(freezeScope(frame, scopeAt(frame))) : nil();
}

SUB("sub outer-context(Mu:D $context)", Opaque* context) {
    return scopeIn(context)->parent ? heap::make<Opaque>(scopeIn(context)->parent) : nil();
}
SUB("sub context-package(Mu:D $context)", Opaque* context) { return scopeIn(context)->package->object; }

// The names that the context's own scope declares.
SUB("sub context-symbols(Mu:D $context)", Opaque* context) {
    Hash* symbols = Hash::make(nullptr);
    for (Variable* variable : scopeIn(context)->variables)
        symbols->bind(Str::fromSymbol(variable->name), TRY(readFrozen(variable, Need::Container)));
    return symbols;
}

// IterationEnd if there is no such name.
SUB("sub core-symbol(Str:D $name)", Str* name) {
    const Value value = lookupCore(name->symbol());
    return value ? value : iterationEnd();
}

SUB("sub dynamic-variable(Str:D $name)", Str* name, Need need) { return readDynamic(name->symbol(), need); }
SUB("sub add-module-path(Str:D $folder)", Str* folder) {
    return modulePaths().insert(modulePaths().begin(), folder->utf8()), nil();
}
SUB("sub load-module(Str:D $name)", Str* name) { return TRY(loadModule(name->symbol())), nil(); }

}  // namespace kiln
