#include "ui/charts/origin.h"

#include <QDateTime>
#include <QStringList>
#include <chrono>
#include <map>
#include <string_view>

#include "ui/charts/wording.h"

namespace gclab::ui {

Origin originOf(const Timeline& run) {
    if (run.description().prediction)
        return Origin::Prediction;
    return run.description().log ? Origin::Log : Origin::Simulation;
}

bool tellsAllocation(const Timeline& run) {
    const RunDescription& description = run.description();
    return !description.log || (description.log->runtime == LoggedRuntime::HotSpot &&
                                !description.lacks(LogData::Heap) && !description.lacks(LogData::Pauses));
}

QString adjectiveFor(Origin origin) {
    constexpr EnumArray<Origin, const char*> adjectives{{"simulated", "logged", "predicted"}};
    return adjectives[origin];
}

QString nameOfTime(std::span<const Timeline* const> runs) {
    QStringList kinds;
    for (const Timeline* run : runs)
        kinds << (isSimulated(*run) ? "model" : adjectiveFor(originOf(*run)));
    kinds.removeDuplicates();
    return kinds.join(" and ") + " time";
}

QString nameOfTime(const Timeline& run) {
    const Timeline* const only = &run;
    return nameOfTime({&only, 1});
}

std::string timeColumnOf(const Timeline& run) {
    return hasClock(run) ? nameOfTime(run).replace(' ', '_').toStdString() + "_ms" : "paused_so_far_ms";
}

QString startOfAxis(const Timeline& run) {
    if (originOf(run) != Origin::Log)
        return {};
    const LogOrigin& log = *run.description().log;
    if (!hasClock(run))
        return "with the pauses laid end to end";
    if (log.dateMilliseconds > 0)
        return QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(log.dateMilliseconds), Qt::UTC)
            .toString("'from' yyyy-MM-dd hh:mm:ss 'UTC'");
    if (const double seconds = static_cast<double>(log.uptimeMilliseconds) / 1000; seconds > 0)
        return "from an uptime of " + clockText(seconds, seconds < 1 ? 3 : 0);
    return log.fromStart ? "from the start of the JVM" : "from the start of the log";
}

QString nameOfGhost(const Timeline& run) {
    constexpr EnumArray<Origin, const char*> names{{"the previous run", "the log", "the prediction"}};
    return names[originOf(run)];
}

QString titleOf(const Timeline& run) {
    const QString title = textOf(run.description().title);
    return originOf(run) == Origin::Prediction ? "A prediction from " + title : title;
}

QString collectorNameOf(const RunDescription& run) {
    static const std::map<std::string_view, const char*> names{
        {"g1", "G1"}, {"cms", "CMS"}, {"zgc", "ZGC"}, {"sgen", "SGen"}, {"unknown", "An unnamed collector"}};
    const auto name = names.find(run.collector);
    return name == names.end() ? capitalised(textOf(run.collector)) : name->second;
}

QString machineOf(const RunDescription& run) {
    const std::string runtime = runtimeNameOf(*run.log);
    return collectorNameOf(run) + " on " + textOf(runtime.substr(0, runtime.find_first_of("+-")));
}

QString kindAndMomentOf(const Pause& pause, const Timeline& run) {
    return kindOf(pause, run.description().terms) + (hasClock(run) ? " at " + momentText(pause.start) : "");
}

QString howToLog(LogData data, const RunDescription& run) {
    const std::string_view option = optionThatLogs(data, run.log->runtime, run.collector);
    if (option.empty())
        return collectorNameOf(run) + " does not log this.";
    // A log that has none of these cannot tell whether there were none.
    if (data == LogData::ConcurrentWork || data == LogData::Stalls)
        return "None in this log. " + textOf(option) + " logs any that there are.";
    return "Not logged. Use " + textOf(option);
}

}  // namespace gclab::ui
