#include "core/settings/parameter.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <cmath>
#include <optional>
#include <regex>

#include <fmt/format.h>

#include "core/settings/spelling.h"

namespace gclab {
namespace {

// A longer text is refused unread, because std::regex recurses for each character.
constexpr std::size_t longestValue = 200;

struct Multiple {
    std::string_view symbol;
    /// A regular expression for the ways in which it is typed, in lower case.
    std::string_view spellings;
    std::int64_t factor;
};

// Largest first.
std::vector<Multiple> multiplesOf(Unit unit) {
    if (unit == Unit::Size)
        return {{"TiB", "t(i?b)?", 1LL << 40},
                {"GiB", "g(i?b)?", 1 << 30},
                {"MiB", "m(i?b)?", 1 << 20},
                {"KiB", "k(i?b)?", 1 << 10},
                {"B", "(b|bytes?)?", 1}};
    if (unit == Unit::Time)
        return {{"h", "h|hours?", 3'600'000'000'000'000},
                {"min", "min|minutes?", 60'000'000'000'000},
                {"s", "s|secs?|seconds?", 1'000'000'000'000},
                {"ms", "ms", 1'000'000'000},
                {"µs", "us|µs|μs", 1'000'000},
                {"ns", "ns", 1'000},
                {"ps", "ps", 1}};
    return {{"", "", 1}};
}

// In lower case and without spaces, no-break ones included. One between digits stays, or "1 2" would be 12.
std::string squeezed(std::string_view text) {
    static const std::regex space{"(\\s|\u00a0|\u202f)+"};
    static const std::regex idleSpace{R"( (?!\d)|(^|\D) )"};
    std::string result = std::regex_replace(std::string{text}, space, " ");
    result = std::regex_replace(result, idleSpace, "$1");
    std::ranges::transform(result, result.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return result;
}

std::optional<long double> readQuantity(const std::string& text, Unit unit) {
    // Commas must group by three, so that "1,5g" is refused rather than read as 15.
    static const std::regex quantity{R"((-?)(\d{1,3}(?:[,_]\d{3})+|\d+|(?=\.\d))(?:\.(\d+))?(.*))"};
    std::smatch parts;
    if (!std::regex_match(text, parts, quantity))
        return std::nullopt;
    long double number = 0;
    for (const char digit : parts.str(2) + parts.str(3))
        if (std::isdigit(digit) != 0)
            number = number * 10 + (digit - '0');
    number /= std::pow(10.0L, parts.length(3)) * (parts.length(1) > 0 ? -1 : 1);
    if (unit == Unit::Count && number != std::round(number))
        return std::nullopt;
    for (const Multiple& multiple : multiplesOf(unit))
        if (std::regex_match(parts.str(4), std::regex{std::string{multiple.spellings}}))
            return std::round(number * static_cast<long double>(multiple.factor));
    return std::nullopt;
}

std::optional<std::int64_t> readSwitch(const std::string& text) {
    static constexpr std::array<std::string_view, 8> offThenOn{"off", "on",  "false", "true",
                                                               "no",  "yes", "0",     "1"};
    const auto* found = std::ranges::find(offThenOn, text);
    return found == offThenOn.end() ? std::nullopt : std::optional{(found - offThenOn.begin()) % 2};
}

std::optional<std::int64_t> readAllowed(const ParameterInfo& parameter, const std::string& text) {
    if (parameter.unit == Unit::Switch)
        return readSwitch(text);
    if (parameter.unit == Unit::Choice) {
        const auto found = std::ranges::find(parameter.choices, text);
        return found == parameter.choices.end() ? std::nullopt
                                                : std::optional{found - parameter.choices.begin()};
    }
    if (parameter.optional && (text == "none" || text == "off" || text == "0"))
        return 0;
    const auto quantity = readQuantity(text, parameter.unit);
    const auto isWithin = [&](std::int64_t low, std::int64_t high) {
        return quantity && *quantity >= static_cast<long double>(low) &&
               *quantity <= static_cast<long double>(high);
    };
    const bool isMiniature =
        parameter.miniatureHigh > 0 && isWithin(parameter.miniatureLow, parameter.miniatureHigh);
    if (!isMiniature && !isWithin(parameter.low, parameter.high))
        return std::nullopt;
    const auto value = static_cast<std::int64_t>(*quantity);
    if (parameter.powerOfTwo && !std::has_single_bit(static_cast<std::uint64_t>(value)))
        return std::nullopt;
    return value;
}

}  // namespace

std::int64_t ParameterInfo::parse(std::string_view text) const {
    if (const auto value = text.size() <= longestValue ? readAllowed(*this, squeezed(text)) : std::nullopt)
        return *value;
    throw SettingError{
        key, fmt::format("{} cannot be {}: it must be {}.", key, quoteTyped(text), allowedValues())};
}

std::string ParameterInfo::format(std::int64_t value) const {
    if (unit == Unit::Switch)
        return value != 0 ? "on" : "off";
    if (unit == Unit::Choice)
        return choices.at(value);
    if (optional && value == 0)
        return "none";
    if (unit == Unit::Count)
        return std::to_string(value);
    const auto multiples = multiplesOf(unit);
    const auto whole =
        std::ranges::find_if(multiples, [&](const Multiple& one) { return value % one.factor == 0; });
    return fmt::format("{} {}", value / whole->factor, whole->symbol);
}

std::string ParameterInfo::allowedValues() const {
    if (unit == Unit::Switch)
        return "on or off";
    if (unit == Unit::Choice)
        return fmt::format("{}", fmt::join(choices, " or "));
    const std::string_view measure = unit == Unit::Size ? "a size" : "a time";
    const std::string_view kind = unit == Unit::Count ? "a whole number" : measure;
    const std::string miniature = miniatureHigh > 0 ? fmt::format(" (scaled down, {} to {})",
                                                                  format(miniatureLow), format(miniatureHigh))
                                                    : "";
    return fmt::format("{} from {} to {}{}{}", powerOfTwo ? "a power of two" : kind, format(low),
                       format(high), miniature, optional ? ", or none" : "");
}

}  // namespace gclab
