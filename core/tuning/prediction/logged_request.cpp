#include "core/tuning/prediction/logged_request.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "core/collectors/g1/g1_parameters.h"
#include "core/collectors/serial/geometry.h"
#include "core/tuning/grain.h"
#include "core/tuning/parameters.h"
#include "core/tuning/prediction/log_model.h"
#include "core/tuning/prediction/series.h"

namespace gclab::prediction {
namespace {

constexpr std::uint64_t fewestYoungPauses = 3;
constexpr std::string_view fullLogging = "-Xlog:gc*,gc+age=trace:file=gc.log";

void refuseUnlessUsable(const Timeline& log) {
    const RunDescription& run = log.description();
    if (run.prediction)
        throw PredictionRefused{"This run is itself a prediction.",
                                "Predict from the log that it came from."};
    if (run.collector == "sgen")
        throw PredictionRefused{
            "The log is of Mono's SGen, and only Serial and G1 can be predicted.",
            "Log a run with other MONO_GC_PARAMS, such as nursery-size, and compare the two."};
    if (run.collector != "serial" && run.collector != "g1")
        throw PredictionRefused{
            run.collector == "unknown"
                ? "The log does not say which collector wrote it."
                : fmt::format("The log is of {}, and only Serial and G1 can be predicted.", run.collector),
            fmt::format("Log a run with -XX:+UseG1GC or -XX:+UseSerialGC, and {}.", fullLogging)};
    if (run.lacks(LogData::Heap))
        throw PredictionRefused{"The log has no heap sizes.", fmt::format("Log a run with {}.", fullLogging)};
    if (const std::uint64_t young = log.pauses().totals().byReach[Reach::Young]; young < fewestYoungPauses)
        throw PredictionRefused{
            fmt::format("The log is too short: a prediction needs {} young pauses, and it has {}.",
                        fewestYoungPauses, young),
            "Log a longer run, or one in a smaller heap."};
}

/// The sizes at some young pauses, spread over the log.
struct SizesSeen {
    std::vector<double> capacities;
    /// From the totals. It is all that a log without spaces tells of eden.
    std::vector<double> allocations;
    std::vector<double> edens;
    /// What was set aside for survivors: in Serial, both spaces.
    std::vector<double> survivors;
    /// Eden and survivors together.
    std::vector<double> youngs;
};

SizesSeen sizesIn(const PauseRecord& pauses) {
    constexpr std::uint64_t looks = 256;
    SizesSeen sizes;
    const std::uint64_t stride = std::max<std::uint64_t>((pauses.count() - pauses.firstKept()) / looks, 1);
    for (std::uint64_t index = pauses.firstKept() + 1; index < pauses.count(); index += stride) {
        const Pause pause = pauses.at(index);
        if (pause.reach != Reach::Young)
            continue;
        sizes.capacities.push_back(static_cast<double>(pause.figures[Figure::CapacityBytes]));
        sizes.allocations.push_back(sizeOf(totalUsed(pause.before)) -
                                    sizeOf(totalUsed(pauses.at(index - 1).after)));
        sizes.edens.push_back(sizeOf(pause.before[0].committed));
        sizes.survivors.push_back(sizeOf(pause.before[1].committed));
        sizes.youngs.push_back(sizes.edens.back() + sizes.survivors.back());
    }
    return sizes;
}

/// Sizes in whole MiB are right only on average. Those far from the median are of other causes.
double steadyMeanOf(const std::vector<double>& sizes) {
    const double median = quantileOf(sizes);
    double sum = 0;
    double count = 0;
    for (const double size : sizes) {
        if (std::abs(size - median) <= mebibyte) {
            sum += size;
            ++count;
        }
    }
    return count > 0 ? sum / count : 0;
}

Bytes nearestMultiple(double size, Bytes grain) {
    return grain * std::max<std::uint64_t>(toBytes(size + sizeOf(grain) / 2) / grain, 1);
}

class SettingsDetective {
public:
    explicit SettingsDetective(const Timeline& log)
        : run_{log.description()},
          sizes_{sizesIn(log.pauses())},
          region_{log.pauses().totals().peaks[Figure::RegionBytes]},
          request_{.workload = {.name = run_.title,
                                .title = run_.title,
                                .settings = {{std::string{collectorKey}, run_.collector}},
                                .isLogged = true}} {}

    LoggedRequest find() && {
        const bool resized = quantileOf(sizes_.capacities, 1) > 1.05 * quantileOf(sizes_.capacities, 0);
        if (run_.log) {
            run_.collector == "g1" ? findG1Sizes() : findSerialSizes();
            adopt(hotspot::maxTenuringThreshold.key);
        } else {
            for (const ParameterInfo& parameter : parametersFor(request_))
                adopt(parameter.key);
        }
        settingsFor(request_);
        return {std::move(request_), resized};
    }

private:
    /// A default is left unsaid, so that it follows the heap and makes no flag.
    void declare(std::string_view key, std::int64_t value) {
        const ParameterInfo parameter = parameterOf(request_, key);
        if (value != parameter.initial || key == heapKey)
            request_.workload.settings = with(std::move(request_.workload.settings), parameter, value);
    }

    void declare(std::string_view key, Bytes size) { declare(key, static_cast<std::int64_t>(size.count())); }

    void adopt(std::string_view key) {
        if (const auto told = std::ranges::find(run_.settings, key, &Assignment::key);
            told != run_.settings.end())
            declare(key, parameterOf(request_, key).parse(told->value));
    }

    /// Serial's logged capacity leaves out one survivor space.
    void findSerialSizes() {
        const bool told = !run_.lacks(LogData::Spaces);
        const double young = told ? quantileOf(sizes_.youngs) : steadyMeanOf(sizes_.allocations) * 10 / 8;
        const double survivor = told ? quantileOf(sizes_.survivors) / 2 : young / 10;
        declare(heapKey, nearestMultiple(quantileOf(sizes_.capacities) + survivor, 2_MiB));

        const auto geometry = [this] { return serial::Geometry::of(settingsFor(request_)); };
        if (std::abs(sizeOf(geometry().eden + geometry().survivor * 2) / young - 1) > (told ? 0.02 : 0.05))
            declare(hotspot::youngSize.key,
                    nearestMultiple(young, told || young < 4 * mebibyte ? 64_KiB : 1_MiB));
        if (survivor > 0 && std::abs(sizeOf(geometry().survivor) / survivor - 1) > 0.1 && told)
            declare(hotspot::survivorRatio.key,
                    std::max(static_cast<std::int64_t>(young / survivor) - 2, std::int64_t{1}));
    }

    /// Left to itself, G1 starts with a small young generation and varies it, up to 60% of the heap.
    void findG1Sizes() {
        const double heap = quantileOf(sizes_.capacities);
        declare(heapKey, nearestMultiple(heap, 1_MiB));
        const Bytes usualRegion = g1::geometryFor(settingsFor(request_)).regionSize;
        if (region_ > 0_B && region_ != usualRegion)
            declare(g1::regionSize.key, region_);

        const double young = quantileOf(sizes_.youngs, 1);
        const double region = sizeOf(std::max(region_, usualRegion));
        const auto isShare = [&](const Parameter<std::uint32_t>& percent) {
            return std::abs(young - heap * percent.initial / 100) < region;
        };
        if (!run_.lacks(LogData::Spaces) && sizes_.youngs.size() >= 4 &&
            quantileOf(sizes_.youngs, 0.2) == young && young < heap && !isShare(g1::youngMaxPercent) &&
            !isShare(g1::youngMinPercent))
            declare(hotspot::youngSize.key, toBytes(young));
    }

    const RunDescription& run_;
    SizesSeen sizes_;
    Bytes region_;
    RunRequest request_;
};

}  // namespace

LoggedRequest loggedRequestOf(const Timeline& log) {
    refuseUnlessUsable(log);
    try {
        return SettingsDetective{log}.find();
    } catch (const SettingError& error) {
        throw PredictionRefused{
            fmt::format("The log's sizes fit no heap that is modelled ({})", error.what()) + '.',
            fmt::format("Log a run with -Xms equal to -Xmx, and {}.", fullLogging)};
    }
}

Settings collectorSettingsFor(const RunRequest& request) {
    const Settings chosen = settingsFor(request);
    for (const ParameterInfo& parameter : chosen.parameters())
        if (chosen.value(parameter.key) % grainOf(parameter) != 0)
            throw SettingError{parameter.key,
                               fmt::format("{} cannot be {}: the JVM takes only whole milliseconds.",
                                           parameter.key, chosen.text(parameter.key))};
    std::vector<ParameterInfo> parameters = collectorFor(request).parameters;
    for (ParameterInfo& parameter : parameters)
        if (chosen.has(parameter.key))
            parameter.initial = chosen.value(parameter.key);
    return Settings{std::move(parameters)};
}

}  // namespace gclab::prediction
