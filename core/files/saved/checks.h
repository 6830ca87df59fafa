#pragma once

#include "core/files/saved/recording.h"
#include "core/files/saved_file.h"

// What the rest of gclab takes for granted, because a simulation makes it so and a file need not. Each throws
// Damage. No time or size that they are given is negative, or so great that two would overflow.
namespace gclab::saved {

void check(const RunRequest& request);
void check(const SavedTuning& tuning);
void check(const SavedMoment& moment);
void check(const Recording& recording);
void check(const Pause& pause, const RunDescription& run);
void check(const ReferenceBreakdown& breakdown, const Recording& recording);

}  // namespace gclab::saved
