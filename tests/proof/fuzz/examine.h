#pragma once

#include <algorithm>

#include "core/analysis/pause_columns.h"
#include "core/analysis/range_figures.h"
#include "core/analysis/usage_columns.h"
#include "core/analysis/utilisation.h"
#include "core/files/summary_json.h"

namespace gclab::fuzz {

/// Works out what the summary and the main charts would, since they trust a run that has opened.
inline void examine(const Timeline& run) {
    constexpr int columns = 20;
    const TimeRange all{ModelTime{}, std::max(run.elapsed(), ModelTime{1})};
    if (run.ending())
        summaryJson(run);
    figuresOf(run, all);
    pauseColumns(run.pauses(), all, columns);
    usageColumns(run, all, columns);
    utilisationCurve(run, all, 4);
}

}  // namespace gclab::fuzz
