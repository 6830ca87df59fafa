#include "ui/chart_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/charts/chart_exhibit.h"
#include "ui/charts/origin.h"
#include "ui/charts/time_chart.h"
#include "ui/charts/wording.h"
#include "ui/commands.h"
#include "ui/plain_text.h"

namespace gclab::ui {

ChartView::ChartView(const ChartDefinition& definition, Playback& playback, TimeCursor& cursor,
                     const Look& look)
    : PaintedPanel{look},
      definition_{definition},
      playback_{playback},
      cursor_{cursor},
      chart_{definition.create()},
      offer_{new QPushButton{"Play " + textOf(definition.example), this}} {
    const QString selecting = definition.form == ChartForm::Time ? " Shift+drag to select a range." : "";
    describe(*this, textOf(definition.title),
             textOf(definition.summary) +
                 ". Double-click or Enter enlarges it, and the arrows select a pause." + selecting);
    redraw_.setSingleShot(true);
    redraw_.setInterval(40);
    connect(&redraw_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    describe(*offer_, offer_->text(), "Play a built-in workload that fills this chart.");
    connect(offer_, &QPushButton::clicked, this, [this, &playback] {
        if (const Workload* example = findBuiltInWorkload(definition_.example))
            playback.choose(*example);
    });
    offer_->setProperty("link", true);
    offer_->setFocusPolicy(Qt::TabFocus);
    offer_->setCursor(Qt::PointingHandCursor);
    offer_->hide();
}

void ChartView::setMayOffer(bool mayOffer) {
    if (std::exchange(mayOffer_, mayOffer) != mayOffer)
        refresh();
}

TimeRange ChartView::shownRange() const {
    if (definition_.form == ChartForm::Curve)
        return cursor_.selectedRange().value_or(cursor_.range());
    if (definition_.form == ChartForm::List)
        return cursor_.selectedRange().value_or(wholeRun(playback_.timeline()));
    return cursor_.range();
}

Exhibit ChartView::exhibit() const {
    KeptScene scene{.runs = playback_.comparison(),
                    .range = cursor_.selectedRange(),
                    .against = cursor_.against(),
                    .selectedPause = cursor_.selectedPause(),
                    .firstRow = firstRow_};
    if (!scene.range && cursor_.isZoomed() && definition_.form != ChartForm::List)
        scene.range = cursor_.range();
    for (const KeptRuns::Entry* entry : playback_.compared())
        scene.looks.push_back(entry->look);
    if (const SavedRun* previous = playback_.ghost())
        scene.previous = *previous;
    if (nodeWatch()) {
        auto still = std::make_shared<NodeWatch>(*nodeWatch());
        still->moveTo(scene.runs.front().timeline);
        scene.nodeWatch = std::move(still);
    }
    return exhibitOf(definition_, std::move(scene));
}

void ChartView::refresh() {
    const Timeline& timeline = playback_.timeline();
    const std::string& workload = playback_.request().workload.name;
    const bool empty = !chart_->whyEmpty(timeline).isEmpty() && !chart_->isFilledByOthers(cursor_.scene());
    if (!empty)
        filledBy_ = workload;
    else if (timeline.ending() || playback_.isLogged() || filledBy_ != workload)
        filledBy_.reset();
    if (!empty || isIdle())
        heightWanted_ = std::max(chart_->heightWanted(timeline), playback_.holdsAxes() ? heightWanted_ : 0);

    // A tall chart is waiting for its data, and a short one has been found to have none.
    const bool givenUp = playback_.over() || height() < 5 * look().textSize;
    offer_->setVisible(mayOffer_ && isIdle() && givenUp && workload != definition_.example &&
                       !definition_.example.empty() && !playback_.isLogged());
    placeOffer();
    update();
}

bool ChartView::isWorthExplaining() const {
    const Timeline& run = playback_.timeline();
    if (isSimulated(run))
        return !definition_.example.empty();
    return originOf(run) == Origin::Log && chart_->couldBeLogged(run.description());
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void ChartView::placeOffer() {
    if (offer_->isHidden())
        return;
    const int em = look().textSize;
    const int offerWidth = offer_->sizeHint().width();
    offer_->setGeometry(chartArea(rect()).right() - em / 2 - offerWidth, em / 4, offerWidth, em * 5 / 3);
}

void ChartView::paint(Canvas& canvas, QRect area) {
    Scene scene = cursor_.scene();
    scene.labelsTime = labelsTime_;
    scene.firstRow = firstRow_;
    scene.nodeWatch = nodeWatch();
    scene.range = shownRange();
    if (playback_.holdsAxes())
        scene.leastTops = placement_.tops;
    area = chartArea(area).adjusted(0, canvas.em(0.35), 0, -canvas.em(0.35));
    if (offer_->isVisible() && area.height() < 2 * canvas.lineHeight())
        area.setRight(offer_->x());
    placement_ = chart_->draw(canvas, area, textOf(definition_.title), scene);
    firstRow_ = std::min(firstRow_, placement_.scrollLimit);
    if (placement_.stale && !redraw_.isActive())
        redraw_.start();
    markSelectedRange(canvas);
    if (hasFocus())
        canvas.fill({0, 0, 2, static_cast<double>(height())}, canvas.theme().accent);
}

void ChartView::markSelectedRange(Canvas& canvas) const {
    const std::optional<TimeRange> range = cursor_.selectedRange();
    if (!range || !hasTimeAxis())
        return;
    const Scale plot = scale();
    QColor wash = canvas.theme().accent;
    wash.setAlphaF(0.12F);
    canvas.fill(
        {QPointF{plot.x(range->from), plot.area.top()}, QPointF{plot.x(range->to), plot.area.bottom()}},
        wash);
    for (const ModelTime edge : {range->from, range->to}) {
        if (plot.range.contains(edge))
            canvas.fill({std::floor(plot.x(edge)), plot.area.top(), 1, plot.area.height()},
                        canvas.theme().accent);
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !placement_.timeArea.contains(event->pos()))
        return;
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        rangeStart_ = timeAt(event->pos().x());
    else
        grip_ = event->pos().x();
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const int x = event->pos().x();
    if (rangeStart_ && hasTimeAxis())
        cursor_.selectRange(*rangeStart_, timeAt(x));
    if (grip_ && hasTimeAxis() && (dragging_ || std::abs(x - *grip_) >= QApplication::startDragDistance())) {
        dragging_ = true;
        cursor_.pan(timeAt(*grip_) - timeAt(x));
        grip_ = x;
    }
    cursor_.hover(placement_.timeArea.contains(event->pos()) ? std::optional{timeAt(x)} : std::nullopt);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    if (grip_ && hasTimeAxis() && !dragging_)
        cursor_.select(pauseAt(playback_.timeline(), scale(), event->position().x()));
    grip_.reset();
    rangeStart_.reset();
    dragging_ = false;
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        toggleEnlarged();
}

void ChartView::wheelEvent(QWheelEvent* event) {
    constexpr int perNotch = QWheelEvent::DefaultDeltasPerStep;
    const QPoint turn = event->angleDelta();
    if (!hasTimeAxis()) {
        unusedWheel_ += turn.y();
        scrollBy(-unusedWheel_ / perNotch);
        unusedWheel_ %= perNotch;
    } else if (std::abs(turn.x()) > std::abs(turn.y())) {
        cursor_.pan(cursor_.range().length() / (10 * perNotch) * -turn.x());
    } else {
        cursor_.zoom(std::pow(0.8, static_cast<double>(turn.y()) / perNotch), timeAt(event->position().x()));
    }
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_Left: return cursor_.selectNeighbour(-1);
        case Qt::Key_Right: return cursor_.selectNeighbour(1);
        case Qt::Key_Up: return scrollBy(-1);
        case Qt::Key_Down: return scrollBy(1);
        case Qt::Key_Enter:
        case Qt::Key_Return: return toggleEnlarged();
        default: PaintedPanel::keyPressEvent(event);
    }
}

void ChartView::contextMenuEvent(QContextMenuEvent* event) {
    enableFittingCommands(*contextMenu_);
    contextMenu_->popup(event->globalPos());
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    cursor_.hover(std::nullopt);
}

void ChartView::scrollBy(int rows) {
    firstRow_ = std::clamp<std::int64_t>(static_cast<std::int64_t>(firstRow_) + rows, 0,
                                         static_cast<std::int64_t>(placement_.scrollLimit));
    update();
}

}  // namespace gclab::ui
