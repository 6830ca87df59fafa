#include "core/heap/host_memory.h"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <ctime>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

namespace gclab {
namespace {

/// More than a run can touch between two looks. A process that holds less is never the one at fault.
constexpr Bytes hostMemoryMargin = 384_MiB;
constexpr std::int64_t hostMemoryLooksPerSecond = 40;

/// From a file with lines like "MemAvailable: 1024 kB".
std::optional<Bytes> kernelFigure(const char* path, std::string_view name) {
    std::ifstream file{path};
    for (std::string word; file >> word;)
        if (std::uint64_t kibibytes = 0; word == name && file >> kibibytes)
            return 1_KiB * kibibytes;
    return std::nullopt;
}

bool isTimeToLookAtHostMemory() {
    static std::atomic<std::int64_t> lastTick;
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);  // A tenth of the cost of std::chrono's clocks.
    const std::int64_t tick =
        now.tv_sec * hostMemoryLooksPerSecond + now.tv_nsec * hostMemoryLooksPerSecond / 1'000'000'000;
    return lastTick.load(std::memory_order_relaxed) != tick && lastTick.exchange(tick) != tick;
}

}  // namespace

Bytes hostMemoryLimit() {
    Bytes memory{static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE))};
    if (std::uint64_t containerLimit = 0; std::ifstream{"/sys/fs/cgroup/memory.max"} >> containerLimit)
        memory = std::min(memory, Bytes{containerLimit});
    if (rlimit own{}; getrlimit(RLIMIT_RSS, &own) == 0)
        memory = std::min(memory, Bytes{own.rlim_cur});
    return memory;
}

void requireHostMemory() {
    if (!isTimeToLookAtHostMemory())
        return;
    const Bytes held = kernelFigure("/proc/self/status", "VmRSS:").value_or(0_B);
    if (held < hostMemoryMargin)
        return;
    const Bytes limit = hostMemoryLimit();
    const Bytes mostToHold =
        std::min(limit, held + kernelFigure("/proc/meminfo", "MemAvailable:").value_or(limit));
    if (held + hostMemoryMargin > mostToHold)
        throw HostMemoryExhausted{
            fmt::format("The run was stopped because this computer's memory is nearly full: gclab holds {} "
                        "MiB of the {} MiB that it can have. Choose a smaller heap, or close other programs.",
                        held / 1_MiB, mostToHold / 1_MiB)};
}

}  // namespace gclab
