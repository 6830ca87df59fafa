#include "core/tuning/calibration/work_census.h"

#include <stdexcept>

#include "core/simulation/simulation.h"

namespace gclab {
namespace {

struct WorkCensus final : Listener {
    void on(const Event& event) override {
        timeline.on(event);
        if (const auto* ended = std::get_if<PauseEnded>(&event))
            for (const Work work : everyWork())
                inPauses[ended->pause.reach][work] += ended->work[work];
    }

    Timeline timeline;
    EnumArray<Reach, WorkTally> inPauses;
};

}  // namespace

CountedRun countWork(const RunRequest& request) {
    WorkCensus census;
    Simulation{request, census}.runToEnd();
    if (const RunEnded& ending = census.timeline.ending().value(); ending.outcome != Outcome::Finished)
        throw std::runtime_error{request.workload.name + " did not finish. " + ending.message};
    return {headlineOf(census.timeline), census.inPauses};
}

}  // namespace gclab
