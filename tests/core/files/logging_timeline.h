#pragma once

#include <string>

#include "core/events/timeline.h"
#include "core/files/gc_log.h"

namespace gclab {

/// Also keeps the GC log of the events that it hears.
struct LoggingTimeline : Timeline {
    void on(const Event& event) override {
        Timeline::on(event);
        text += log.linesFor(event);
    }

    GcLog log;
    std::string text;
};

}  // namespace gclab
