#pragma once

#include <array>
#include <cstddef>

namespace gclab {

/// One value for each enumerator of Key, whose last enumerator is `Count`.
template <class Key, class Value>
struct EnumArray {
    static constexpr auto size = static_cast<std::size_t>(Key::Count);

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumArray&) const = default;

    std::array<Value, size> values{};
};

}  // namespace gclab
