#include "app/prediction_text.h"

#include <vector>

#include <fmt/core.h>

#include "app/text_table.h"
#include "app/tuning_text.h"

namespace gclab::app {
namespace {

/// "g1 with heap=128 MiB": the collector, and what differs from its defaults.
std::string settingsInWords(const RunRequest& request) {
    const Settings settings = settingsFor(request);
    Variation chosen;
    for (const ParameterInfo& parameter : settings.parameters())
        if (parameter.key == heapKey || settings.value(parameter.key) != parameter.initial)
            chosen.push_back({parameter.key, settings.text(parameter.key)});
    return fmt::format("{} with {}", collectorFor(request).name, describe(chosen));
}

std::string rangesTable(const Timeline& predicted, const std::optional<Verification>& check) {
    std::vector<TextRow> rows{{"", "predicted range", "likeliest"}};
    if (check)
        rows.front().insert(rows.front().end(), {"actual", "in range"});
    for (const FigureRow& figure :
         figureRowsOf(predicted, check ? std::optional{check->actual} : std::nullopt)) {
        rows.push_back({figure.name, figure.range, figure.expected});
        if (check)
            rows.back().insert(rows.back().end(), {figure.actual, figure.actualIsInRange ? "yes" : "no"});
    }
    return aligned(rows);
}

}  // namespace

std::string replayText(const LogModel& model) {
    return fmt::format("{}: {}\n  {}\n", model.request().workload.title, settingsInWords(model.request()),
                       model.replay().text());
}

std::string predictionText(const SavedRun& predicted, const std::optional<Verification>& check) {
    const Timeline& run = *predicted.timeline;
    const bool fits = !run.ending() || run.ending()->outcome != Outcome::OutOfMemory;
    std::string text = fmt::format("Prediction for {}:\n", settingsInWords(predicted.request));
    text += fits ? rangesTable(run, check) + '\n' : labelled("fails", run.ending()->message);
    if (check && !check->note.empty())
        text += labelled("note", check->note);
    for (const std::string& caution : run.description().prediction.value().cautions)
        text += labelled("caution", caution);
    return fits ? text + flagsText(predicted.request) : text;
}

}  // namespace gclab::app
