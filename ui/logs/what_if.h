#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/files/saved_file.h"
#include "core/tuning/prediction/figure_rows.h"
#include "ui/errand.h"

namespace gclab::ui {

/// Stands for the program behind a log. Its caption tells the log from another of the same name.
Workload workloadBehind(const Timeline& log);

/// A real log, and the model that is fitted to it. All arithmetic is on other threads, and each `then` is
/// called later, on the window's.
class WhatIf {
public:
    /// Takes the place of any other log, and starts to fit it. A scrap is refused.
    void open(SavedRun log, std::function<void()> fitted);
    /// The same log, further on. The model is fitted again once the log has grown by a tenth.
    void grow(SavedRun log, bool mayRefit);
    void close();

    /// Null if none is open.
    const SavedRun* log() const { return log_ ? &*log_ : nullptr; }
    /// As far as it had got when the model was fitted.
    const SavedRun& fittedLog() const { return fitted_; }
    /// Once fitting has ended, there is one of these two.
    const std::optional<LogModel>& model() const { return model_; }
    const std::optional<PredictionRefused>& refusal() const { return refusal_; }
    /// The logged settings. There must be a model.
    RunRequest request() const;

    /// There must be a model. It supersedes any prediction that is under way.
    void predict(const RunRequest& request, std::function<void(const SavedRun&)> then,
                 std::function<void(const std::string&)> refused);
    void cancel() { predicting_.cancel(); }
    bool isPredicting() const { return predicting_.busy(); }

    /// Whoever has had answers from the model may come back with the log of a new run.
    void noteUse() { used_ = true; }
    std::optional<LogModel> modelInUse() const { return used_ ? model_ : std::nullopt; }
    /// Holds this log against what an earlier log's model predicts for its settings. `then` is not called if
    /// they cannot be compared.
    void check(const LogModel& earlier, std::function<void(const SavedRun&)> then);
    /// Null until then.
    const Verification* verification() const { return verification_.get(); }

private:
    void fit();

    std::optional<SavedRun> log_;
    SavedRun fitted_;
    std::optional<LogModel> model_;
    std::optional<PredictionRefused> refusal_;
    std::shared_ptr<const Verification> verification_;
    bool used_ = false;
    std::function<void()> onFitted_;
    Errand fitting_;
    Errand predicting_;
};

}  // namespace gclab::ui
