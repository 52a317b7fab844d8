// gather and take. A gather that is pulled item by item runs on a fiber; one that is drained at
// once runs on its consumer's stack.
#pragma once

#include "object/iterator.h"

namespace kiln {

struct Code;

Iterator* gather(Code* body);
// Hands over an item, which keeps any container that it is in.
Value take(Value item);

}  // namespace kiln
