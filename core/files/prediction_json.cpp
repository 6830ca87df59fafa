#include "core/files/prediction_json.h"

#include <nlohmann/json.hpp>

#include "core/files/json_parts.h"
#include "core/files/summary_json.h"
#include "core/files/vm_flags.h"

namespace gclab {
namespace {

nlohmann::ordered_json outlookJson(const Outlook& figures) {
    return {{"count", figures.pauses},
            {"full", figures.fullCollections},
            {"total_ms", toMilliseconds(figures.pauseTotal)},
            {"p99_ms", toMilliseconds(figures.p99)},
            {"max_ms", toMilliseconds(figures.longest)}};
}

}  // namespace

void addRanges(nlohmann::ordered_json& summary, const PredictedRange& range) {
    const auto low = outlookJson(range.hopeful);
    const auto high = outlookJson(range.cautious);
    for (const auto& figure : low.items())
        summary[figure.key() == "full" ? "collections" : "pauses"][figure.key() + "_range"] = {
            figure.value(), high[figure.key()]};
    if (summary.contains("throughput"))
        summary["throughput_range"] = {range.cautious.throughput, range.hopeful.throughput};
    summary["predicted"] = true;
    summary["cautions"] = range.cautions;
}

std::string predictionJson(const LogModel& model, const RunRequest& request, const Timeline& predicted,
                           const std::optional<Verification>& check) {
    auto json = nlohmann::ordered_json::parse(summaryJson(predicted));
    json["replay"] = {{"logged", outlookJson(model.replay().logged)},
                      {"replayed", outlookJson(model.replay().replayed)},
                      {"error", model.replay().error()}};
    json["flags"] = writeVmFlags(request).text;
    if (check)
        json["actual"] = outlookJson(check->actual);
    return textOfJson(json);
}

}  // namespace gclab
