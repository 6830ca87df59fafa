#pragma once

#include <functional>

#include "ui/charts/tuning_charts.h"
#include "ui/painted_panel.h"

namespace gclab::ui {

/// The chart of a sweep or a search on screen, where a click picks a run.
class TuningView : public PaintedPanel {
public:
    TuningView(const Look& look, std::function<void(const Variation&)> watch);

    /// Must be called again whenever `tuning` changes. With none, it shows `notice`.
    void setResults(const SavedTuning* tuning, Measure measure, const QString& notice);
    /// Where each run is on screen.
    const Spots& spots();

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void paint(Canvas& canvas, QRect area) override;

    std::function<void(const Variation&)> watch_;
    const SavedTuning* tuning_ = nullptr;
    Measure measure_{};
    QString notice_;
    Axes axes_;
    Spots spots_;
};

}  // namespace gclab::ui
