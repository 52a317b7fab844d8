// Entering Raku code: closures, frames, and handing arguments over.
#pragma once

#include "vm/frame.h"

namespace kiln {

// The entry of code that has not been called yet. It compiles the body and picks the real entry.
Value firstCall(Code* code, Args args, CallMode mode);
Value interpret(Code* code, Args args, CallMode mode);
// Runs a frame from an instruction until it returns or is unwound.
Value execute(Frame* frame, const Instr* pc);
// What a frame gives its caller once unwinding has reached it: it goes on, returns or passes that on.
Value continueUnwinding(Frame* frame);
// Fills the parameter registers. Gives null on success, and otherwise the result of the call.
Value bindArguments(Code* code, Args args, CallMode mode, Value* registers);
Value callOnNewStack(Code* code, Args args, CallMode mode);

Code* makeClosure(Frame& frame, const ClosureSite* site);
// What the code wants of its arguments. This compiles it.
Result<Demands> demandsOf(Code* code);
// Replaces argument values by the items or containers that the callee wants.
Value supplyPlaces(Frame& frame, const CallSite* site, Code* callee, Value* arguments);

}  // namespace kiln
