#pragma once

#include <QString>
#include <array>
#include <cstdint>

#include "core/profile/memory_profile.h"
#include "ui/charts/theme.h"

namespace gclab::ui {

/// A figure that the margin and the tables share, with the same name and colour in each.
struct FateColumn {
    const char* title;
    /// For the margin's heading.
    const char* brief;
    const char* help;
    Allocated profile::Fates::*figure;
};

inline constexpr std::array<FateColumn, 4> fateColumns{{
    {"Allocated", "Alloc.", "All that was allocated in the run, by the line or by the library for it.",
     &profile::Fates::allocated},
    {"Survived", "Surv.", "How much of that outlived a collection.", &profile::Fates::survived},
    {"Promoted", "Prom.", "How much of it was moved to the old generation.", &profile::Fates::promoted},
    {"Live", "Live", "How much of it is reachable after the pause that is chosen in the heap chart.",
     &profile::Fates::live},
}};

/// `column` indexes `fateColumns`.
QColor fateColour(const Theme& theme, std::size_t column);
/// What a line or a site did in the whole run, with what it has live at another moment. `then` may be null.
profile::Fates withLiveOf(const profile::Fates& whole, const profile::Fates* then);
/// "1.25 MiB in 4,000 objects".
QString amountText(const Allocated& amount);

}  // namespace gclab::ui
