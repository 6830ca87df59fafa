#include "app/course_material.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include <fmt/core.h>

#include "core/files/saved_file.h"
#include "core/settings/spelling.h"

namespace gclab::app {
namespace {

std::optional<std::string> collectorIn(const std::vector<Assignment>& settings) {
    const auto last = std::find_if(settings.rbegin(), settings.rend(),
                                   [](const Assignment& setting) { return setting.key == collectorKey; });
    return last == settings.rend() ? std::nullopt : std::optional{last->value};
}

/// The classroom's settings come under the program's own, and those under `chosen`.
void scaleDown(RunRequest& request, const std::vector<Assignment>& chosen) {
    const std::vector<Assignment>& declared = request.workload.settings;
    request.settings =
        classroomSettings(collectorIn(chosen).value_or(collectorIn(declared).value_or("mark-sweep")));
    std::erase_if(request.settings, [&](const Assignment& setting) {
        return std::ranges::count(declared, setting.key, &Assignment::key) > 0;
    });
    request.settings.insert(request.settings.end(), chosen.begin(), chosen.end());
}

void change(RunRequest& request, const std::vector<Assignment>& changes) {
    if (const auto collector = collectorIn(changes); collector && *collector != collectorFor(request).name)
        scaleDown(request, changes);
    else
        request.settings.insert(request.settings.end(), changes.begin(), changes.end());
}

}  // namespace

CourseMaterial::CourseMaterial(const RunOptions& options) {
    const std::string& first = options.source.front();
    const bool isSaved = hasSavedFileName(first);
    if (options.source.size() > 1 || !(isSaved || isLessonName(first))) {
        RunRequest request = options.uncheckedRequest();
        chosen_ = request.settings;
        scaleDown(request, chosen_);
        title = request.workload.title.empty() ? request.workload.name : request.workload.title;
        sides = {{request}};
        return;
    }
    if (isSaved) {
        openSaved(first);
    } else {
        lesson = openLesson(first);
        sides = lesson->sides;
    }
    title = lesson ? lesson->title : sides.front().request.workload.name;
    const RunRequest asked = RunOptions{.settings = options.settings}.uncheckedRequest();
    chosen_ = asked.settings;
    for (Scenario& side : sides) {
        change(side.request, chosen_);
        if (!asked.calibration.name.empty())
            side.request.calibration = asked.calibration;
        if (!options.arguments.empty())
            side.request.arguments = options.arguments;
    }
}

void CourseMaterial::openSaved(const std::string& path) {
    const SavedFile file = openSavedFile(path);
    if (file.moment) {
        sides = file.moment->sides;
        statement = file.moment->bookmark.statement;
        if (file.moment->lesson)
            lesson = parseLesson(file.moment->lesson->name, file.moment->lesson->text);
    } else if (file.runs.size() == 1) {
        sides = {{file.runs.front().request}};
    } else {
        throw FileError{
            fmt::format("{} holds neither a moment of the Step page nor a single run.", quoteTyped(path))};
    }
}

void CourseMaterial::addSide(const std::string& collector, const std::vector<std::string>& settings) {
    if (sides.size() > 1)
        throw std::invalid_argument{fmt::format("{} has two sides already.", quoteTyped(title))};
    Scenario second = sides.front();
    std::vector<Assignment> changes;
    if (!collector.empty()) {
        // Of the user's settings, it takes over those that it understands.
        const Assignment choice{std::string{collectorKey}, collector};
        const Settings known = settingsFor({.workload = second.request.workload, .settings = {choice}});
        std::ranges::copy_if(chosen_, std::back_inserter(changes), [&](const Assignment& setting) {
            return std::ranges::count(known.parameters(), setting.key, &ParameterInfo::key) > 0;
        });
        changes.push_back(choice);
    }
    std::ranges::transform(settings, std::back_inserter(changes), Assignment::parse);
    change(second.request, changes);
    sides.push_back(std::move(second));
}

}  // namespace gclab::app
