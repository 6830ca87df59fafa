#pragma once

#include <QTimer>
#include <functional>
#include <vector>

#include "ui/code/recovery.h"
#include "ui/step/step_document.h"

namespace gclab::ui {

/// Keeps a copy of the Step page's edited source. After a crash, the Code page offers it back as files that
/// have yet to be saved.
class SourceBackup {
public:
    /// `report` is told now and then of `Recovery::failure`, which is empty while all is well.
    SourceBackup(const QString& folder, const StepDocument& document,
                 std::function<void(const QString&)> report);

private:
    void keepUpToDate(const StepSession::Files& files);

    Recovery recovery_;
    std::vector<FileDraft> copied_;
    QTimer timer_;
};

}  // namespace gclab::ui
