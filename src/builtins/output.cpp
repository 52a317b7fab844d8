// say, put, print and note. While the program leaves `$*OUT` alone, they write without a handle.
#include <algorithm>
#include <cerrno>
#include <cstring>

#include "object/hash.h"
#include "object/str.h"
#include "object/type.h"
#include "os/files.h"
#include "vm/lexicals.h"
#include "vm/native.h"

namespace kiln {

namespace {

enum class Stream : std::uint8_t { Output, Error };

// Null while nothing has asked for the handle or replaced it.
Value handleFor(Stream stream) {
    const Symbol name = stream == Stream::Output ? SYM("$*OUT") : SYM("$*ERR");
    return findExistingDynamic(name, Need::Value);
}

Value write(Stream stream, Args args, Result<Str*> (*describe)(Value), bool endsLine) {
    std::string bytes;
    for (const Value each : args.positional()) {
        const Junction* junction = describe == gistOf ? nullptr : TRY(fetch(each)).to<Junction>();
        if (junction)
            return TRY(junction->thread([&](Value state) {
                       const Args threaded = args.copy();
                       *std::find(threaded.values, threaded.values + threaded.size(), each) = state;
                       return write(stream, threaded, describe, endsLine);
                   })),
                   boolean(true);
        TRY(describe(each))->appendUtf8To(bytes);
    }
    if (const Value handle = TRY(handleFor(stream)))
        return send(handle,
                    endsLine && handle.to<Extensible>() && typeOf(handle)->name == SYM("IO::Handle")
                        ? SYM("put")
                        : SYM("print"),
                    str(endsLine && typeOf(handle)->name != SYM("IO::Handle") ? bytes + '\n' : bytes));
    if (endsLine) bytes += '\n';
    if (stream == Stream::Output ? os::writeOutput(bytes) : os::writeError(bytes)) return boolean(true);
    return raiseMessage(cat("Failed to write bytes to filehandle: ", std::strerror(errno)));
}

}  // namespace

SUB("sub say(|)", Args args) { return write(Stream::Output, args, gistOf, true); }
SUB("sub put(|)", Args args) { return write(Stream::Output, args, toStr, true); }
SUB("sub print(|)", Args args) { return write(Stream::Output, args, toStr, false); }

SUB("sub note(|)", Args args) {
    Value noted = str("Noted");
    return write(Stream::Error, args.size() > 0 ? args : Args(&noted, 1), gistOf, true);
}

}  // namespace kiln
