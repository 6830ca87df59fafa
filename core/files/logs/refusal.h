#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/files/logs/log_line.h"

namespace gclab::logs {

/// Works out what a text is, in case it turns out to hold no run.
class Refusal {
public:
    void see(std::string_view text, const LogLine& line);
    /// What the text is, and how to get a log that gclab reads.
    std::string message(std::string_view title) const;

private:
    /// The beginning is enough to tell by.
    static constexpr std::size_t mostLines = 5000;

    std::size_t lines_ = 0;
    bool hasText_ = false;
    bool hasJvmLines_ = false;
    /// What the text is, if it bears the mark of something known.
    std::string_view identity_;
};

}  // namespace gclab::logs
