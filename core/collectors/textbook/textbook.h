#pragma once

#include "core/heap/collector.h"

// The five collectors that a course starts with. docs/textbook.md gives the order in which each does its
// work.

namespace gclab::textbook {

CollectorInfo noneInfo();
CollectorInfo refcountInfo();
CollectorInfo markSweepInfo();
CollectorInfo markCompactInfo();
CollectorInfo semispaceInfo();

}  // namespace gclab::textbook
