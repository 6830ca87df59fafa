#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <regex>

#include <fmt/core.h>

#include "core/settings/spelling.h"
#include "core/tuning/goal.h"
#include "core/tuning/parameters.h"

namespace gclab {
namespace {

constexpr std::string_view goalKey = "goal";
constexpr std::size_t longestGoal = 500;

struct MeasureWords {
    Measure measure;
    std::string_view name;
    /// A regular expression.
    std::string_view spellings;
    std::string_view example;
};

// In the order of Measure.
constexpr std::array<MeasureWords, 6> measureWords{{
    {Measure::P99, "p99", "(?:p99|99th percentile)(?: pauses?| latency)?", "5 ms"},
    {Measure::LongestPause, "longest pause",
     "(?:longest|worst|max|maximum)(?:[ _-]pauses?)?|(?:all |every )?pauses?", "20 ms"},
    {Measure::PauseTotal, "total pause", "time in pauses|total pauses?(?: time)?|(?:gc|pause) time",
     "100 ms"},
    {Measure::Throughput, "throughput", "throughput", "90%"},
    {Measure::Elapsed, "run time", "(?:run ?|model |total )?time|elapsed(?: time)?", "2 s"},
    {Measure::Memory, "memory", "memory|heap(?: size)?|space", "64 MiB"},
}};

const MeasureWords& wordsFor(Measure measure) {
    return measureWords.at(static_cast<std::size_t>(measure));
}

std::string_view sideOf(Measure measure) {
    return measure == Measure::Throughput ? "over" : "under";
}

[[noreturn]] void refuseClause(const std::string& clause, const std::string& why) {
    throw SettingError{goalKey, fmt::format("{} is not a goal: {}.", quoteTyped(clause), why)};
}

Measure measureIn(const std::string& words, const std::string& clause) {
    for (const MeasureWords& known : measureWords)
        if (std::regex_match(words, std::regex{std::string{known.spellings}}))
            return known.measure;
    refuseClause(clause, "it can speak of p99, longest pause, total pause, throughput, run time or memory");
}

ParameterInfo amountsOf(Measure measure) {
    return anyAmountOf(measure == Measure::Memory ? Unit::Size : Unit::Time, nameOf(measure));
}

/// 0 if it is no amount of that measure.
double readAmount(Measure measure, const std::string& text) {
    if (measure != Measure::Throughput) {
        try {  // A bare number would be bytes, which nobody means.
            return std::isdigit(static_cast<unsigned char>(text.back())) != 0
                       ? 0
                       : static_cast<double>(amountsOf(measure).parse(text));
        } catch (const SettingError&) {
            return 0;
        }
    }
    static const std::regex share{R"((\d{1,3}(?:\.\d{1,6})?) ?(%|percent|per cent)?)"};
    std::smatch parts;
    if (!std::regex_match(text, parts, share))
        return 0;
    double number = 0;
    std::from_chars(&*parts[1].first, &*parts[1].first + parts.length(1), number);
    const double percent = parts[2].matched || number > 1 ? number : 100 * number;
    return percent <= 100 ? std::round(percent * 1e6) / 1e8 : 0;
}

void addClause(Goal& goal, const std::string& clause) {
    static const std::regex limit{
        R"((.+?)(?: is| of)? ?(?:(<=?|≤|\bunder|\bbelow|\bat most|\bless than|\bwithin)|>=?|≥|\bover|\babove|\bat least|\bmore than) ?(.+))"};
    static const std::regex objective{
        "(?:the )?(?:(least|lowest|smallest|shortest|min|minimum|minimal|minimi[sz]e)|"
        "(most|highest|max|maximum|maximi[sz]e)|best) (.+)"};
    std::smatch parts;
    if (std::regex_match(clause, parts, limit)) {
        const Measure measure = measureIn(parts.str(1), clause);
        const double amount = readAmount(measure, parts.str(3));
        if (amount <= 0 || parts[2].matched == (measure == Measure::Throughput))
            refuseClause(clause, fmt::format("write it like '{} {} {}'", nameOf(measure), sideOf(measure),
                                             wordsFor(measure).example));
        goal.limits.push_back({measure, amount});
    } else if (std::regex_match(clause, parts, objective)) {
        const Measure measure = measureIn(parts.str(3), clause);
        if (parts[measure == Measure::Throughput ? 1 : 2].matched)
            refuseClause(clause, "throughput can be made most, and the others least");
        if (goal.objective.value_or(measure) != measure)
            refuseClause(clause, "only one thing can be made best, so give the other a limit");
        goal.objective = measure;
    } else {
        refuseClause(clause, "write it like 'p99 under 5 ms, throughput over 90%, least memory'");
    }
}

std::string exactAmount(const Goal::Limit& limit) {
    if (limit.measure == Measure::Throughput)
        return fmt::format("{:.9g}%", 100 * limit.amount);
    const std::string rounded = formatAmount(limit.measure, limit.amount);
    return readAmount(limit.measure, rounded) == limit.amount
               ? rounded
               : amountsOf(limit.measure).format(std::llround(limit.amount));
}

}  // namespace

std::string_view nameOf(Measure measure) {
    return wordsFor(measure).name;
}

std::string Goal::Limit::text() const {
    return fmt::format("{} {}", sideOf(measure), exactAmount(*this));
}

Goal Goal::parse(std::string_view words) {
    if (words.size() > longestGoal)
        refuseClause(std::string{words}, fmt::format("it is longer than {} characters", longestGoal));
    static const std::regex spaces{"(\\s|\u00a0|\u202f)+"};
    static const std::regex between{R"((?:^ | ?(?:,(?!\d)|;|&&?|\band\b|\bwith\b|\.? ?$) ?)+)"};
    std::string plain = std::regex_replace(std::string{words}, spaces, " ");
    std::ranges::transform(plain, plain.begin(), [](unsigned char letter) { return std::tolower(letter); });

    Goal goal;
    for (std::sregex_token_iterator clause{plain.begin(), plain.end(), between, -1}, end; clause != end;
         ++clause)
        if (clause->length() > 0)
            addClause(goal, *clause);
    if (goal == Goal{})
        addClause(goal, plain);  // Which says what a goal looks like.
    return goal;
}

std::string Goal::text() const {
    std::string words;
    for (const Limit& limit : limits)
        words += fmt::format(", {} {}", nameOf(limit.measure), limit.text());
    if (objective)
        words +=
            fmt::format(", {} {}", objective == Measure::Throughput ? "most" : "least", nameOf(*objective));
    return words.erase(0, 2);
}

}  // namespace gclab
