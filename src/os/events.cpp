#include "os/events.h"

#include <fcntl.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace kiln::os {

namespace {

constinit int signalPipe[2] = {-1, -1};
// Each inotify instance has one watch, and numbers them from this.
constexpr int onlyWatch = 1;

void noteSignal(int signal) {
    const int reason = errno;
    const auto byte = static_cast<char>(signal);
    [[maybe_unused]] const ssize_t written = write(signalPipe[1], &byte, 1);
    errno = reason;
}

}  // namespace

int signalDescriptor() {
    [[maybe_unused]] static const bool made =
        pipe2(signalPipe, O_CLOEXEC) == 0 && fcntl(signalPipe[1], F_SETFL, O_NONBLOCK) == 0;
    return signalPipe[0];
}

bool catchSignal(int signal, bool catches) {
    // The collector stops and restarts threads with these two.
    if (signal == SIGPWR || signal == SIGXCPU) return errno = EINVAL, false;
    struct sigaction action {};
    action.sa_handler = catches ? noteSignal : SIG_DFL;
    action.sa_flags = SA_RESTART;
    return signalDescriptor() >= 0 && sigaction(signal, &action, nullptr) == 0;
}

int watchPath(const std::string& path) {
    const int watch = inotify_init1(IN_CLOEXEC);
    constexpr int changes =
        IN_ATTRIB | IN_CREATE | IN_MODIFY | IN_DELETE | IN_DELETE_SELF | IN_MOVE_SELF | IN_MOVE;
    if (watch < 0 || inotify_add_watch(watch, path.c_str(), changes) >= 0) return watch;
    const int reason = errno;
    close(watch);
    errno = reason;
    return -1;
}

std::vector<FileChange> awaitChanges(int watch) {
    alignas(inotify_event) char records[4096];
    const ssize_t size = TEMP_FAILURE_RETRY(read(watch, records, sizeof records));
    std::vector<FileChange> changes;
    for (ssize_t at = 0; at < size;) {
        const auto* event = reinterpret_cast<const inotify_event*>(records + at);
        changes.push_back({event->len > 0 ? event->name : "", (event->mask & (IN_ATTRIB | IN_MODIFY)) == 0,
                           (event->mask & IN_IGNORED) != 0});
        at += static_cast<ssize_t>(sizeof(inotify_event) + event->len);
    }
    return changes;
}

void endWatch(int watch) { inotify_rm_watch(watch, onlyWatch); }

}  // namespace kiln::os
