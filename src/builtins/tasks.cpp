// Coroutines: tasks that give up their thread while they wait, and supplies that are held up.
#include "builtins/tasks.h"

#include "base/fiber.h"
#include "vm/frame.h"
#include "vm/native.h"

namespace kiln {

constinit thread_local std::size_t locksHeld = 0;

namespace {

struct Task {
    explicit Task(Value code)
        : body(code), fiber([](void* self) { static_cast<Task*>(self)->run(); }, this) {}

    void run() {
        // It inherits nothing, and is there to be linked to whichever frame resumes the task.
        MarkerFrame marker(Frame::Marker::Inheriting);
        base = &marker;
        outcome = callValue(body, {}, Need::Sink);
    }

    // Runs it until it ends or pauses.
    Value resume() {
        Frame* const frame = thread.frame;
        Gather* const outer = base ? std::exchange(thread.gather, gather) : thread.gather;
        if (base) {
            base->caller = frame;
            thread.frame = newest;
        }
        const bool ran = fiber.resume();
        thread.frame = frame;
        thread.gather = outer;
        return !ran ? Value(raiseTooDeep()) : outcome.isUnwinding() ? outcome : boolean(fiber.finished());
    }

    // Called from within it, at any depth.
    void pause() {
        newest = thread.frame;
        gather = thread.gather;
        fiber.suspend();
    }

    Value body;
    Value outcome;
    Fiber fiber;
    Frame* base = nullptr;
    Frame* newest = nullptr;
    Gather* gather = nullptr;
    Value onParked;
};

constinit thread_local Task* runningTask = nullptr;

Task* taskIn(const Opaque* handle) { return static_cast<Task*>(handle->data); }

// Only once a task is off this thread may anything wake it.
Value drive(Task* task) {
    Task* const outer = std::exchange(runningTask, task);
    const Value finished = task->resume();
    runningTask = outer;
    return finished == boolean(false) ? invoke(task->onParked, heap::make<Opaque>(task)) : finished;
}

}  // namespace

SUB("my sub run-parkable(&body)", Value body) { return drive(heap::make<Task>(body)); }
SUB("my sub resume-parked(Mu $task)", Opaque* task) { return drive(taskIn(task)); }
// A Lock belongs to a thread, so a task that holds one must keep its thread.
SUB("my sub can-park()") { return boolean(runningTask && locksHeld == 0); }

// Calls `arrange` with the parked task, and returns when that is resumed.
SUB("my sub park(&arrange)", Value arrange) {
    Task* task = runningTask;
    task->onParked = arrange;
    task->pause();
    return nil();
}

SUB("my sub make-coroutine(&body)", Value body) { return heap::make<Opaque>(heap::make<Task>(body)); }
// Says whether it has ended.
SUB("my sub resume-coroutine(Mu $coroutine)", Opaque* coroutine) { return taskIn(coroutine)->resume(); }
SUB("my sub pause-coroutine(Mu $coroutine)", Opaque* coroutine) { return taskIn(coroutine)->pause(), nil(); }

}  // namespace kiln
