#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

#include "ui/editor/text_tools.h"

namespace gclab::ui {

/// Find, replace, and go to line, in a strip under an editor. Escape puts it away.
class FindBar : public QWidget {
public:
    enum class Task { Find, Replace, GoToLine };

    FindBar(TextTools& tools, QWidget& editor);

    void open(Task task);
    /// Opens the bar if there is nothing yet to look for.
    void findAgain(TextSearch::Seek seek);
    void dismiss();

protected:
    bool event(QEvent* event) override;

private:
    QWidget* findRow();
    QWidget* replaceRow();
    QWidget* lineRow();
    TextSearch search() const;
    void find(TextSearch::Seek seek);
    void replaceOne();
    void takeReturn(Qt::KeyboardModifiers modifiers);

    TextTools& tools_;
    QWidget& editor_;
    QLineEdit* wanted_ = new QLineEdit;
    QLineEdit* replacement_ = new QLineEdit;
    QLineEdit* line_ = new QLineEdit;
    QCheckBox* matchesCase_ = new QCheckBox{"Case"};
    QCheckBox* wholeWords_ = new QCheckBox{"Word"};
    QLabel* tally_;
};

}  // namespace gclab::ui
