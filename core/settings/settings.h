#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/settings/parameter.h"

namespace gclab {

/// A value as somebody typed it, not yet checked.
struct Assignment {
    std::string key;
    std::string value;

    /// Splits "key=value". Throws SettingError.
    static Assignment parse(std::string_view text);
    bool operator==(const Assignment&) const = default;
};

/// A set of parameters, each with an allowed value.
class Settings {
public:
    Settings() = default;
    explicit Settings(std::vector<ParameterInfo> parameters);

    /// Throws SettingError, and suggests a key if this one is misspelt.
    void assign(const Assignment& assignment);

    const std::vector<ParameterInfo>& parameters() const { return parameters_; }
    bool has(std::string_view key) const;
    std::int64_t value(std::string_view key) const;
    std::string text(std::string_view key) const;

    template <class T>
    T operator[](const Parameter<T>& parameter) const {
        return static_cast<T>(value(parameter.key));
    }

private:
    std::size_t indexOf(std::string_view key) const;

    std::vector<ParameterInfo> parameters_;
    std::vector<std::int64_t> values_;
};

}  // namespace gclab
