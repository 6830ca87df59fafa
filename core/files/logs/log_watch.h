#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace gclab {

struct LogProgress {
    /// A set of compressed files is unpacked first, and then the count starts again.
    bool unpacking = false;
    std::uint64_t bytesDone = 0;
    /// 0 for a pipe, whose length nobody knows.
    std::uint64_t bytesInAll = 0;
};

/// How the caller follows a long read, and ends it.
struct LogWatch {
    /// May be empty. It is called on the reading thread, thousands of times a second.
    std::function<void(const LogProgress&)> onProgress;
    std::stop_token stop;
};

}  // namespace gclab
