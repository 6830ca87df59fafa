#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <string>

namespace gclab {

/// An amount of simulated memory.
class Bytes {
public:
    constexpr Bytes() = default;
    constexpr explicit Bytes(std::uint64_t count) : count_{count} {}

    constexpr std::uint64_t count() const { return count_; }
    constexpr Bytes roundedUpTo(Bytes unit) const {
        return unit * ((count_ + unit.count_ - 1) / unit.count_);
    }

    constexpr Bytes& operator+=(Bytes other) { return *this = *this + other; }
    constexpr Bytes& operator-=(Bytes other) { return *this = *this - other; }
    friend constexpr Bytes operator+(Bytes a, Bytes b) { return Bytes{a.count_ + b.count_}; }
    friend constexpr Bytes operator-(Bytes a, Bytes b) { return Bytes{a.count_ - b.count_}; }
    friend constexpr Bytes operator*(Bytes a, std::uint64_t times) { return Bytes{a.count_ * times}; }
    friend constexpr Bytes operator/(Bytes a, std::uint64_t parts) { return Bytes{a.count_ / parts}; }
    friend constexpr std::uint64_t operator/(Bytes a, Bytes b) { return a.count_ / b.count_; }
    friend constexpr auto operator<=>(Bytes, Bytes) = default;

private:
    std::uint64_t count_ = 0;
};

constexpr Bytes operator""_B(unsigned long long count) {
    return Bytes{count};
}
constexpr Bytes operator""_KiB(unsigned long long count) {
    return Bytes{count << 10};
}
constexpr Bytes operator""_MiB(unsigned long long count) {
    return Bytes{count << 20};
}
constexpr Bytes operator""_GiB(unsigned long long count) {
    return Bytes{count << 30};
}

/// Time as the modelled runtime would spend it. One node costs less than a nanosecond, hence picoseconds,
/// of which 64 bits hold 106 days.
using ModelTime = std::chrono::duration<std::int64_t, std::pico>;

/// Time that this computer really spent.
using HostTime = std::chrono::nanoseconds;

constexpr double toMilliseconds(ModelTime time) {
    return std::chrono::duration<double, std::milli>{time}.count();
}

/// For reading, to three significant digits: "1.5 MiB", "4.27 ms".
std::string formatBytes(Bytes bytes);
std::string formatTime(ModelTime time);
/// With separators: "1,250,000".
std::string formatCount(std::uint64_t count);

}  // namespace gclab
