#pragma once

#include <QWidget>
#include <optional>

#include "ui/appearance.h"
#include "ui/charts/canvas.h"

namespace gclab::ui {

/// A widget that draws itself on a Canvas, and shows the canvas's hints as tooltips.
class PaintedPanel : public QWidget {
public:
    explicit PaintedPanel(const Look& look);

protected:
    const Look& look() const { return look_; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// `area` is the widget less its side margins.
    virtual void paint(Canvas& canvas, QRect area) = 0;

    const Look& look_;
    std::optional<QPoint> pointer_;
    QString hint_;
};

}  // namespace gclab::ui
