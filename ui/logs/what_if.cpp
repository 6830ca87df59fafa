#include "ui/logs/what_if.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "core/files/logs/jumbled_log.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"

namespace gclab::ui {

namespace {

bool differFrom(const RunRequest& one, const RunRequest& other) {
    const Settings these = settingsFor(one);
    const Settings those = settingsFor(other);
    return std::ranges::any_of(these.parameters(), [&](const ParameterInfo& parameter) {
        return these.value(parameter.key) != those.value(parameter.key);
    });
}

}  // namespace

Workload workloadBehind(const Timeline& log) {
    const RunDescription& run = log.description();
    const PauseTotals& pauses = log.pauses().totals();
    QString caption = "A real log of " + machineOf(run);
    if (pauses.count > 0)
        caption += ": " + countOf(pauses.count, "pause") + " that took " + textOf(pauses.total);
    if (hasClock(log))
        caption += ", over " + textOf(log.elapsed()) + ' ' + startOfAxis(log);
    else
        caption += ". It has no clock, so the charts lay the pauses end to end";
    Workload workload{.name = run.title, .title = run.title, .caption = caption.toStdString() + '.'};
    workload.leadChart = run.lacks(LogData::Pauses) ? "heap" : "pauses";
    workload.isLogged = true;
    return workload;
}

void WhatIf::open(SavedRun log, std::function<void()> fitted) {
    close();
    log_ = fitted_ = std::move(log);
    onFitted_ = std::move(fitted);
    fit();
}

void WhatIf::grow(SavedRun log, bool mayRefit) {
    log_ = std::move(log);
    const std::uint64_t fitted = fitted_.timeline->pauses().count();
    if (mayRefit && !fitting_.busy() && log_->timeline->pauses().count() > fitted + fitted / 10)
        fit();
}

void WhatIf::close() {
    fitting_.cancel();
    predicting_.cancel();
    log_.reset();
    fitted_ = {};
    model_.reset();
    refusal_.reset();
    verification_.reset();
    used_ = false;
}

void WhatIf::fit() {
    fitting_.start([this, log = *log_](const std::stop_token& /*stop*/) -> Errand::Sequel {
        std::optional<LogModel> model;
        std::optional<PredictionRefused> refusal;
        try {
            if (log.isScrap)
                refusal = refusalOfScrap();
            else
                model.emplace(*log.timeline);
        } catch (const PredictionRefused& refused) {
            refusal = refused;
        } catch (const std::exception& error) {
            refusal.emplace(error.what(), "");
        }
        return [=, this] {
            fitted_ = log;
            model_ = model;
            refusal_ = refusal;
            onFitted_();
        };
    });
}

RunRequest WhatIf::request() const {
    RunRequest request = model_->request();
    std::vector<Assignment> logged = std::move(request.workload.settings);
    request.workload = workloadBehind(*fitted_.timeline);
    request.workload.settings = std::move(logged);
    return request;
}

void WhatIf::predict(const RunRequest& request, std::function<void(const SavedRun&)> then,
                     std::function<void(const std::string&)> refused) {
    noteUse();
    fitting_.cancel();  // The ghost must stay the stretch that this model was fitted to.
    predicting_.start([model = *model_, request, then = std::move(then),
                       refused = std::move(refused)](const std::stop_token& stop) -> Errand::Sequel {
        try {
            const SavedRun run{.request = request,
                               .timeline = std::make_shared<Timeline>(model.predict(request, stop))};
            return [then, run] { then(run); };
        } catch (const std::exception& error) {
            return [refused, why = std::string{error.what()}] { refused(why); };
        }
    });
}

void WhatIf::check(const LogModel& earlier, std::function<void(const SavedRun&)> then) {
    predicting_.start([this, earlier, log = log_->timeline,
                       then = std::move(then)](const std::stop_token& /*stop*/) -> Errand::Sequel {
        try {
            const auto found = std::make_shared<const Verification>(verify(earlier, *log));
            if (!differFrom(found->request, earlier.request()))
                return [] {};
            return [this, then, found] {
                verification_ = found;
                then({.request = found->request, .timeline = {found, &found->predicted}});
            };
        } catch (const std::exception&) {
            return [] {};  // Another collector, say: then it is simply another log.
        }
    });
}

}  // namespace gclab::ui
