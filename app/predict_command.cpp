#include "app/predict_command.h"

#include <memory>
#include <optional>

#include "app/output_files.h"
#include "app/prediction_text.h"
#include "app/subject.h"
#include "core/files/prediction_json.h"
#include "core/tuning/prediction/figure_rows.h"

namespace gclab::app {

int execute(const PredictCommand& command) {
    std::vector<std::string> inputs = command.options.source;
    inputs.insert(inputs.end(), command.actual.begin(), command.actual.end());
    refuseToOverwrite(inputs, {command.jsonPath, command.savePath});

    const SavedRun log = chosenRunOf(command.options.source, command.run);
    const Subject subject = subjectOfLog(log, command.options);
    const LogModel& model = subject.model.value();
    std::optional<Verification> check;
    if (!command.actual.empty())
        check = verify(model, *chosenRunOf(command.actual, "").timeline, subject.base.settings);
    const SavedRun predicted{
        .name = "prediction",
        .request = check ? check->request : subject.base,
        .timeline = std::make_shared<Timeline>(check ? check->predicted : model.predict(subject.base))};

    std::optional<AtomicFile> json = openIfWanted(command.jsonPath);
    std::optional<AtomicFile> saved = openIfWanted(command.savePath);
    printReport(replayText(model) + '\n' + predictionText(predicted, check),
                {command.jsonPath, command.savePath});
    const std::string asJson = predictionJson(model, predicted.request, *predicted.timeline, check);
    const SavedFile both{.runs = {log, predicted}};
    writeOutputs({{command.jsonPath, [&] { writeIfWanted(json, asJson); }},
                  {command.savePath, [&] { save(both, *saved); }}});
    return predicted.timeline->ending()->exitStatus;
}

}  // namespace gclab::app
