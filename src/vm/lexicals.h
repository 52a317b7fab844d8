// Finding variables by name in running frames: dynamic variables, a caller's `$/`, and EVAL's view.
#pragma once

#include "vm/frame.h"

namespace kiln {

// Null if neither a frame nor the process has the variable.
Value findDynamic(Symbol name, Need need);
// Likewise, but without making a process variable that nothing has asked for yet.
Value findExistingDynamic(Symbol name, Need need);
// Like findDynamic(), but a missing one is a Failure.
Value readDynamic(Symbol name, Need need);
Value bindDynamic(Symbol name, Value value);
// The dynamic variables that are visible now, for code that will run later or on another thread. Of
// the core library's own, only `$*CWD` is among them. Nil if there are none.
Value captureDynamics();
Value callWithDynamics(Value captured, Value code);
// The stash of PROCESS, whose keys have no twigil.
Hash* processSymbols();

// The newest frame of the program's own code, after skipping so many; or null.
Frame* userFrame(std::size_t skip = 0);
// The slot of `$/` or `$!` as the program's code sees it, or null if that code never mentions it.
Value* callerVariable(Symbol name);
// Likewise for the newest frame, even if it is the core library's.
Value* ownVariable(Symbol name);

Scope* scopeAt(const Frame* frame);
// A copy of the scope and those around it in which every variable is Static or Constant, and is the
// one that the frame sees now. It stays valid after the frame is gone.
Scope* freezeScope(Frame* frame, Scope* scope);
// The value of a variable of a frozen scope.
Value readFrozen(Variable* variable, Need need);

}  // namespace kiln
