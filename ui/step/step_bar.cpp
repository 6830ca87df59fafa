#include "ui/step/step_bar.h"

#include <QHBoxLayout>
#include <QMenuBar>
#include <QToolButton>

#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

QToolButton* strideButton(QAction* action, const char* end) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setAutoRepeat(true);
    button->setProperty("segment", end);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return button;
}

/// ‹ | Statement ›, of which the word is part of the button that goes on.
QLayout* strideButtons(const StepCommands::StridePair& pair) {
    QToolButton* forwards = strideButton(pair.forwards, "last");
    pair.forwards->setIconText(pair.name);
    forwards->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    forwards->setLayoutDirection(Qt::RightToLeft);
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(strideButton(pair.backwards, "first"));
    row->addWidget(forwards);
    return row;
}

QPushButton* dropDownButton(const QString& name, const QString& help, QMenu* menu) {
    QPushButton* button = buttonFor(name, help, [] {});
    button->setProperty("dropsDown", true);
    button->setMenu(menu);
    return button;
}

}  // namespace

StepBar::StepBar(const StepCommands& commands) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins(12, 1, 0, 2);
    row->setSpacing(6);
    for (const StepCommands::StridePair& pair : commands.strides)
        row->addLayout(strideButtons(pair));
    row->addSpacing(12);
    row->addWidget(dropDownButton(
        "Collect now", "Start a collection at this statement. Ctrl+Z takes it back.", commands.collectMenu));
    row->addStretch();
    row->addWidget(buttonFor("Present", "Fill the screen, in large type, and step with a remote (F5).",
                             [present = commands.present] { present->trigger(); }));
    QPushButton* exports = dropDownButton("Export", "Make slides or a worksheet.", commands.exportMenu);
    exports->setAccessibleName("Export handouts");
    row->addWidget(exports);
}

void StepBar::restyle(const Look& look) {
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setIconSize(QSize{look.textSize, look.textSize} * 1.2);
}

LessonsCorner::LessonsCorner(const StepCommands& commands) : caption_{plainLabel({}, "muted")} {
    QPushButton* button = buttonFor("Lessons", "A course on garbage collection, a step at a time (F3).",
                                    [action = commands.allLessons] { action->trigger(); });
    button->setProperty("primary", true);
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins(0, 2, 8, 0);
    row->addWidget(caption_);
    row->addWidget(button);
}

void LessonsCorner::follow(WindowPage page, const Lesson* lesson) {
    constexpr int longestTitle = 60;
    const QString title =
        lesson && page == WindowPage::Step ? textOf(lesson->title).left(longestTitle) : QString{};
    const QString caption = page == WindowPage::Live ? "New to garbage collection?" : title;
    if (caption != caption_->text()) {
        caption_->setText(caption);
        // A menu bar measures its corner only when it is given one.
        static_cast<QMenuBar*>(parentWidget())->setCornerWidget(this);
    }
}

}  // namespace gclab::ui
