#pragma once

#include <QStackedWidget>
#include <QTabBar>

#include "ui/code/figure_margin.h"

namespace gclab::ui {

/// A tab and an editor for each file, and the margin of figures beside them.
class EditingPanel : public QWidget {
public:
    EditingPanel(CodeDocument& document, const CodeSession& session, const Look& look);

    FigureMargin& margin() { return *margin_; }
    /// Follows a change in the list of files.
    void showFiles();
    /// Marks the tabs of files that have edits.
    void showFrame();
    /// The margin is there only if there is a run, and the user wants it.
    void showFigures();
    void toggleMargin();
    void restyle();
    void zoom(int steps);

private:
    void dress(SourceEditor& editor) const;

    CodeDocument& document_;
    const CodeSession& session_;
    const Look& look_;
    FigureMargin* margin_;
    QTabBar* tabs_ = new QTabBar;
    QStackedWidget* editors_ = new QStackedWidget;
    bool wantsMargin_ = true;
    int zoom_ = 0;
};

}  // namespace gclab::ui
