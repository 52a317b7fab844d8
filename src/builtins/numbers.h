// Bringing any number down to the forms that object/number.h computes with.
#pragma once

#include "object/number.h"

namespace kiln {

// The bare Int, Rat or Num of any Real: its own, or what its Bridge method gives.
Value bridged(Value real);
// Rounds a bare real to an Int, or gives it back if it is not finite.
Value floorOf(Value real);
// A uniformly random number in [0, 1).
double randomFraction();
// A uniformly random Int in [0, limit), for a positive limit.
Value randomBelow(Value limit);

}  // namespace kiln
