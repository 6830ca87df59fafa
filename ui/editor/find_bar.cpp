#include "ui/editor/find_bar.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QRegularExpressionValidator>
#include <QShortcut>

#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

QWidget* findBarRow(std::initializer_list<QWidget*> controls) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout{row};
    layout->setContentsMargins({});
    layout->setSpacing(5);
    for (QWidget* control : controls) {
        control->setProperty("link", true);
        layout->addWidget(control);
    }
    return row;
}

}  // namespace

FindBar::FindBar(TextTools& tools, QWidget& editor)
    : tools_{tools}, editor_{editor}, tally_{plainLabel({}, "muted")} {
    setObjectName("footer");
    setAttribute(Qt::WA_StyledBackground);
    // In a narrow editor it is cut short, and does not push its neighbours aside.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* rows = new QVBoxLayout{this};
    rows->setContentsMargins(8, 4, 8, 4);
    rows->setSpacing(3);
    for (QWidget* row : {findRow(), replaceRow(), lineRow()})
        rows->addWidget(row);
    // Tab goes from field to field. Shift+Tab comes back through the controls between them.
    const auto leaveWanted = [this] {
        if (replacement_->isVisible())
            replacement_->setFocus(Qt::TabFocusReason);
        else
            focusNextChild();
    };
    new QShortcut{QKeySequence{Qt::Key_Tab}, wanted_, this, leaveWanted, Qt::WidgetShortcut};
    hide();
}

QWidget* FindBar::findRow() {
    describe(*wanted_, "Find",
             "The text to look for. Return finds the next, and Shift+Return the one before.");
    describe(*matchesCase_, "Match case", "Tell capitals from small letters.");
    describe(*wholeWords_, "Whole words", "Leave out matches inside longer words.");
    tally_->setAccessibleName("Matches");
    wanted_->setPlaceholderText("Find");
    const auto findHere = [this] { find(TextSearch::Seek::Here); };
    connect(wanted_, &QLineEdit::textEdited, this, findHere);
    connect(matchesCase_, &QCheckBox::toggled, this, findHere);
    connect(wholeWords_, &QCheckBox::toggled, this, findHere);
    QPushButton* previous = buttonFor("↑", {}, [this] { find(TextSearch::Seek::Previous); });
    QPushButton* next = buttonFor("↓", {}, [this] { find(TextSearch::Seek::Next); });
    QPushButton* close = buttonFor("×", {}, [this] { dismiss(); });
    describe(*previous, "Previous match", "Select the match before this one (Shift+Return).");
    describe(*next, "Next match", "Select the match after this one (Return).");
    describe(*close, "Close the search", "Back to the editor (Esc).");
    return findBarRow({wanted_, tally_, previous, next, matchesCase_, wholeWords_, close});
}

QWidget* FindBar::replaceRow() {
    describe(*replacement_, "Replace with", "What takes a match's place. Return replaces the selected one.");
    replacement_->setPlaceholderText("Replace with");
    return findBarRow(
        {replacement_,
         buttonFor("Replace", "Replace this match, and select the next.", [this] { replaceOne(); }),
         buttonFor("Replace all", "Replace every match in this file. One Undo takes it back.", [this] {
             tally_->setText(countText(tools_.replaceAll(search(), replacement_->text())) + " replaced");
         })});
}

QWidget* FindBar::lineRow() {
    describe(*line_, "Line number", "Type a line's number, and press Return.");
    line_->setValidator(new QRegularExpressionValidator{QRegularExpression{"[0-9]{0,8}"}, line_});
    return findBarRow({plainLabel("Go to line", "muted"), line_});
}

void FindBar::open(Task task) {
    wanted_->parentWidget()->setVisible(task != Task::GoToLine);
    replacement_->parentWidget()->setVisible(task == Task::Replace);
    line_->parentWidget()->setVisible(task == Task::GoToLine);
    show();
    QLineEdit* field = task == Task::GoToLine ? line_ : wanted_;
    if (task == Task::GoToLine) {
        line_->clear();
        line_->setPlaceholderText("1 to " + QString::number(tools_.lineCount()));
    } else if (const QString selected = tools_.selectedText();
               !selected.isEmpty() && !selected.contains('\n')) {
        wanted_->setText(selected);
        find(TextSearch::Seek::Here);
    }
    field->setFocus();
    field->selectAll();
}

void FindBar::dismiss() {
    tools_.unmarkMatches();
    editor_.setFocus();
    hide();
}

TextSearch FindBar::search() const {
    return {wanted_->text(), matchesCase_->isChecked(), wholeWords_->isChecked()};
}

void FindBar::findAgain(TextSearch::Seek seek) {
    if (wanted_->text().isEmpty()) {
        open(Task::Find);
        return;
    }
    find(seek);
    if (isHidden())
        tools_.unmarkMatches();
}

void FindBar::find(TextSearch::Seek seek) {
    const TextTools::Matches matches = tools_.find(search(), seek);
    if (matches.count > 0)
        relabel(*tally_, countText(matches.selected) + " of " + countText(matches.count), "muted");
    else
        relabel(*tally_, wanted_->text().isEmpty() ? "" : "No match", "error");
}

void FindBar::replaceOne() {
    tools_.replaceSelected(search(), replacement_->text());
    find(TextSearch::Seek::Here);
}

void FindBar::takeReturn(Qt::KeyboardModifiers modifiers) {
    if (line_->hasFocus()) {
        if (!line_->text().isEmpty())
            tools_.goTo({.line = line_->text().toUInt()});
        dismiss();
    } else if (replacement_->hasFocus()) {
        replaceOne();
    } else {
        find(modifiers.testFlag(Qt::ShiftModifier) ? TextSearch::Seek::Previous : TextSearch::Seek::Next);
    }
}

bool FindBar::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QWidget::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool isReturn = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (key.key() != Qt::Key_Escape && (!isReturn || key.modifiers().testFlag(Qt::ControlModifier)))
        return QWidget::event(event);
    if (event->type() == QEvent::KeyPress)
        isReturn ? takeReturn(key.modifiers()) : dismiss();
    event->accept();
    return true;
}

}  // namespace gclab::ui
