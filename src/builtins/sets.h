// Sets, bags and mixes, which share one form: a table from each element's identity to its weight.
#pragma once

#include "object/hash.h"

namespace kiln {

// What a weight can be: True, a positive Int, or any real but zero. Each holds those before it.
enum class Weighting : std::uint8_t { Set, Bag, Mix };

struct Weighted {
    Hash* table = nullptr;  // null if the value is not a set, bag or mix
    Weighting weighting = Weighting::Set;
    bool changeable = false;
};

Weighted weightedOf(Value value);
// Set, SetHash, Bag and so on.
Type* weightedClass(Weighting weighting, bool changeable);
Value makeWeighted(Type* type, Hash* table);
// The table of what `value.Set`, `.Bag` or `.Mix` would give. It may be the value's own.
Result<Hash*> tableFor(Value value, Weighting weighting);
// Removes the element if that weight means absence.
void setWeight(Hash* table, Weighting weighting, Value id, Value element, Value weight);

// Arithmetic on weights. It runs no Raku code, so a Rat that overflows always becomes a Num.
namespace weights {
Value add(Value a, Value b);
Value subtract(Value a, Value b);
Value multiply(Value a, Value b);
}  // namespace weights

}  // namespace kiln
