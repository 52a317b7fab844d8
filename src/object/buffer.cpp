#include "object/buffer.h"

#include <algorithm>
#include <cstring>

#include "object/integer.h"
#include "object/type.h"

namespace kiln {

static_assert(std::endian::native == std::endian::little);

constinit Buffer::Storage Buffer::noStorage{};

Buffer::Buffer(const Type* type) : ExtensibleOf(type->id) {
    const Type* blob = typeOf(CORE("Blob"));
    isMutable = !type->isa(blob) || type->isa(typeOf(CORE("Buf")));
    if (!type->isa(blob)) width = sizeof(char32_t);
    for (const Type* each : type->ancestors) {
        if (each->base != blob || each->arguments.empty()) continue;
        const Type* element = typeOf(each->arguments[0]);
        width = element->nativeBits ? std::max(element->nativeBits / 8, 1) : sizeof(std::uint64_t);
        isSigned = element->native != Native::Uint;
    }
}

std::uint64_t Buffer::bitsAt(std::size_t index) const {
    const std::span<char> all = bytes();
    if (index >= all.size() >> std::countr_zero(width)) return 0;
    if (width == 1 && !isSigned) return static_cast<unsigned char>(all[index]);
    std::uint64_t bits = 0;
    std::memcpy(&bits, &all[index * width], width);
    const int unused = 64 - 8 * width;
    return isSigned ? static_cast<std::int64_t>(bits << unused) >> unused : bits;
}

Value Buffer::at(std::size_t index) const {
    if (index >= size()) return {};
    const std::uint64_t bits = bitsAt(index);
    return isSigned || bits <= Value::largestInt ? makeInt(static_cast<std::int64_t>(bits))
                                                 : makeWideInt(bits);
}

void Buffer::set(std::size_t index, std::uint64_t bits) {
    const std::span<char> all = bytes();
    if (index >= all.size() >> std::countr_zero(width)) return;
    if (width == 1)
        all[index] = static_cast<char>(bits);
    else
        std::memcpy(&all[index * width], &bits, width);
}

Buffer::Storage* Buffer::reallocate(std::size_t before, std::size_t after) {
    const std::string_view old = view();
    const std::size_t capacity = before + old.size() + after;
    auto* fresh =
        new (heap::allocateBytes(sizeof(Storage) + capacity)) Storage{before, before + old.size(), capacity};
    old.copy(fresh->bytes + before, old.size());
    return storage_ = fresh;
}

char* Buffer::extend(std::size_t count) {
    Storage* held = storage_;
    std::size_t last = held->last;
    while (count > held->capacity - last) {
        const std::size_t used = bytes().size();
        held = reallocate(0, used ? count + used / 2 + 16 : count);
        last = held->last;
    }
    held->last = last + count;
    return held->bytes + last;
}

void Buffer::prepend(std::string_view more) {
    Storage* held = storage_;
    std::size_t first = held->first;
    while (more.size() > first) {
        const std::size_t room = bytes().size() / 2 + 16;
        held = reallocate(more.size() + room, room);
        first = held->first;
    }
    more.copy(held->bytes + first - more.size(), more.size());
    held->first = first - more.size();
}

void Buffer::removeFirst(std::size_t count) {
    Storage* held = storage_;
    held->first = std::min(held->first + count, +held->last);
}

void Buffer::resize(std::size_t count) {
    const std::size_t used = bytes().size();
    if (count > used) return static_cast<void>(std::memset(extend(count - used), 0, count - used));
    Storage* held = storage_;
    held->last = std::min(held->first + count, held->capacity);
}

Buffer* Buffer::with(std::string_view contents) const {
    auto* other = heap::make<Buffer>(*this);
    other->addedSlots = nullptr;
    other->storage_ = &noStorage;
    other->append(contents);
    return other;
}

Result<Buffer*> makeBuffer(Value type) {
    if (const auto* model = type.to<Buffer>()) return model->with({});
    Type* named = typeOf(type)->nominal();
    return heap::make<Buffer>(named->isRole() ? TRY(punOf(named)) : named);
}

Buffer* makeBuf(std::string_view bytes) {
    static constinit const Buffer* model = nullptr;
    if (!model) model = *makeBuffer(CORE("buf8"));
    return model->with(bytes);
}

Result<std::string_view> bytesOf(Value blob) {
    if (const auto* buffer = blob.to<Buffer>()) return buffer->view();
    return raise("X::TypeCheck", {{"operation", "reading bytes"}, {"got", blob}, {"expected", CORE("Blob")}});
}

Unwinding raiseBufferTooLong() {
    return raiseMessage(cat("A buffer cannot hold more than ", Buffer::maxBytes, " bytes"));
}

}  // namespace kiln
