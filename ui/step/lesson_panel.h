#pragma once

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTextBrowser>

#include "ui/appearance.h"
#include "ui/step/step_document.h"

namespace gclab::ui {

/// A lesson's screen, over the stage, with Back and Next. It is as tall as the longest screen needs, so that
/// the stage keeps its size.
class LessonPanel : public QWidget {
public:
    LessonPanel(StepSession& session, StepDocument& document, const Look& look);

    /// Follows the session and its Stepper.
    void refresh(bool presenting);
    /// Follows a change of Look.
    void restyle();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isAtLastScreen() const;
    void showScreen();
    void fitText();

    StepSession& session_;
    const Look& look_;
    QHBoxLayout* headingRow_ = new QHBoxLayout;
    QLabel* count_;
    QLabel* badge_;
    QLabel* heading_;
    QTextBrowser* text_ = new QTextBrowser;
    QPushButton* return_;
    QPushButton* back_;
    QPushButton* next_;
    QPushButton* close_;

    std::string shownLesson_;
    std::size_t shownScreen_ = 0;
};

}  // namespace gclab::ui
