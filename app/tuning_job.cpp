#include "app/tuning_job.h"

#include <cstdio>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "app/costs_text.h"
#include "app/interrupt.h"
#include "app/output_files.h"
#include "app/prediction_text.h"
#include "core/files/tuning_output.h"
#include "core/tuning/parameters.h"

namespace gclab::app {
namespace {

void showProgress(const std::string& text) {
    if (isatty(STDERR_FILENO) != 0)
        fmt::print(stderr, "\r\x1b[K{}", text);
}

Runner::Options runnerOptionsFor(const TuningOptions& options, const Subject& subject,
                                 std::function<void(const Delivery&)> deliver) {
    refuseToOverwrite(options.run.inputs(), {options.jsonPath, options.csvPath, options.savePath});
    Runner::Options result{.stop = stopOnInterrupt(), .model = subject.model};
    if (options.jobs > 0)
        result.threads = options.jobs;
    if (!options.memoryBudget.empty())
        result.memoryBudget = Bytes{
            static_cast<std::uint64_t>(anyAmountOf(Unit::Size, "--memory").parse(options.memoryBudget))};
    result.deliver = [deliver = std::move(deliver)](const Delivery& delivery) {
        showProgress(fmt::format("{} of {} runs done (Ctrl+C stops)", delivery.done, delivery.asked));
        if (deliver)
            deliver(delivery);
    };
    return result;
}

}  // namespace

TuningJob::TuningJob(const TuningOptions& options, const Subject& subject,
                     std::function<void(const Delivery&)> deliver)
    : runner_{subject.base, runnerOptionsFor(options, subject, std::move(deliver))},
      preamble_{subject.model ? replayText(*subject.model) + '\n' : ""},
      json_{openIfWanted(options.jsonPath)},
      csv_{openIfWanted(options.csvPath)},
      saved_{openIfWanted(options.savePath)},
      jsonPath_{options.jsonPath},
      csvPath_{options.csvPath},
      savePath_{options.savePath} {}

int TuningJob::finish(const SavedTuning& results, const std::string& report, const std::string& json,
                      bool succeeded) {
    showProgress("");
    const std::string text =
        preamble_ + report + costsText(results) +
        (runner_.stopped() ? "\nStopped early: this is of the runs that had finished.\n" : "");
    const std::vector paths{jsonPath_, csvPath_, savePath_};
    // The runs may have taken hours, so neither a closed pipe nor a full disk may cost both files and report.
    try {
        writeOutputs({{jsonPath_, [&] { writeIfWanted(json_, json); }},
                      {csvPath_, [&] { writeIfWanted(csv_, pointsCsv(results.points)); }},
                      {savePath_, [&] { save({.studies = {results}}, *saved_); }}});
    } catch (const FileError&) {
        printReport(text, paths);
        throw;
    }
    printReport(text, paths);
    if (runner_.stopped())
        return interrupted;
    return succeeded ? 0 : 1;
}

}  // namespace gclab::app
