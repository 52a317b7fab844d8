#include "vm/gather.h"

#include "base/fiber.h"
#include "vm/exceptions.h"

namespace kiln {

struct Gather final : Iterator {
    explicit Gather(Code* code)
        : body(code), fiber([](void* self) { static_cast<Gather*>(self)->runBody(); }, this) {}

    void runBody() {
        MarkerFrame marker(Frame::Marker::Gather);
        base = &marker;
        outcome = callLoopBody(std::exchange(body, nullptr), {}, Need::Sink);
        base = nullptr;
    }

    Value pull(Need need) override {
        while (!slip || (item = TRY(slip->pull(need))) == iterationEnd()) {
            slip = nullptr;
            if (!body && !base) return iterationEnd();
            if (running) return raiseMessage("A gather cannot read its own result while it is making it");
            Frame* consumer = thread.frame;
            Gather* outer = std::exchange(thread.gather, this);
            if (base) {
                base->caller = consumer;
                thread.frame = suspended;
            }
            running = true;
            const bool ran = fiber.resume();
            running = false;
            thread.frame = consumer;
            thread.gather = outer;
            if (!ran) return raiseTooDeep();
            if (fiber.finished()) return outcome.isUnwinding() ? outcome : iterationEnd();
            if (!isSlip(item)) break;
            slip = iterateList(item.as<List>());
        }
        return adapt(std::exchange(item, Value()), need);
    }

    Value drainInto(List* list) override {
        if (!body) return Iterator::drainInto(list);
        target = list;
        Gather* outer = std::exchange(thread.gather, this);
        running = true;
        runBody();
        running = false;
        thread.gather = outer;
        target = nullptr;
        return outcome.isUnwinding() ? outcome : list;
    }

    Code* body;  // null once it has started
    Fiber fiber;
    Frame* base = nullptr;
    Frame* suspended = nullptr;
    List* target = nullptr;
    Iterator* slip = nullptr;
    Value item;
    Value outcome;
    bool running = false;
};

Iterator* gather(Code* body) { return heap::make<Gather>(body); }

Value take(Value item) {
    if (controlHandlersExist) {
        if (const Value handled = offerControl(TRY(construct("CX::Take", {}))))
            return handled.isUnwinding() ? handled : item;
    }
    Gather* current = thread.gather;
    if (!current) return raise("X::ControlFlow", {{"illegal", "take"}, {"enclosing", "gather"}});
    if (item.is(Kind::Scalar) && isSlip(item.as<Scalar>()->value)) item = item.as<Scalar>()->value;
    if (List* target = current->target) {
        if (isSlip(item))
            TRY(iterateList(item.as<List>())->drainInto(target));
        else
            target->append(target->spec ? TRY(conform(target->spec, TRY(fetch(item)))) : item);
        return item;
    }
    current->item = item;
    current->suspended = thread.frame;
    current->fiber.suspend();
    return item;
}

}  // namespace kiln
