#include "core/files/logs/decorations.h"

#include <algorithm>

#include "core/files/logs/scanner.h"

namespace gclab::logs {
namespace {

/// HotSpot has twelve decorators, and the widest is a host's name.
constexpr int mostFields = 12;
constexpr std::size_t widestField = 256;
/// In the year 2096. Two such instants can be added.
constexpr Instant latestInstant = std::chrono::seconds{4'000'000'000};

/// "2025-03-04T10:15:30.984+0100"
std::optional<Instant> dateIn(std::string_view field) {
    using namespace std::chrono;
    Scanner scanner{field};
    const auto numberBefore = [&scanner](std::string_view mark) {
        const std::uint64_t number = scanner.whole().value_or(0);
        return scanner.take(mark) && number < 2096 ? static_cast<int>(number) : -1;
    };
    const int years = numberBefore("-");
    const int months = numberBefore("-");
    const int days = numberBefore("T");
    const hours hour{numberBefore(":")};
    const minutes minute{numberBefore(":")};
    const Instant second{scanner.decimal().value_or(-1)};
    const year_month_day date{year{years}, month{static_cast<unsigned>(months)},
                              day{static_cast<unsigned>(days)}};
    if (years < 1970 || !date.ok() || hour < 0h || minute < 0min || second < 0s || second > 61s)
        return std::nullopt;

    const bool behindUtc = scanner.take("-");
    scanner.take("+");
    const auto zone = static_cast<int>(scanner.whole().value_or(0) % 10'000);
    const minutes offset = hours{zone / 100} + minutes{zone % 100};
    const Instant local = sys_days{date}.time_since_epoch() + hour + minute + second;
    return std::max(Instant{}, behindUtc ? local + offset : local - offset);
}

// The fields have a fixed order, and in each unit the uptime comes last.
void noteNanoseconds(Instant reading, Stamp& stamp) {
    const bool refinesUptime =
        stamp.uptime && std::chrono::abs(reading - *stamp.uptime) < std::chrono::seconds{1};
    (stamp.count || refinesUptime ? stamp.uptime : stamp.count) = reading;
}

void noteMilliseconds(Instant reading, Stamp& stamp) {
    constexpr std::chrono::years longerThanAnyUptime{30};
    (reading > longerThanAnyUptime ? stamp.date : stamp.uptime) = reading;
}

bool readTimeField(std::string_view field, Stamp& stamp) {
    if (field.size() > 10 && field[10] == 'T') {
        const std::optional<Instant> date = dateIn(field);
        if (date)
            stamp.date = date;
        return date.has_value();
    }
    Scanner scanner{field};
    if (field.ends_with("ms") || field.ends_with("ns")) {
        const std::uint64_t unit = field.ends_with("ms") ? 1'000'000 : 1;
        const std::optional<std::uint64_t> count = scanner.whole();
        if (!count || scanner.rest().size() != 2 || *count > latestInstant.count() / unit)
            return false;
        (unit == 1 ? noteNanoseconds : noteMilliseconds)(Instant{*count * unit}, stamp);
        return true;
    }
    const std::optional<std::int64_t> nanoseconds = scanner.decimal();
    if (!nanoseconds || scanner.rest() != "s")
        return false;
    stamp.uptime = Instant{*nanoseconds};
    return true;
}

bool readField(std::string_view field, Decorations& decorations) {
    while (field.ends_with(' '))
        field.remove_suffix(1);
    if (field == "debug" || field == "trace")
        decorations.detailed = true;
    else if (field == "gc")
        decorations.tags = Tags::Gc;
    else if (field.starts_with("gc,"))
        decorations.tags = field == "gc,phases" ? Tags::GcPhases : Tags::GcOther;
    else if (!field.empty() && isDigit(field.front()))
        return readTimeField(field, decorations.stamp);
    else
        return field == "info" || field == "warning" || field == "error";
    return true;
}

}  // namespace

bool takeDecorations(std::string_view& text, Decorations& decorations) {
    decorations = {};
    std::string_view rest = text;
    for (int fields = 0; fields < mostFields && rest.starts_with('['); ++fields) {
        const std::string_view window = rest.substr(1, widestField);
        const std::string_view field = window.substr(0, window.find(']'));
        if (field.size() == window.size() || field.find('[') != std::string_view::npos)
            return false;
        decorations.recognised = readField(field, decorations) || decorations.recognised;
        rest.remove_prefix(field.size() + 2);
    }
    if (rest.size() == text.size() || (!rest.empty() && rest.front() != ' '))
        return false;
    text = rest.substr(rest.empty() ? 0 : 1);
    return true;
}

}  // namespace gclab::logs
