// Tasks that can give up their thread while they wait, and go on later on any other.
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

    // The body handles its own exceptions.
    void run() {
        MarkerFrame marker(Frame::Marker::Catching);
        base = &marker;
        static_cast<void>(callValue(body, {}, Need::Sink));
    }

    Value body;
    Fiber fiber;
    Frame* base = nullptr;
    Frame* newest = nullptr;
    Gather* gather = nullptr;
    Value onParked;
};

constinit thread_local Task* runningTask = nullptr;

// Runs the task until it ends or parks. Only once it is off this thread may anything wake it.
Value drive(Task* task) {
    Frame* const frame = thread.frame;
    Gather* const gather = std::exchange(thread.gather, task->gather);
    Task* const outer = std::exchange(runningTask, task);
    if (task->base) {
        task->base->caller = frame;
        thread.frame = task->newest;
    }
    const bool ran = task->fiber.resume();
    thread.frame = frame;
    thread.gather = gather;
    runningTask = outer;
    if (!ran) return raiseTooDeep();
    return task->fiber.finished() ? nil() : invoke(task->onParked, heap::make<Opaque>(task));
}

}  // namespace

SUB("my sub run-parkable(&body)", Value body) { return drive(heap::make<Task>(body)); }
SUB("my sub resume-parked(Mu $task)", Opaque* task) { return drive(static_cast<Task*>(task->data)); }
// A Lock belongs to a thread, so a task that holds one must keep its thread.
SUB("my sub can-park()") { return boolean(runningTask && locksHeld == 0); }

// Calls `arrange` with the parked task, and returns when that is resumed.
SUB("my sub park(&arrange)", Value arrange) {
    Task* task = runningTask;
    task->onParked = arrange;
    task->newest = thread.frame;
    task->gather = thread.gather;
    task->fiber.suspend();
    return nil();
}

}  // namespace kiln
