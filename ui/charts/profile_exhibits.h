#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "core/profile/profiler.h"
#include "ui/charts/exhibit.h"

namespace gclab::ui {

struct ProfileChart {
    /// What `--chart` calls it.
    std::string_view name;
    std::string_view title;
    std::string_view summary;
};

inline constexpr std::array<ProfileChart, 4> profileCharts{{
    {"sites", "Allocation by line",
     "What each line allocated, and how much survived, was promoted or is live"},
    {"live", "Live by type", "What is reachable after a pause, by type, and what holds it"},
    {"retained", "Retainers", "The roots and objects that alone keep the most alive"},
    {"growth", "Growth by line", "What grew between two pauses, and the path that keeps it alive"},
}};

/// Null unless it is one of `profileCharts`.
const ProfileChart* findProfileChart(std::string_view name);

/// `profile` is what `request` gave. `data` is the saved run that `gclab export` would run again. Its `draw`
/// fits any rectangle, so a widget can show it too.
Exhibit profileExhibit(const ProfileChart& chart, std::shared_ptr<const profile::MemoryProfile> profile,
                       const profile::Request& request, SavedFile data);

}  // namespace gclab::ui
