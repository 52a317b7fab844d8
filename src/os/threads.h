// Starting threads.
#pragma once

namespace kiln::os {

// Runs `body(data)` on a new, detached thread. On failure the reason is in errno.
bool startThread(void* (*body)(void* data), void* data);
void yieldThread();

}  // namespace kiln::os
