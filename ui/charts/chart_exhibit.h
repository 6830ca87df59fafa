#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ui/charts/chart_catalogue.h"
#include "ui/charts/exhibit.h"

namespace gclab::ui {

/// A Scene that owns its runs. Nothing may add to their timelines any more: copy one that is still growing.
struct KeptScene {
    /// The first is drawn in full, and any more are `Scene::others`.
    std::vector<SavedRun> runs;
    /// Each `NamedRun::look` of those others, as far as they are given.
    std::vector<std::size_t> looks;
    std::optional<SavedRun> previous;
    /// Without one, all of every run.
    std::optional<TimeRange> range;
    Against against = Against::Time;
    std::optional<std::uint64_t> selectedPause;
    std::size_t firstRow = 0;
    std::shared_ptr<const NodeWatch> nodeWatch;
};

Exhibit exhibitOf(const ChartDefinition& chart, KeptScene scene);

/// The collector, the heap's size and whatever somebody chose. The defaults would crowd out the chart.
QStringList settingsToShow(const RunRequest& request, const RunDescription& description);

/// For each run, the name that it was given, or else the settings that tell it from the others. No two are
/// the same.
QStringList namesOf(const std::vector<SavedRun>& runs);

}  // namespace gclab::ui
