#include "core/settings/settings.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "core/settings/spelling.h"

namespace gclab {
namespace {

bool beginsLabel(std::string_view typed, std::string_view label) {
    const auto plain = [](unsigned char letter) { return letter == ' ' ? '-' : std::tolower(letter); };
    const bool wholeWords =
        label.size() == typed.size() || (label.size() > typed.size() && label[typed.size()] == ' ');
    return wholeWords && std::ranges::equal(typed, label.substr(0, typed.size()), {}, plain, plain);
}

}  // namespace

Assignment Assignment::parse(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw SettingError{
            text, fmt::format("{} is not a setting: write KEY=VALUE, as in young=8m.", quoteTyped(text))};
    std::string key{text.substr(0, equals)};
    std::erase(key, ' ');
    std::string value{text.substr(equals + 1)};
    value.erase(0, value.find_first_not_of(' '));
    return {key, value};
}

Settings::Settings(std::vector<ParameterInfo> parameters) : parameters_{std::move(parameters)} {
    for (const ParameterInfo& parameter : parameters_)
        values_.push_back(parameter.initial);
}

void Settings::assign(const Assignment& assignment) {
    const std::size_t index = indexOf(assignment.key);
    values_[index] = parameters_[index].parse(assignment.value);
}

bool Settings::has(std::string_view key) const {
    return std::ranges::find(parameters_, key, &ParameterInfo::key) != parameters_.end();
}

std::int64_t Settings::value(std::string_view key) const {
    return values_[indexOf(key)];
}

std::string Settings::text(std::string_view key) const {
    return parameters_[indexOf(key)].format(value(key));
}

std::size_t Settings::indexOf(std::string_view key) const {
    const auto found = std::ranges::find(parameters_, key, &ParameterInfo::key);
    if (found != parameters_.end())
        return found - parameters_.begin();
    // People also try the words that the window shows: "nursery-size" for "Nursery size".
    for (const ParameterInfo& parameter : parameters_)
        if (beginsLabel(key, parameter.label))
            throw SettingError{key, fmt::format("There is no parameter {}. The key of '{}' is '{}'.",
                                                quoteTyped(key), parameter.label, parameter.key)};
    std::vector<std::string> keys(parameters_.size());
    std::ranges::transform(parameters_, keys.begin(), &ParameterInfo::key);
    throw SettingError{
        key, fmt::format("There is no parameter {}. {}", quoteTyped(key), suggestionFor(key, keys))};
}

}  // namespace gclab
