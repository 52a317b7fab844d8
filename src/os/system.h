// What the operating system knows of this process, the machine and the time.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace kiln::os {

struct KernelFacts {
    std::string name, host, release, version, hardware;
};
KernelFacts kernelFacts();
std::int64_t processorCount();
std::int64_t memoryBytes(bool onlyFree);

struct Account {
    std::int64_t id;
    std::string name;
};
Account currentUser();
Account currentGroup();

std::int64_t processId();
std::string executablePath();
// As NAME=value.
std::vector<std::string> environment();
std::int64_t processorMicroseconds();
[[noreturn]] void exitNow(int status);

std::int64_t nanosecondsSince1970();
// From an arbitrary start, on a clock that is never set back.
std::int64_t steadyNanoseconds();
// Since 1970, for when this process started, to within a clock tick.
std::int64_t startingNanoseconds();
// How far local time is ahead of UTC at that moment, in seconds.
std::int64_t localOffset(std::int64_t posixSeconds);
void sleepSeconds(double seconds);
std::uint64_t entropy();

}  // namespace kiln::os
