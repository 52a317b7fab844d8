// Reaching the elements of an array of fixed dimensions.
#include <algorithm>

#include "builtins/listing.h"
#include "object/instance.h"
#include "object/str.h"

namespace kiln {

namespace {

Result<Values> dimensionsOf(Value array) {
    const List* dimensions =
        array.is(Kind::Array) ? getAttribute(array, SYM("$!dimensions")).to<List>() : nullptr;
    if (!dimensions) return raiseMessage("This is not an array with a shape");
    return Values(dimensions->reified());
}

// Where the element is in the flat storage.
Result<std::size_t> positionOf(Values dimensions, Values indices, std::string_view operation) {
    if (indices.size() != dimensions.size()) {
        return raise(indices.size() > dimensions.size() ? "X::TooManyDimensions" : "X::NotEnoughDimensions",
                     {{"operation", operation},
                      {"got-dimensions", countOf(indices.size())},
                      {"needed-dimensions", countOf(dimensions.size())}});
    }
    std::size_t position = 0;
    for (std::size_t level = 0; level < indices.size(); ++level) {
        const std::int64_t index = TRY(toInt64(indices[level]));
        const std::int64_t size = TRY(toInt64(dimensions[level]));
        if (index < 0 || index >= size)
            return raiseMessage(cat("Index ", index, " for dimension ", level + 1,
                                    " out of range (must be 0..", size - 1, ")"));
        position = position * size + index;
    }
    return position;
}

}  // namespace

METHOD(Shaped, "method AT-POS(Shaped:D $self: |)", Value self, Args args, Need need) {
    const Values dimensions = TRY(dimensionsOf(self));
    if (args.size() > 0 && args.size() < dimensions.size())
        return construct("ShapedView", Details{{"array", self}, {"path", List::of(args.positional())}});
    return self.as<List>()->at(TRY(positionOf(dimensions, args.positional(), "access")), need);
}

METHOD(Shaped, "method ASSIGN-POS(Shaped:D $self: |)", Value self, Args args, Need need) {
    const Values indices = args.positional().first(std::max<std::size_t>(args.size(), 1) - 1);
    const std::size_t position = TRY(positionOf(TRY(dimensionsOf(self)), indices, "assign to"));
    TRY(self.as<List>()->assignAt(position, TRY(fetch(args[indices.size()]))));
    return self.as<List>()->at(position, need);
}

METHOD(Shaped, "method !position(Shaped:D $self: Str:D $operation, |)", Value self, Str* operation,
       Args args) {
    return countOf(TRY(positionOf(TRY(dimensionsOf(self)), args.positional(), operation->utf8())));
}

// Gives the array exactly this many elements, all missing; a native one has zeros instead.
SUB("my sub clear-array(Positional:D $array, Int:D $count)", List* array, std::int64_t count) {
    if (!array || !array->spec) return raiseMessage("Only an array can be given a shape");
    if (count < 0 || static_cast<std::size_t>(count) > List::maxSize) return raiseListTooLong();
    array->storage = &List::noStorage;
    array->pending = nullptr;
    array->resize(count);
    if (array->isNative()) std::ranges::fill(array->reified(), array->spec->fallback);
    return array;
}

// Removes an element without making the array shorter.
SUB("my sub clear-element(Array:D $array, Int:D $index)", List* array, std::int64_t index) {
    const Value removed = TRY(array->at(index));
    if (const std::span<Value> slots = array->reified(); static_cast<std::size_t>(index) < slots.size())
        slots[index] = Value();
    return itemize(removed);
}

}  // namespace kiln
