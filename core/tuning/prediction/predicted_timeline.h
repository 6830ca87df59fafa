#pragma once

#include <memory>

#include "core/events/timeline.h"
#include "core/tuning/prediction/play.h"

namespace gclab::prediction {

/// The figures that `timelineOf` would give, without the work of making it.
Outlook figuresOf(const Play& play, const Observations& seen);

/// A play, as the record of a run. That of a sampled log is folded, and scaled up to the whole.
Timeline timelineOf(const Play& play, const Observations& seen,
                    std::shared_ptr<const RunDescription> description);

}  // namespace gclab::prediction
