#include "app/profile_command.h"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "app/interrupt.h"
#include "app/offscreen_application.h"
#include "app/output_files.h"
#include "app/profile_report.h"
#include "app/profile_text.h"
#include "app/progress_line.h"
#include "core/files/profile_records.h"
#include "core/profile/small_nursery.h"
#include "core/settings/spelling.h"
#include "ui/charts/figure.h"
#include "ui/charts/profile_exhibits.h"

namespace gclab::app {
namespace {

profile::Request profileRequestFor(const ExportCommand& command, const SavedRun& run) {
    if (run.timeline->description().log)
        throw std::invalid_argument{
            "A memory profile runs the program again, and a GC log holds no program."};
    profile::Request request{.run = run.request, .at = command.at, .since = command.since};
    if (const auto& ending = run.timeline->ending(); !ending || ending->outcome == Outcome::Cancelled)
        request.until = run.timeline->elapsed();
    return request;
}

void warnIfItDiffers(const profile::MemoryProfile& profile, const SavedRun& run) {
    if (!profile.at && profile.outcome != Outcome::Cancelled && profile.time != run.timeline->elapsed())
        spdlog::warn("Run again, the program takes {} of model time, not the {} that was saved.",
                     formatTime(profile.time), formatTime(run.timeline->elapsed()));
}

void warnIfItNeverCollected(const profile::MemoryProfile& profile, const RunRequest& request, bool isSaved) {
    if (profile.collections > 0 || profile.outcome != Outcome::Finished)
        return;
    const std::optional<Assignment> nursery =
        profile::nurseryToFillOften(request, profile.total.allocated.bytes);
    std::string setting = nursery ? nursery->key + '=' + nursery->value : "";
    std::erase(setting, ' ');
    spdlog::warn(
        "There was no collection, and by the end Main's variables are gone. To see what they hold, {}call "
        "GC.Collect() where you want to look.",
        nursery ? (isSaved ? "profile the source with --set " : "add --set ") + setting + ", or " : "");
}

/// Null if it was interrupted.
SharedProfile profileShowingProgress(const profile::Request& request, Timeline& timeline,
                                     const std::stop_token& stop) {
    ProgressLine line;
    const auto show = [&](ModelTime now) { line.update(timeline, now); };
    return takeProfile(request, stop, {.onProgress = show, .listener = &timeline});
}

const ui::ProfileChart& profileChartNamed(const std::string& name) {
    if (const ui::ProfileChart* chart = ui::findProfileChart(name))
        return *chart;
    std::vector<std::string> names(ui::profileCharts.size());
    std::ranges::transform(ui::profileCharts, names.begin(), &ui::ProfileChart::name);
    throw std::invalid_argument{
        fmt::format("A profile has no chart {}. {}", quoteTyped(name), suggestionFor(name, names))};
}

/// None if the source is a program.
std::optional<SavedRun> savedRunOf(const ProfileCommand& command) {
    const RunOptions& options = command.options;
    if (options.source.size() != 1 || !hasSavedFileName(options.source.front())) {
        if (!command.figure.runs.empty())
            throw std::invalid_argument{"--run is only for a saved file."};
        return std::nullopt;
    }
    if (!options.settings.empty() || !options.arguments.empty())
        throw std::invalid_argument{"A saved run is profiled with the settings and arguments that it had."};
    ExportCommand choice = command.figure;
    choice.paths = options.source;
    return firstRunOf(choice);
}

}  // namespace

ui::Exhibit profileExhibitOf(const ExportCommand& command, const SavedRun& run) {
    const profile::Request request = profileRequestFor(command, run);
    Timeline timeline;
    const auto profile = profileShowingProgress(request, timeline, {});
    warnIfItDiffers(*profile, run);
    return ui::profileExhibit(profileChartNamed(command.chart), profile, request, {});
}

int execute(const ProfileCommand& command) {
    const ExportCommand& figure = command.figure;
    const std::optional<SavedRun> saved = savedRunOf(command);
    const profile::Request request =
        saved ? profileRequestFor(figure, *saved)
              : profile::Request{command.options.request(), figure.at, figure.since};
    const ui::ProfileChart* chart =
        figure.output.empty() || figure.report ? nullptr : &profileChartNamed(figure.chart);
    if (chart != nullptr)
        checkFigureOptions(figure);
    refuseToOverwrite(command.options.inputs(), {command.jsonPath, figure.output});
    std::optional<AtomicFile> json = openIfWanted(command.jsonPath);

    const ProfileTaker take = [stop = stopOnInterrupt()](const profile::Request& wanted, Timeline& record) {
        return profileShowingProgress(wanted, record, stop);
    };
    Timeline timeline;
    const auto profile =
        figure.report ? writeProfileReport(request, take, figure.output) : take(request, timeline);
    if (!profile)
        return interrupted;
    if (saved)
        warnIfItDiffers(*profile, *saved);
    warnIfItNeverCollected(*profile, request.run, saved.has_value());
    if (chart != nullptr) {
        const OffscreenApplication application;
        writeExhibit(figure, ui::profileExhibit(*chart, profile, request, {}));
    }
    if (json) {
        json->write(profileJson(*profile));
        json->commit();
    }
    if (command.jsonPath != standardOutput)
        fmt::print("{}", profileText(*profile, command.rows));
    return 0;
}

}  // namespace gclab::app
