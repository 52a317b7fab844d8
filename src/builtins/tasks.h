// What decides whether a waiting task may leave its thread.
#pragma once

#include <cstddef>

namespace kiln {

// How many Locks this thread holds.
extern constinit thread_local std::size_t locksHeld;

}  // namespace kiln
