#include "ui/tune/tuning_view.h"

#include <QMouseEvent>
#include <utility>

#include "ui/charts/tuning_words.h"

namespace gclab::ui {

TuningView::TuningView(const Look& look, std::function<void(const Variation&)> watch)
    : PaintedPanel{look}, watch_{std::move(watch)} {
    setAccessibleName("Tuning chart");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TuningView::setResults(const SavedTuning* tuning, Measure measure, const QString& notice) {
    tuning_ = tuning;
    measure_ = measure;
    notice_ = notice;
    spots_.clear();
    setAccessibleDescription(tuning ? QString::fromUtf8(leadChartOf(*tuning).summary) : notice);
    update();
}

const Spots& TuningView::spots() {
    if (spots_.empty())
        repaint();
    return spots_;
}

void TuningView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(spotAt(spots_, event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TuningView::mouseReleaseEvent(QMouseEvent* event) {
    if (const Spot* spot = spotAt(spots(), event->position()); spot && event->button() == Qt::LeftButton)
        watch_(spot->point->settings);
}

void TuningView::paint(Canvas& canvas, QRect area) {
    if (!tuning_) {
        canvas.notice(area.adjusted(area.width() / 6, 0, -area.width() / 6, 0), notice_);
        return;
    }
    area.adjust(0, canvas.em(0.35), 0, -canvas.em(0.5));
    spots_ = leadChartOf(*tuning_).draw(canvas, axes_, area, {*tuning_, measure_});
    if (const Spot* spot = canvas.pointer() ? spotAt(spots_, *canvas.pointer()) : nullptr) {
        drawOutline(canvas, spot->place, canvas.em(0.2), canvas.theme().muted);
        canvas.hint(rect(), [spot] {
            return settingsText(*spot->point) + '\n' + figureLines(*spot->point).join('\n');
        });
    }
}

}  // namespace gclab::ui
