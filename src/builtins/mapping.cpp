// map and grep: lazy, and passing on what their consumer needs.
#include "object/iterator.h"
#include "vm/calls.h"
#include "vm/exceptions.h"
#include "vm/native.h"

namespace kiln {

namespace {

// Calls a block for each group of items from a source, until either ends.
class BlockIterator : public Iterator {
public:
    BlockIterator(Iterator* source, Code* block, Demands demands)
        : source_(source), block_(block), itemNeed_(demands.of(Demands::namedBit - 1)) {}
    Result<bool> isLazy() override { return source_ ? source_->isLazy() : false; }

protected:
    Iterator* source_;  // null once it has ended
    Code* block_;
    Need itemNeed_;
};

class MapIterator final : public BlockIterator {
public:
    using BlockIterator::BlockIterator;

    Value pull(Need need) override {
        while (true) {
            if (slip_) {
                const Value item = TRY(slip_->pull(need));
                if (item != iterationEnd()) return item;
                slip_ = nullptr;
            }
            const Value result = TRY(step(need));
            const Value bare = result.is(Kind::Scalar) ? result.as<Scalar>()->value : result;
            if (!isSlip(bare)) return result;
            if (bare != emptySlip()) slip_ = iterateList(bare.as<List>());
        }
    }

    Value sinkAll() override {
        for (Value result; (result = TRY(step(Need::Sink))) != iterationEnd();) TRY(sink(result));
        return nil();
    }

private:
    Value step(Need need) {
        const std::uint32_t width =
            block_->signature()->count == Signature::unlimited ? 1 : std::max(block_->signature()->count, 1U);
        Value one;
        Value* items = width == 1 ? &one : heap::makeArray<Value>(width);
        std::size_t count = 0;
        while (source_ && count < width) {
            if ((items[count] = TRY(source_->pull(itemNeed_))) == iterationEnd())
                source_ = nullptr;
            else
                ++count;
        }
        const Value result = count > 0 ? TRY(callLoopBody(block_, Args(items, count), need)) : iterationEnd();
        if (result == iterationEnd()) source_ = nullptr;
        return result;
    }

    Iterator* slip_ = nullptr;
};

}  // namespace

METHOD(Any, "multi method map(Any $self: Code:D $block)", Value self, Code* block) {
    return Seq::make(heap::make<MapIterator>(TRY(iterate(self)), block, TRY(demandsOf(block))));
}

}  // namespace kiln
