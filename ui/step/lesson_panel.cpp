#include "ui/step/lesson_panel.h"

#include <QBoxLayout>
#include <QResizeEvent>
#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/charts/canvas.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/scenes/prose.h"
#include "ui/scenes/sketch.h"
#include "ui/step/lesson_gallery.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

void setLessonText(QTextDocument& document, const std::string& markdown, const Look& look) {
    setProse(document, textOf(markdown), interfaceFont(look.textSize * 13 / 12), look.theme);
}

}  // namespace

LessonPanel::LessonPanel(StepSession& session, StepDocument& document, const Look& look)
    : session_{session},
      look_{look},
      count_{plainLabel({}, "muted")},
      badge_{plainLabel("Predict", "badge")},
      heading_{plainLabel({}, "title")},
      return_{buttonFor("Return to the lesson",
                        "Go to this screen's step, with the lesson's own program and settings (L).",
                        [&] { document.showScreen(session.screen()); })},
      back_{buttonFor("Back", "Go to the screen before (Page Up).",
                      [&] { document.showScreen(session.screen() - 1); })},
      next_{buttonFor("Next", "Play the steps up to the next screen. Press again to skip them (Page Down).",
                      [this, &document] {
                          if (isAtLastScreen())
                              showLessonGallery(*window(), document);
                          else
                              document.advanceLesson();
                      })},
      close_{buttonFor("Close the lesson", "Keep the program, and put the lesson away.",
                       [&] { session.closeLesson(); })} {
    setObjectName("lesson");
    setAttribute(Qt::WA_StyledBackground);
    heading_->setAccessibleName("Lesson heading");
    heading_->setWordWrap(true);
    heading_->setFont(literal(heading_->font()));
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    describe(*text_, "Lesson text", "What to look at. Page Down goes on.");
    text_->setOpenLinks(false);
    text_->setFocusPolicy(Qt::TabFocus);
    text_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    next_->setProperty("primary", true);
    return_->setProperty("link", true);
    close_->setProperty("link", true);
    close_->setText("×");

    headingRow_->addWidget(badge_, 0, Qt::AlignVCenter);
    headingRow_->addWidget(heading_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{return_, count_, back_, next_, close_})
        headingRow_->addWidget(control);
    auto* column = new QVBoxLayout{this};
    column->setSpacing(3);
    column->addLayout(headingRow_);
    column->addWidget(text_);
}

bool LessonPanel::isAtLastScreen() const {
    return session_.screen() + 1 == session_.lesson()->screens.size();
}

void LessonPanel::refresh(bool presenting) {
    const Lesson* lesson = session_.lesson();
    setVisible(lesson != nullptr);
    if (!lesson)
        return;
    if (shownLesson_ != lesson->text || shownScreen_ != session_.screen())
        showScreen();

    const Stepper& stepper = session_.stepper();
    return_->setVisible(!session_.isAtScreen() && !stepper.travelling() && !session_.recording());
    back_->setEnabled(session_.screen() > 0);
    const char* onward = lesson->screens[session_.screen()].asks ? "Show" : "Next";
    const char* unlessOver = isAtLastScreen() ? "Lessons" : onward;
    next_->setText(stepper.travelling() ? "Skip" : unlessOver);
    for (QPushButton* button : {back_, next_, close_})
        button->setVisible(!presenting);
}

void LessonPanel::showScreen() {
    const Lesson& lesson = *session_.lesson();
    shownScreen_ = session_.screen();
    const Lesson::Screen& screen = lesson.screens[shownScreen_];
    count_->setText(QString{"%1 of %2"}.arg(shownScreen_ + 1).arg(lesson.screens.size()));
    badge_->setVisible(screen.asks);
    heading_->setText(textOf(screen.heading));
    setLessonText(*text_->document(), screen.text, look_);
    if (std::exchange(shownLesson_, lesson.text) != lesson.text)
        fitText();
}

void LessonPanel::fitText() {
    if (!session_.lesson())
        return;
    const QMargins margins = layout()->contentsMargins();
    double tallest = 0;
    for (const Lesson::Screen& screen : session_.lesson()->screens) {
        QTextDocument trial;
        setLessonText(trial, screen.text, look_);
        trial.setTextWidth(width() - margins.left() - margins.right());
        tallest = std::max(tallest, trial.size().height());
    }
    text_->setFixedHeight(std::min(static_cast<int>(std::ceil(tallest)) + 1, window()->height() / 4));
}

void LessonPanel::restyle() {
    const int em = look_.textSize;
    layout()->setContentsMargins(em + 2, em / 2, em / 2, em / 2);
    headingRow_->setSpacing(em * 2 / 3);
    heading_->setStyleSheet(QString{"font-size: %1px"}.arg(em * 4 / 3));
    next_->setFixedSize(em * 13 / 2, back_->sizeHint().height());
    shownLesson_.clear();
}

void LessonPanel::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        fitText();
}

}  // namespace gclab::ui
