#pragma once

#include <vector>

#include "ui/headline_panel.h"

namespace gclab::ui {

/// Takes the five tiles of a whole run. A prediction's get their ranges, and are held against the log. A
/// log's are held against what was predicted for it, and a concurrent collector's end in its cycles and
/// stalls.
void reviseForLog(std::vector<HeadlinePanel::Tile>& tiles, const Playback& playback);

}  // namespace gclab::ui
