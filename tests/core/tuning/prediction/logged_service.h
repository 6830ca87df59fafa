#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "core/simulation/simulation.h"
#include "core/tuning/prediction/figure_rows.h"
#include "tests/core/tuning/small_service.h"

namespace gclab {

/// A simulated run stands in for a real one, so the truth at any other size is known.
inline Timeline simulatedService(const Variation& settings) {
    Timeline run;
    Simulation{requestFor(smallService({{"requests", "50000"}}), settings), run}.runToEnd();
    return run;
}

/// With a full collection.
inline const Timeline& serialLog() {
    static const Timeline log = simulatedService({{"collector", "serial"}, {"heap", "12m"}, {"young", "2m"}});
    return log;
}

/// Long enough for a marking cycle in a heap that is not tight.
inline const Assignment longerService{"requests", "250000"};

/// With a marking cycle.
inline const Timeline& g1Log() {
    static const Timeline log = simulatedService({{"collector", "g1"}, {"heap", "32m"}, longerService});
    return log;
}

inline Timeline predictionOf(const LogModel& model, const Variation& settings) {
    return model.predict(requestFor(model.request(), settings));
}

/// `run` as a log would give it, after `change` has had its way with the description and each pause.
inline Timeline asLog(const Timeline& run, const std::function<void(RunDescription&, Pause&)>& change,
                      std::uint64_t firstPause = 0) {
    auto description = std::make_shared<RunDescription>(run.description());
    description->settings.clear();
    description->log.emplace().holds.values.fill(true);
    description->log->fromStart = firstPause == 0;
    Timeline log;
    for (std::uint64_t index = firstPause; index < run.pauses().count(); ++index) {
        Pause pause = run.pauses().at(index);
        change(*description, pause);
        log.on(PauseEnded{.pause = pause});
    }
    log.on(RunStarted{std::move(description)});
    log.on(RunEnded{});
    return log;
}

}  // namespace gclab
