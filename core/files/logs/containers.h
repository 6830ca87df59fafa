#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

// What containers, and the tools that gather their output, do to the lines of a log.
namespace gclab::logs {

/// Who wrote a line, by the prefix of docker compose, `kubectl logs --prefix` or journald: "web-1",
/// "pod/shop/app" or "java[123]". Empty if it has none of those.
std::string_view writerNamedIn(std::string_view line);

/// Joins the lines that a container runtime has stored in parts. In the CRI format each is
/// "TIME stdout P text", and the last has F for P.
class PartialLines {
public:
    struct Joined {
        /// Whether this part went on the end of an earlier one.
        bool continues = false;
        /// None while more is to come. It is good until the next call.
        std::optional<std::string_view> whole;
    };

    /// None for a line that is no part of a longer one.
    std::optional<Joined> join(std::string_view line);
    /// What still waits for its last part, of stdout and of stderr.
    std::array<std::string, 2> takeUnfinished();

private:
    std::array<std::string, 2> unfinished_;
    std::string whole_;
};

}  // namespace gclab::logs
