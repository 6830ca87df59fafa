#include "ui/step/source_backup.h"

#include <QFileInfo>
#include <utility>

namespace gclab::ui {

SourceBackup::SourceBackup(const QString& folder, const StepDocument& document,
                           std::function<void(const QString&)> report)
    : recovery_{folder} {
    timer_.callOnTimeout([this, &document, report = std::move(report)] {
        report(recovery_.failure());
        keepUpToDate(document.unsavedFiles());
    });
    timer_.start(copyDelay);
}

void SourceBackup::keepUpToDate(const StepSession::Files& files) {
    std::vector<FileDraft> drafts;
    for (const language::SourceFile& file : files) {
        const QString name = QFileInfo{QString::fromStdString(file.name)}.completeBaseName();
        // The Code page offers it back, perhaps straight after a program of its own with the same name.
        drafts.push_back({(name.isEmpty() ? "Program" : name) + " (Step page).cs", {}, file.text});
    }
    // A copy that failed is tried again, since the disk may have room by now.
    if (std::exchange(copied_, drafts) != drafts || !recovery_.failure().isEmpty())
        recovery_.keep(std::move(drafts));
}

}  // namespace gclab::ui
