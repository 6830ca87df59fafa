#pragma once

#include <functional>

#include "ui/code/code_document.h"
#include "ui/code/code_session.h"
#include "ui/code/line_figures.h"
#include "ui/painted_panel.h"

namespace gclab::ui {

/// Stands beside the current file's editor, with a heading above it. For each line it shows how often that
/// ran and what became of its objects, as numbers on a ground that is deeper where they are greater.
class FigureMargin : public PaintedPanel {
public:
    FigureMargin(const CodeDocument& document, const CodeSession& session, const Look& look);

    /// Follows a change of figures or of Look.
    void refresh();
    /// A line's tooltip. `line` is as the editor now has it. Empty if it has no figures.
    QString describeLine(std::uint32_t line) const;

    /// As it was in the run.
    std::function<void(profile::SourceLine)> lineClicked = [](profile::SourceLine) {};
    /// With an index of `fateColumns`.
    std::function<void(std::size_t)> headingClicked = [](std::size_t) {};

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void paint(Canvas& canvas, QRect area) override;
    void drawHeading(Canvas& canvas);
    void drawLine(Canvas& canvas, const TextTools::Row& row, const profile::Line& line, bool stale);
    QRect cell(std::size_t column, int top, int height) const;
    int headingHeight() const;
    bool isStale() const;
    /// Of the whole run. Null if the editor's line has no figures.
    const profile::Line* figuresOf(std::uint32_t line) const;

    const CodeDocument& document_;
    const CodeSession& session_;
    LineFigures figures_;
};

}  // namespace gclab::ui
