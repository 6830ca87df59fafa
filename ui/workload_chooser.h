#pragma once

#include "ui/appearance.h"
#include "ui/fitted_box.h"
#include "ui/playback.h"

namespace gclab::ui {

/// "after Mono's sgen-descriptors", or nothing if the workload models no upstream test.
QString originOf(const Workload& workload);
/// Whether a list of the built-in workloads needs a rule before this one, to set the modelled ones apart.
bool startsUnmodelled(const Workload& builtIn);

/// A drop-down list of the built-in workloads, each with its origin and its caption.
class WorkloadChooser : public FittedBox {
public:
    WorkloadChooser(Playback& playback, const Look& look);

    /// Follows a change of request. A user's own program is listed last while it plays.
    void showRequest();
    void showPopup() override;

private:
    void addWorkload(const QString& name, const QString& origin, const QString& caption);

    const Playback& playback_;
};

}  // namespace gclab::ui
