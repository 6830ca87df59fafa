#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/settings/units.h"

namespace gclab {

/// A wrong key or value. The message repeats it and says what would be right.
class SettingError : public std::runtime_error {
public:
    SettingError(std::string_view key, const std::string& message) : runtime_error{message}, key_{key} {}
    const std::string& key() const { return key_; }

private:
    std::string key_;
};

enum class Unit { Count, Size, Time, Switch, Choice };

/// Whether a form shows a parameter at once, or under "More".
enum class Prominence { Main, More };

/// A parameter with its type erased, for forms, help and parsing. Every value is a whole number: a count,
/// bytes, picoseconds, 0 or 1, or the index of a choice.
struct ParameterInfo {
    std::string key;
    std::string label;
    std::string help;
    Unit unit = Unit::Count;
    std::int64_t initial = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::vector<std::string> choices;
    /// A second range, below the first, for a collector that is scaled down. Sliders and searches keep out of
    /// it. Both are zero if there is none.
    std::int64_t miniatureLow = 0;
    std::int64_t miniatureHigh = 0;
    bool powerOfTwo = false;
    /// Whether "none", held as 0, is allowed beside the range.
    bool optional = false;
    Prominence prominence = Prominence::More;
    /// The real runtime's flag for the same thing, if it has one: "-Xmn".
    std::string flag;

    /// Reads a value as people type it, and throws SettingError unless it is allowed.
    std::int64_t parse(std::string_view text) const;
    /// Exact: `parse` gives the same value back.
    std::string format(std::int64_t value) const;
    /// "a power of two from 512 B to 1 GiB"
    std::string allowedValues() const;
};

/// The one declaration of a parameter. T is Bytes, ModelTime, an integer, bool, or an enum with `choices`.
template <class T>
struct Parameter {
    struct Range {
        T low{};
        T high{};
    };

    std::string_view key;
    std::string_view label;
    std::string_view help;
    T initial{};
    Range range{};
    Range miniature{};
    std::span<const std::string_view> choices{};
    bool powerOfTwo = false;
    bool optional = false;
    Prominence prominence = Prominence::More;
    std::string_view flag{};

    ParameterInfo info() const {
        return {.key = std::string{key},
                .label = std::string{label},
                .help = std::string{help},
                .unit = unit(),
                .initial = erase(initial),
                .low = erase(range.low),
                .high = erase(range.high),
                .choices = {choices.begin(), choices.end()},
                .miniatureLow = erase(miniature.low),
                .miniatureHigh = erase(miniature.high),
                .powerOfTwo = powerOfTwo,
                .optional = optional,
                .prominence = prominence,
                .flag = std::string{flag}};
    }

private:
    static constexpr Unit unit() {
        if (std::is_same_v<T, Bytes>)
            return Unit::Size;
        if (std::is_same_v<T, ModelTime>)
            return Unit::Time;
        if (std::is_same_v<T, bool>)
            return Unit::Switch;
        return std::is_enum_v<T> ? Unit::Choice : Unit::Count;
    }

    static constexpr std::int64_t erase(T value) {
        if constexpr (std::is_class_v<T>)
            return static_cast<std::int64_t>(value.count());
        else
            return static_cast<std::int64_t>(value);
    }
};

}  // namespace gclab
