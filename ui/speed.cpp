#include "ui/speed.h"

#include <algorithm>
#include <cmath>

namespace gclab::ui {
namespace {

constexpr int speedStep = Speed::notchesPerDecade / 3;

}  // namespace

Speed::Speed(int notch) : notch_{notch > realTimeNotch ? flatOutNotch : std::max(notch, 0)} {}

Speed Speed::near(double ratio) {
    return Speed{realTimeNotch + static_cast<int>(std::lround(std::log10(ratio) * notchesPerDecade))};
}

Speed Speed::faster() const {
    return Speed{notch_ + speedStep};
}

Speed Speed::slower() const {
    return Speed{notch_ - speedStep};
}

double Speed::ratio() const {
    return std::pow(10.0, static_cast<double>(notch_ - realTimeNotch) / notchesPerDecade);
}

ModelTime Speed::allowance(Seconds real) const {
    return *this == flatOut() ? ModelTime::max() : std::chrono::duration_cast<ModelTime>(real * ratio());
}

QString Speed::label() const {
    if (*this == flatOut())
        return "flat out";
    if (notch_ == realTimeNotch)
        return "real time";
    const double twoDigits = QString::number(1 / ratio(), 'g', 2).toDouble();
    return QString{"1/%1 ×"}.arg(twoDigits);
}

Speed openingSpeed(Seconds played, std::optional<ModelTime> remaining) {
    constexpr Seconds length{60};
    constexpr Seconds slowPart{6};
    constexpr Seconds gathering{14};
    constexpr double slowRatio = 1.0 / 3000;
    if (!remaining)
        return Speed::near(slowRatio);
    // Aiming afresh each frame makes up for the slow start, and for any frames that came late.
    const double needed = std::max(Seconds{*remaining} / std::max(length - played, Seconds{0.1}), slowRatio);
    const double gathered = std::clamp((played - slowPart) / gathering, 0.0, 1.0);
    return Speed::near(slowRatio * std::pow(needed / slowRatio, gathered));
}

}  // namespace gclab::ui
