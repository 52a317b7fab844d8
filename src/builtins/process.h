// The running program: how it was started, and how it ends.
#pragma once

#include "object/value.h"

namespace kiln {

struct Invocation {
    std::string_view name;  // the program's file, "-e" or "-"
    std::span<char*> arguments;
};
Invocation& programInvocation();

// Prints any exception that the action throws, and says whether it ran without one.
bool runReportingErrors(const std::function<Value()>& action);
// Runs the END phasers, flushes output and ends the process.
[[noreturn]] void exitProcess(int status);

}  // namespace kiln
