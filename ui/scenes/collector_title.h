#pragma once

#include "core/heap/collector.h"
#include "ui/charts/wording.h"

namespace gclab::ui {

/// "SGen", of "SGen, after Mono 6.8".
inline QString shortTitleOf(const CollectorInfo& collector) {
    return textOf(collector.title).section(',', 0, 0);
}

}  // namespace gclab::ui
