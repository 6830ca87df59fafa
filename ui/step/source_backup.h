#pragma once

#include <QTimer>
#include <functional>
#include <optional>
#include <vector>

#include "ui/recovery.h"
#include "ui/step/step_document.h"

namespace gclab::ui {

/// Keeps a copy of the Step page's edited source and its settings, and offers back any that a crash left.
class SourceBackup {
public:
    /// `show` is told now and then what there is to say, if anything.
    SourceBackup(const QString& folder, StepDocument& document,
                 std::function<void(const std::optional<Notice>&)> show);

    bool hasLeftover() const { return recovery_.leftover() != nullptr; }

private:
    void keepUpToDate();
    void restoreLeftover();
    void showNotice();

    StepDocument& document_;
    std::function<void(const std::optional<Notice>&)> show_;
    Recovery<CopyOfMoment> recovery_;
    std::vector<Scenario> copied_;
    QTimer timer_;
};

}  // namespace gclab::ui
