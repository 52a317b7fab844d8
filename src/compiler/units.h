// Compiling and running whole units: programs, modules and EVALs.
#pragma once

#include <string>
#include <vector>

#include "syntax/host.h"

namespace kiln {

// The outer scope is null for a file, and a frozen scope for an EVAL.
Result<Unit*> compileUnit(Source* source, Scope* outer = nullptr);
Value runUnit(Unit* unit, Need need);
// Folders to look in for modules; the first is searched first.
std::vector<std::string>& modulePaths();
// Removes and gives the END phaser to run next, or null.
Code* takeEndPhaser();

}  // namespace kiln
