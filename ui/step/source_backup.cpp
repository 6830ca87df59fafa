#include "ui/step/source_backup.h"

#include <algorithm>
#include <utility>

#include "ui/step/setups.h"

namespace gclab::ui {

SourceBackup::SourceBackup(const QString& folder, StepDocument& document,
                           std::function<void(const std::optional<Notice>&)> show)
    : document_{document}, show_{std::move(show)}, recovery_{folder} {
    recovery_.findLeftover();
    showNotice();
    timer_.callOnTimeout([this] {
        showNotice();
        keepUpToDate();
    });
    timer_.start(copyDelay);
}

void SourceBackup::keepUpToDate() {
    const std::optional<SavedMoment> moment = document_.unsavedMoment();
    const std::vector<Scenario> sides = moment ? moment->sides : std::vector<Scenario>{};
    // A copy that failed is tried again, since the disk may have room by now.
    if (!std::ranges::equal(std::exchange(copied_, sides), sides, isSameScenario) || recovery_.hasFailed())
        recovery_.keep(moment ? std::optional{CopyOfMoment{*moment}} : std::nullopt);
}

void SourceBackup::restoreLeftover() {
    if (!hasLeftover())
        return;
    document_.restore(recovery_.leftover()->moment, [this] {
        recovery_.adoptLeftover();
        showNotice();
    });
}

void SourceBackup::showNotice() {
    show_(recovery_.notice([this] { restoreLeftover(); }));
}

}  // namespace gclab::ui
