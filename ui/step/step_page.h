#pragma once

#include <QSlider>
#include <QToolButton>
#include <array>
#include <functional>
#include <optional>

#include "ui/step/lesson_panel.h"
#include "ui/step/notice_bar.h"
#include "ui/step/program_panel.h"
#include "ui/step/scrubber.h"
#include "ui/step/side_view.h"
#include "ui/step/source_backup.h"

namespace gclab::ui {

/// One moment of one program: its source on the left, and on the stage its heap under one collector or two.
/// Controls tell the StepSession or its Stepper what to do, and every widget then shows what it finds there.
class StepPage : public QWidget {
public:
    /// `showPage` brings this page to the front.
    StepPage(const Look& look, std::function<void()> showPage);
    ~StepPage() override;

    StepSession& session() { return session_; }
    StepDocument& document() { return document_; }
    ProgramPanel& program() { return *program_; }

    /// From now on edits are copied to this folder, and a notice says so if they cannot be.
    void keepUnsavedTextIn(const QString& folder);
    bool hasLeftover() const { return backup_ && backup_->hasLeftover(); }
    void focusOfferOfLeftover() { backupNotice_->focusFirstOffer(); }
    /// Puts buttons for these beside the timeline.
    void addPlayButtons(const QList<QAction*>& actions);
    void offerToCompare(QMenu& collectors) { sides_.front()->offerToCompare(collectors); }
    /// By so many notches of the slider.
    void changeSpeed(int notches) { speed_->setValue(speed_->value() + notches); }
    /// Whether plain keys drive the run, because no control has the keyboard.
    bool hasKeys() const { return hasFocus() || window()->focusWidget() == nullptr; }
    /// Leaves out the controls.
    void setPresenting(bool presenting);
    /// Follows a change of Look.
    void restyle();

    /// Called whenever the page has shown something new.
    std::function<void()> shown = [] {};

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* stage();
    QWidget* timelineRow();
    void refresh();
    void showStep();
    void shareOutRoom();
    /// A small program would be lost in a large window, so here the type grows faster than elsewhere.
    int textSize() const;

    const Look& windowLook_;
    Look look_;
    StepSession session_;
    StepDocument document_;
    std::optional<SourceBackup> backup_;
    bool presenting_ = false;

    ProgramPanel* program_;
    LessonPanel* lesson_;
    std::array<SideView*, 2> sides_{};
    NoticeBar* notice_;
    NoticeBar* backupNotice_;
    Scrubber* scrubber_;
    QWidget* playControls_ = new QWidget;
    QSlider* speed_ = new QSlider{Qt::Horizontal};
    QLabel* speedLabel_;
    QSplitter* columns_;
};

}  // namespace gclab::ui
