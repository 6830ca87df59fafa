#pragma once

#include <string>
#include <string_view>

#include "core/events/timeline.h"

namespace gclab::app {

/// One line of a summary, with its value in a column.
std::string summaryRow(std::string_view label, std::string_view value);

/// A few lines on a run that has ended, the first of which say why if it did not finish.
std::string summaryText(const Timeline& timeline, bool verified);

}  // namespace gclab::app
