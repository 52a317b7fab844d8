#include "os/system.h"

#include <grp.h>
#include <pwd.h>
#include <sched.h>
#include <sys/random.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <ctime>

#include "os/files.h"
#include "os/filesystem.h"

namespace kiln::os {

namespace {

std::int64_t readClock(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

}  // namespace

KernelFacts kernelFacts() {
    utsname facts{};
    uname(&facts);
    return {facts.sysname, facts.nodename, facts.release, facts.version, facts.machine};
}

std::int64_t processorCount() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                               : sysconf(_SC_NPROCESSORS_ONLN);
}

std::int64_t memoryBytes(bool onlyFree) {
    return sysconf(onlyFree ? _SC_AVPHYS_PAGES : _SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

Account currentUser() {
    const passwd* entry = getpwuid(geteuid());
    return {geteuid(), entry ? entry->pw_name : std::to_string(geteuid())};
}

Account currentGroup() {
    const group* entry = getgrgid(getegid());
    return {getegid(), entry ? entry->gr_name : std::to_string(getegid())};
}

std::int64_t processId() { return getpid(); }
std::string executablePath() { return readLink("/proc/self/exe").value_or(program_invocation_name); }

std::vector<std::string> environment() {
    std::vector<std::string> settings;
    for (char** each = environ; *each; ++each) settings.emplace_back(*each);
    return settings;
}

std::int64_t processorMicroseconds() { return readClock(CLOCK_PROCESS_CPUTIME_ID) / 1000; }
void exitNow(int status) { _exit(status); }
std::int64_t nanosecondsSince1970() { return readClock(CLOCK_REALTIME); }

std::int64_t steadyNanoseconds() { return readClock(CLOCK_MONOTONIC); }

// The 22nd field of the kernel's record is the start, in clock ticks since booting.
std::int64_t startingNanoseconds() {
    const std::string record = readFile("/proc/self/stat").value_or("");
    std::size_t at = record.rfind(')');
    for (int field = 3; field <= 22 && at != std::string::npos; ++field) at = record.find(' ', at + 1);
    if (at == std::string::npos) return nanosecondsSince1970() - readClock(CLOCK_PROCESS_CPUTIME_ID);
    const std::int64_t started =
        std::strtoll(&record[at], nullptr, 10) * (1'000'000'000 / sysconf(_SC_CLK_TCK));
    return nanosecondsSince1970() - (readClock(CLOCK_BOOTTIME) - started);
}

std::int64_t localOffset(std::int64_t posixSeconds) {
    const time_t moment = posixSeconds;
    tm local{};
    return localtime_r(&moment, &local) ? local.tm_gmtoff : 0;
}

void sleepSeconds(double seconds) {
    if (!(seconds > 0)) return;
    seconds = std::min(seconds, 1e15);
    timespec left{static_cast<time_t>(seconds), static_cast<long>((seconds - std::floor(seconds)) * 1e9)};
    while (nanosleep(&left, &left) != 0 && errno == EINTR) {
    }
}

std::uint64_t entropy() {
    std::uint64_t bits = 0;
    return getrandom(&bits, sizeof bits, 0) == sizeof bits ? bits : nanosecondsSince1970();
}

}  // namespace kiln::os
