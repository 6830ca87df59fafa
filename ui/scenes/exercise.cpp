#include "ui/scenes/exercise.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "core/files/rehearsal.h"
#include "ui/charts/wording.h"

namespace gclab::ui {

Exercise::Exercise(const Worksheet& worksheet, std::uint32_t seed, const std::stop_token& stop) {
    if (const CollectorInfo& collector = collectorFor(worksheet.scenario.request);
        !collector.traits.freesMemory)
        throw std::invalid_argument{fmt::format(
            "'{}' frees nothing, so there is nothing to ask. Choose another collector.", collector.name)};
    Scenario scenario = worksheet.scenario;
    scenario.firstStatement = worksheet.statement;
    scenario.variant = {worksheet.statement, seed};
    replay = replayOf(scenario, stop);
    if (stop.stop_requested())
        return;

    const std::span<const Step> steps = replay->steps();
    const auto began = std::ranges::find_if(steps, [&](const Step& step) {
        return step.action == Action::PauseBegan && step.statement == worksheet.statement;
    });
    if (began == steps.end() || replay->ending().outcome != Outcome::Finished)
        throw std::invalid_argument{
            fmt::format("A worksheet needs a collection, and '{}' completes none at that statement. {}",
                        replay->description().collector,
                        replay->ending().message.substr(0, replay->ending().message.find('\n')))};
    before = static_cast<StepIndex>(began - steps.begin());
    after = steps.size() - 1;

    const Moment first = replay->momentAt(before);
    if (first.objects.empty() || first.objects.size() > mostObjectsOnSheet || replay->ending().isCutShort)
        throw std::invalid_argument{
            fmt::format("The heap holds {} objects at that statement, and a worksheet takes from 1 to {}. "
                        "Choose another statement.",
                        formatCount(first.objects.size()), mostObjectsOnSheet)};
    const Moment last = replay->momentAt(after);
    for (const ObjectState& object : first.objects)
        (last.find(object.id) ? survivors : freed).push_back(object.id);
    for (const Step& step : steps.subspan(before)) {
        if ((step.action == Action::Marked || step.action == Action::Copied) &&
            std::ranges::count(reached, step.object) == 0)
            reached.push_back(step.object);
    }
}

QString rulesOf(const Exercise& exercise, const CollectorInfo& collector) {
    const Replay& replay = *exercise.replay;
    const bool isYoung = replay.pause(replay.steps()[exercise.before].pause).reach == Reach::Young;
    QString rules = QString{isYoung ? "A young collection" : "A collection"} + " is about to begin. " +
                    textOf(collector.rulesOfOrder.empty() ? collector.summary : collector.rulesOfOrder);
    for (const Assignment& setting : replay.description().settings) {
        const QString cited = '`' + textOf(setting.key);
        if (rules.contains(cited + '`') || rules.contains(cited + '='))
            rules += " Here " + cited + "` is **" + textOf(setting.value) + "**.";
    }
    return rules;
}

void nameAreasAsBefore(Moment& after, const Moment& before) {
    for (Moment::Area& area : after.areas) {
        const auto same = std::ranges::find_if(before.areas, [&](const Moment::Area& earlier) {
            return earlier.stretch.start == area.stretch.start;
        });
        if (same != before.areas.end() && same->name != area.name)
            area.remark = "now " + std::exchange(area.name, same->name);
    }
}

}  // namespace gclab::ui
