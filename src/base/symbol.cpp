#include "base/symbol.h"

#include <mutex>

#include "base/hashing.h"
#include "base/heap.h"

namespace kiln {

Symbol::Symbol(std::string_view spelling) {
    static constinit std::mutex lock;
    // The hash is here too, so that probing and growing touch no entry.
    struct Slot {
        Entry* entry;
        std::uint32_t hash;
    };
    static constinit Slot* table = nullptr;
    static constinit std::size_t capacity = 0;
    static constinit std::size_t count = 0;

    const std::uint32_t hash = hashBytes(spelling.data(), spelling.size());
    const std::lock_guard guard(lock);
    if (2 * count >= capacity) {
        const std::size_t larger = capacity ? 4 * capacity : 256;
        auto* grown = heap::makeArray<Slot>(larger);
        for (std::size_t i = 0; i < capacity; ++i) {
            if (!table[i].entry) continue;
            std::size_t at = table[i].hash & (larger - 1);
            while (grown[at].entry) at = (at + 1) & (larger - 1);
            grown[at] = table[i];
        }
        table = grown;
        capacity = larger;
    }
    std::size_t at = hash & (capacity - 1);
    for (; table[at].entry; at = (at + 1) & (capacity - 1)) {
        entry_ = table[at].entry;
        if (table[at].hash == hash && view() == spelling) return;
    }
    entry_ = static_cast<Entry*>(heap::allocate(sizeof(Entry) + spelling.size() + 1));
    table[at] = {entry_, hash};
    entry_->hash = hash;
    entry_->size = static_cast<std::uint32_t>(spelling.size());
    spelling.copy(entry_->spelling, spelling.size());
    ++count;
}

}  // namespace kiln
