// A stack of plain data that starts inside its owner and moves to the heap when it outgrows that.
#pragma once

#include <cstring>
#include <span>

#include "base/heap.h"

namespace kiln::regex {

template <class T, std::uint32_t InlineCapacity>
class SmallStack {
public:
    SmallStack() {}  // NOLINT(modernize-use-equals-default): leaves the inline storage uninitialised
    // Takes the other's heap storage, if it has any.
    SmallStack(SmallStack&& other) noexcept : size_(other.size_), capacity_(other.capacity_) {
        if (other.items_ == other.inlineItems())
            std::memcpy(storage_, other.storage_, size_ * sizeof(T));
        else
            items_ = other.items_;
    }

    std::uint32_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    T& operator[](std::size_t index) const { return items_[index]; }
    T& top() const { return items_[size_ - 1]; }
    T* begin() const { return items_; }
    T* end() const { return items_ + size_; }

    [[gnu::always_inline]] void push(const T& item) {
        if (size_ == capacity_) [[unlikely]]
            grow(std::size_t{2} * capacity_);
        items_[size_++] = item;
    }
    void pop() { --size_; }
    void truncate(std::uint32_t size) { size_ = size; }
    // New items are uninitialised.
    void resize(std::uint32_t size) {
        if (size > capacity_) grow(size);
        size_ = size;
    }

private:
    T* inlineItems() { return reinterpret_cast<T*>(storage_); }
    [[gnu::noinline]] void grow(std::size_t capacity) {
        items_ = static_cast<T*>(std::memcpy(heap::makeArray<T>(capacity), items_, size_ * sizeof(T)));
        capacity_ = capacity;
    }

    T* items_ = inlineItems();
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = InlineCapacity;
    alignas(T) char storage_[InlineCapacity * sizeof(T)];
};

}  // namespace kiln::regex
