// Throwing, and the other ways to leave a frame early.
//
// Handlers run on top of the thrower's stack, before anything unwinds, so that they can resume.
#pragma once

#include "vm/frame.h"

namespace kiln {

// Gives Nil if a handler resumes, which only a resumable throw allows.
Value throwException(Value exception, bool resumable);
// Offers a control exception to CONTROL blocks. Gives Nil if one resumed, null if none took it.
Value offerControl(Value exception);
// Whether any code with a CONTROL block has been compiled.
inline constinit bool controlHandlersExist = false;
Unwinding resumeException(Value exception);
// next, last, redo, succeed or proceed. The payload is a label, a value or null.
Unwinding sendSignal(Signal signal, Value payload);
// Returns from the routine whose frame has this token in the variable.
Unwinding returnFrom(const Variable* variable, Value token, Value result);
// The running frame of the routine that the newest frame's code is written in, or of a wrapper; or null.
Frame* callingRoutine();
// Returns from that routine.
Unwinding returnFromCaller(Value result);
// Where an unwinding frame goes on, or null if it is to be left.
const Instr* landingPoint(Frame* frame);

struct TraceEntry {
    Code* code;
    std::uint32_t offset;
};
using Trace = Vec<TraceEntry>;
// The innermost frames, as an Opaque Trace.
Value captureTrace();

// Calls a loop body from C++. Gives Empty after `next`, and iterationEnd() after `last`.
// Pass Round::First the first time; and if the body has a LAST phaser and has run, call it once more at
// the end, with the same arguments and Round::AfterLast.
Value callLoopBody(Code* body, Args args, Need need, CallMode::Round round = CallMode::Round::Ordinary,
                   Value label = {});
bool hasLastPhaser(const Code* body);

}  // namespace kiln
