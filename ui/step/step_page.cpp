#include "ui/step/step_page.h"

#include <QBoxLayout>
#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/hairlines.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

/// In steps a second, one for each notch of the slider.
constexpr std::array stepSpeeds{0.25, 0.5, 0.75, 1.0,  1.5,  2.0,   3.0,
                                5.0,  8.0, 15.0, 30.0, 60.0, 200.0, 1000.0};

}  // namespace

StepPage::StepPage(const Look& look, std::function<void()> showPage)
    : windowLook_{look},
      look_{look},
      document_{*this, session_, std::move(showPage)},
      program_{new ProgramPanel{session_, look_}},
      lesson_{new LessonPanel{session_, document_, look_}},
      notice_{new NoticeBar{look_}},
      backupNotice_{new NoticeBar{look_}},
      scrubber_{new Scrubber{session_, look_}},
      speedLabel_{plainLabel({}, "muted")},
      columns_{hairlineSplitter(Qt::Horizontal)} {
    columns_->addWidget(program_);
    QVBoxLayout* column = columnUnder(lesson_, *columns_);
    backupNotice_->setAccessibleName("Notice about unsaved text");
    backupNotice_->hide();
    column->addWidget(stage(), 1);
    column->addWidget(backupNotice_);
    column->addWidget(timelineRow());
    columns_->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->addWidget(columns_);
    setFocusPolicy(Qt::ClickFocus);

    session_.changed = [this] { refresh(); };
    session_.launched = [this] { setFocus(); };  // What comes next is stepping.
    session_.replaced = [this] {
        program_->showProgram();
        shareOutRoom();
        setFocus();
    };
    session_.stepper().changed = [this] { showStep(); };
    session_.stepper().glided = [this] { std::ranges::for_each(sides_, &SideView::redraw); };
    program_->showProgram();
    refresh();
}

StepPage::~StepPage() {
    // Its children refer to the session, which goes before QWidget deletes them.
    session_.changed = session_.stepper().changed = session_.stepper().glided = [] {};
    delete columns_;
}

QWidget* StepPage::stage() {
    auto* stage = new QWidget;
    auto* row = new QHBoxLayout{stage};
    row->setContentsMargins({});
    row->setSpacing(1);
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        sides_[side] = new SideView{session_, look_, side, [this] { program_->toggleSettings(); }};
        row->addWidget(sides_[side], 1);
    }
    return stage;
}

QWidget* StepPage::timelineRow() {
    describe(*speed_, "Steps a second", "How fast the steps are played. [ and ] change it.");
    speed_->setFocusPolicy(Qt::TabFocus);
    speed_->setRange(0, stepSpeeds.size() - 1);
    speed_->setPageStep(1);
    speed_->setValue(
        static_cast<int>(std::ranges::find(stepSpeeds, session_.stepper().speed()) - stepSpeeds.begin()));
    connect(speed_, &QSlider::valueChanged, this,
            [this](std::size_t notch) { session_.stepper().setSpeed(stepSpeeds.at(notch)); });
    auto* controls = new QGridLayout{playControls_};
    controls->setContentsMargins(10, 4, 6, 6);
    controls->setSpacing(2);
    controls->addWidget(speedLabel_, 1, 0, 1, 3, Qt::AlignCenter);
    controls->addWidget(speed_, 2, 0, 1, 3);

    auto* row = new QWidget;
    row->setObjectName("footer");
    auto* grid = new QGridLayout{row};
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(playControls_, 0, 0, 2, 1);
    grid->addWidget(scrubber_, 0, 1);
    grid->addWidget(notice_, 1, 1);
    grid->setColumnStretch(1, 1);
    return row;
}

void StepPage::keepUnsavedTextIn(const QString& folder) {
    backup_.emplace(folder, document_, [this](const std::optional<Notice>& notice) {
        backupNotice_->setNoticeIfNew(notice.value_or(Notice{}));
        backupNotice_->setVisible(notice.has_value() && !presenting_);
    });
}

void StepPage::addPlayButtons(const QList<QAction*>& actions) {
    int column = 0;
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->iconText());
        static_cast<QGridLayout*>(playControls_->layout())->addWidget(button, 0, column++);
    }
}

void StepPage::setPresenting(bool presenting) {
    presenting_ = presenting;
    playControls_->setVisible(!presenting);
    restyle();
    setFocus();
}

void StepPage::refresh() {
    program_->refresh(presenting_);
    for (SideView* side : sides_)
        side->refresh(presenting_);
    scrubber_->refresh();
    showStep();
}

void StepPage::showStep() {
    session_.stepper().revealGarbage(session_.answers() == Answers::Given);
    program_->showStep();
    lesson_->refresh(presenting_);
    std::ranges::for_each(sides_, &SideView::showStep);
    notice_->setNotice(noticeOf(session_));
    scrubber_->update();
    speedLabel_->setText(QString{"%1 steps/s"}.arg(session_.stepper().speed()));
    shown();
}

int StepPage::textSize() const {
    const QSize room = window()->size();
    const int roomy = std::min(room.width() / 118, room.height() / 66);
    return windowLook_.textSize + (presenting_ ? 0 : std::max(0, roomy - textSizeFor(room, 0)));
}

void StepPage::restyle() {
    look_ = {windowLook_.theme, textSize()};
    const int em = look_.textSize;
    scrubber_->setFixedHeight(em * 4);
    for (NoticeBar* bar : {notice_, backupNotice_})
        bar->setFixedHeight(em * 2);
    playControls_->setFixedWidth(em * 9);
    for (QToolButton* button : playControls_->findChildren<QToolButton*>())
        button->setIconSize({em * 3 / 2, em * 3 / 2});
    for (SideView* side : sides_)
        side->setMargin(em);
    program_->restyle();
    lesson_->restyle();
    shareOutRoom();
    refresh();
}

void StepPage::resizeEvent(QResizeEvent* /*event*/) {
    if (textSize() != look_.textSize)
        restyle();
    else
        shareOutRoom();
}

void StepPage::shareOutRoom() {
    const int left = std::clamp(program_->editor().widthForText(), width() * 29 / 100,
                                width() * (session_.sides().size() == 1 ? 38 : 33) / 100);
    columns_->setSizes({left, std::max(1, width() - left)});
}

}  // namespace gclab::ui
