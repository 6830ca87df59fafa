#include "core/files/logs/refusal.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace gclab::logs {
namespace {

struct Telltale {
    std::string_view mark;
    std::string_view identity;
};

constexpr std::string_view oldJdkLog =
    "a GC log of JDK 8 or older, in the format of -XX:+PrintGC and -XX:+PrintGCDetails";

constexpr auto telltales = std::to_array<Telltale>({
    {"[GC (", oldJdkLog},
    {"[GC [", oldJdkLog},
    {"[GC pause", oldJdkLog},
    {"[Full GC", oldJdkLog},
    {"K), 0.", oldJdkLog},
    {"CommandLine flags: -XX:", oldJdkLog},
    {"<verbosegc", "a GC log of OpenJ9"},
    {"AllocSpace objects", "a GC log of Android"},
    {" ms clock, ", "a GC trace of Go"},
    {"Full thread dump", "a thread dump, and no GC log"},
    {"JAVA PROFILE 1.0", "a heap dump, and no GC log"},
    {"A fatal error has been detected by the Java Runtime", "a JVM's crash report, and no GC log"},
    {"S0C ", "the output of jstat, and no GC log"},
    {"static void Main(", "a C# program, and no GC log"},
});

}  // namespace

void Refusal::see(std::string_view text, const LogLine& line) {
    if (lines_ == mostLines || !identity_.empty())
        return;
    ++lines_;
    hasText_ = hasText_ || !line.message.empty();
    if (line.isCollectors() || line.decorations.stamp.uptime) {
        hasJvmLines_ = true;
        return;
    }
    const auto* const found = std::ranges::find_if(
        telltales, [text](const Telltale& one) { return text.find(one.mark) != std::string_view::npos; });
    if (found != telltales.end())
        identity_ = found->identity;
}

std::string Refusal::message(std::string_view title) const {
    std::string_view identity = identity_;
    if (identity.empty() && hasJvmLines_)
        identity = "a JVM's log, but it has no collection and does not name a collector";
    else if (identity.empty())
        identity = hasText_ ? "not a GC log" : "empty";
    const std::string_view more = identity == oldJdkLog
                                      ? "JDK 8 has no such option, so that takes a newer JDK."
                                      : "For Mono, set MONO_LOG_LEVEL=debug MONO_LOG_MASK=gc.";
    return fmt::format(
        "{} is {}. gclab reads the unified logs of JDK 9 and later: run java with -Xlog:gc*:file=gc.log. {}",
        title, identity, more);
}

}  // namespace gclab::logs
