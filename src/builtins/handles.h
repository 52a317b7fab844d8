// What an open IO::Handle holds, and writing through one.
#pragma once

#include "object/str.h"
#include "os/stream.h"

namespace kiln {

// The stream inside a value that streamObject() made; null for any other value.
os::Stream* streamIn(Value value);
// Its descriptor, or -1, without waiting for a thread that is reading it.
int descriptorOf(Value stream);
Value streamObject(os::Stream* stream);

// Whether this is an IO::Handle of that very class, whose methods need not be looked up.
bool isPlainHandle(Value value);
// Prints text to an IO::Handle, and then its `nl-out` if asked to.
Value writeText(Value handle, const char* action, std::string& utf8, bool endsLine);
Unwinding raiseWriteFailed();

}  // namespace kiln
