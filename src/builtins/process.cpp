#include "builtins/process.h"

#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "compiler/units.h"
#include "object/instance.h"
#include "object/list.h"
#include "object/str.h"
#include "os/files.h"
#include "vm/native.h"

namespace kiln {

Invocation& programInvocation() {
    static constinit Invocation invocation;
    return invocation;
}

bool runReportingErrors(const std::function<Value()>& action) {
    Value exception;
    if (!catching(action, exception).isUnwinding() && !exception) return true;
    for (int attempt = 0; exception && attempt < 3; ++attempt) {
        const Value thrown = std::exchange(exception, Value());
        catching([thrown]() -> Value { return boolean(os::writeError(TRY(gistOf(thrown))->utf8() + "\n")); },
                 exception);
        if (exception)
            os::writeError(cat("Died with ", typeOf(thrown)->name, ", which could not be described:\n"));
    }
    return false;
}

void exitProcess(int status) {
    while (Code* phaser = takeEndPhaser()) {
        if (!runReportingErrors([phaser] { return phaser->call({}, Need::Sink); })) status = 1;
    }
    if (!os::flushOutput() && errno != EPIPE) {
        os::writeError(cat("Failed to write to standard output: ", std::strerror(errno), "\n"));
        status = 1;
    }
    _exit(status);
}

SUB("sub exit(Int() $status = 0)", std::int64_t status) { exitProcess(static_cast<int>(status & 0xFF)); }

SUB("sub dynamic:<$*PROGRAM-NAME>()") { return str(programInvocation().name); }

SUB("sub dynamic:<@*ARGS>()") {
    List* arguments = List::makeArray();
    for (const char* argument : programInvocation().arguments) arguments->append(str(argument));
    return arguments;
}

}  // namespace kiln
