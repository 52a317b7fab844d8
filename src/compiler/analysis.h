// What must be known of a block before any bytecode is made: which inner blocks run in its frame,
// which variables closures capture, and how much each raw variable's uses need.
#pragma once

#include "syntax/scope.h"

namespace kiln {

// Analyses the block and all inside it, once. Takes place under definitionLock().
void analyze(Block* block);

// The name of the core routine that a Call calls, or null if it calls anything else.
Symbol coreCallee(const Node* call);
// The most that a call's callee can want of the argument with this bit of Demands.
Need argumentNeed(const Node* call, std::uint16_t bit);
// The most that a parameter wants of its argument.
Need parameterNeed(const Parameter* parameter);
bool isIntrinsic(Symbol coreName);

}  // namespace kiln
