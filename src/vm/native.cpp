#include "vm/native.h"

#include "base/fiber.h"
#include "object/type.h"
#include "syntax/ast.h"
#include "vm/binder.h"
#include "vm/calls.h"

// NOLINTNEXTLINE: the linker's names for the bounds of the section
extern "C" const kiln::NativeRoutine __start_kiln_natives[], __stop_kiln_natives[];

namespace kiln {

namespace {

constexpr std::size_t mostParameters = 16;

Value run(const Code* code, Value* bound, Args args, Need need) {
    const Value result = static_cast<const NativeRoutine*>(code->body->native)->call(bound, args, need);
    return result.isUnwinding() ? result : adapt(result, need);
}

Value callNative(Code* code, Args args, CallMode mode) {
    if (stackIsLow()) [[unlikely]]
        return callOnNewStack(code, args, mode);
    Value bound[mostParameters];
    if (const Value rejected = bindArguments(code, args, mode, bound)) return rejected;
    Value* value = bound;
    for (const Parameter* parameter : code->signature()->parameters) {
        const Value given = *value;
        if (!given && parameter->defaultValue) *value = parameter->defaultValue->value;
        if (given && parameter->refinement) *value = TRY(conformTo(parameter->refinement, TRY(fetch(given))));
        if (given && parameter->refinement && *value != Value::noMatch() && isa(*value, TypeId::Failure))
            return *value;
        if (*value == Value::noMatch())
            return rejectArguments(code, args, mode, {BindFailure::Reason::Constraint, parameter, given});
        ++value;
    }
    return mode.attempt == CallMode::Attempt::Probe ? boolean(true) : run(code, bound, args, mode.need);
}

// For signatures whose parameters are positional up to some point, and optional from there.
Value callSimpleNative(Code* code, Args args, CallMode mode) {
    const Signature* signature = code->signature();
    const std::size_t count = signature->parameters.size();
    if (args.shape.names || args.size() < signature->arity || args.size() > signature->count ||
        mode.attempt == CallMode::Attempt::Probe || stackIsLow()) [[unlikely]]
        return callNative(code, args, mode);
    union Uninitialized {
        Uninitialized() {}  // NOLINT
        Value bound[mostParameters];
    } values;
    for (std::size_t i = 0; i < count; ++i) {
        Parameter* parameter = signature->parameters[i];
        if (i >= args.size() || !parameter->isPositional()) {
            values.bound[i] = parameter->defaultValue ? parameter->defaultValue->value : Value();
            continue;
        }
        const Value value = values.bound[i] = TRY(bindParameter(parameter, args[i]));
        if (value == Value::noMatch() ||
            (parameter->refinement && !(parameter->refinement->form == TypeForm::Coercion &&
                                        value.isExactly(parameter->refinement->base->id)))) [[unlikely]]
            return callNative(code, args, mode);
    }
    return run(code, values.bound, args, mode.need);
}

}  // namespace

std::span<const NativeRoutine> nativeRoutines() { return {__start_kiln_natives, __stop_kiln_natives}; }

void attachNative(Code* code, const NativeRoutine* routine) {
    Body* body = code->body;
    bool simple = true;
    for (Parameter* parameter : body->signature->parameters) {
        const bool builds = parameter->slurp != Parameter::Slurp::None &&
                            (parameter->slurp != Parameter::Slurp::Capture || parameter->name);
        simple = simple && !builds && parameter->passing != Parameter::Passing::ReadWrite &&
                 (!parameter->isNamed() || parameter->optional);
        // A negative default is parsed as a call.
        if (Node* given = parameter->defaultValue; given && given->is(NodeKind::Call))
            given->value = Value::smallInt(-given->child(1)->value.asSmallInt());
    }
    body->block = nullptr;
    body->native = routine;
    body->demands = demandsOf(body->signature, true, false);
    code->entry = body->entry = simple ? callSimpleNative : callNative;
    code->wants() = body->demands.items;
}

}  // namespace kiln
