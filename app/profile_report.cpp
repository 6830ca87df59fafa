#include "app/profile_report.h"

#include "app/offscreen_application.h"
#include "ui/code/memory_report.h"

namespace gclab::app {

SharedProfile writeProfileReport(const profile::Request& request, const ProfileTaker& take,
                                 const std::string& path) {
    ui::checkReportName(path);
    const auto timeline = std::make_shared<Timeline>();
    // The program may never end, so it is run no further than a moment that is named.
    ui::TakenProfile whole{request.at ? request
                                      : profile::Request{.run = request.run, .until = request.until}};
    whole.figures = take(whole.request, *timeline);
    if (!whole.figures)
        return nullptr;

    ui::TakenProfile alive = whole;
    if (!request.at) {
        alive.request = request.since
                            ? request
                            : ui::requestAt(ui::mostTellingIn(*whole.figures, timeline->pauses()), request);
        Timeline again;
        alive.figures = take(alive.request, again);
    }
    if (alive.figures) {
        const OffscreenApplication application;
        ui::writeReport(ui::memoryReportOf({.request = request.run, .timeline = timeline}, whole, alive),
                        path);
    }
    return alive.figures;
}

}  // namespace gclab::app
