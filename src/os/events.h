// Signals and changes to files, as descriptors that can be read. Failures leave their reason in errno.
#pragma once

#include <string>
#include <vector>

namespace kiln::os {

// Each signal that is caught can be read here as one byte, its number. There is one such descriptor.
int signalDescriptor();
// Starts or stops catching a signal.
bool catchSignal(int signal, bool catches);

struct FileChange {
    std::string name;  // empty if it is the watched path itself
    bool renamed;      // rather than written to
    bool ends;         // no change, but the end of the watch
};

// A descriptor to pass to the functions below and then to close; or -1.
int watchPath(const std::string& path);
// Waits for changes. Gives none on failure.
std::vector<FileChange> awaitChanges(int watch);
void endWatch(int watch);

}  // namespace kiln::os
