#include "ui/charts/axes.h"

#include <algorithm>
#include <cmath>

#include <qcustomplot.h>

#include "ui/charts/chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// QCustomPlot is given fractions of the axis, so that it places ticks just as the charts place data.
void setUp(QCPAxis& drawn, const PlotAxis& axis, const Canvas& canvas) {
    drawn.setBasePen(Qt::NoPen);
    drawn.setTickPen(Qt::NoPen);
    drawn.setSubTicks(false);
    drawn.setTickLabelFont(canvas.font(Face::Small));
    drawn.setTickLabelColor(canvas.theme().muted);
    drawn.setTickLabelPadding(canvas.em(0.4));
    drawn.grid()->setPen(QPen{canvas.theme().grid});
    drawn.grid()->setZeroLinePen(QPen{canvas.theme().border});

    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : axis.ticks)
        ticker->addTick(axis.fractionOf(tick.value), printable(tick.label));
    drawn.setRange(0, 1);
    drawn.setTicker(ticker);
}

double roomForXTicks(const Canvas& canvas, const Plot& plot) {
    // Zoomed far in, labels have many digits and need more room.
    const double digits = plot.x.log ? 0 : std::log10(std::max(plot.x.to / (plot.x.to - plot.x.from), 1.0));
    return std::max(plot.area.width() / canvas.em((plot.x.log ? 4 : 5) + 0.6 * digits), 1.0);
}

double roomForYTicks(const Canvas& canvas, const Plot& plot) {
    const double height = plot.area.height();
    return height < canvas.em(2.4) ? 1 : std::clamp(std::floor(height / canvas.em(1.6)), 2.0, 7.0);
}

}  // namespace

Axes::Axes() : plot_{std::make_unique<QCustomPlot>()} {
    plot_->setBackground(QBrush{Qt::NoBrush});
    plot_->axisRect()->setAutoMargins(QCP::msNone);
}

Axes::~Axes() = default;

Plot Axes::draw(Canvas& canvas, Plot plot, bool labelsX) {
    plot.x = plot.x.ticked(roomForXTicks(canvas, plot));
    plot.y = plot.y.rounded(roomForYTicks(canvas, plot));
    setUp(*plot_->xAxis, plot.x, canvas);
    setUp(*plot_->yAxis, plot.y, canvas);
    plot_->xAxis->setTickLabels(labelsX);
    plot_->xAxis->setTickLabelPadding(plot_->xAxis->tickLabelPadding() + xLabelDrop_);

    // QCustomPlot leaves out a label that would cross these margins.
    const QMargins margins{gutterWidth(canvas) + canvas.em(1), canvas.em(1),
                           canvas.em(canvas.isOnScreen() ? 1 : 1.6), canvas.em(2) + xLabelDrop_};
    const QRect outer = plot.area.toRect() + margins;
    plot_->axisRect()->setMargins(margins);
    canvas.plotPainter().save();
    // QCustomPlot measures up from QRect::bottom(), which is one short of the true edge. On screen that suits
    // lines of whole pixels, but a file is magnified, and its grid would stand above the data.
    canvas.plotPainter().translate(outer.topLeft() + QPoint{0, canvas.isOnScreen() ? 0 : 1});
    plot_->toPainter(&canvas.plotPainter(), outer.width(), outer.height());
    canvas.plotPainter().restore();
    return plot;
}

Scale Axes::draw(Canvas& canvas, Scale scale, Quantity quantity, bool labelsTime) {
    const PlotAxis values{quantity, scale.bottom, scale.top, scale.bottom > 0};
    const Plot plot = draw(canvas, Plot{scale.area, scale.xAxis(), values}, labelsTime);
    scale.bottom = plot.y.from;
    scale.top = plot.y.to;
    return scale;
}

Scale Axes::drawValues(Canvas& canvas, const Scale& scale, Quantity quantity) {
    plot_->xAxis->grid()->setVisible(false);
    const Scale drawn = draw(canvas, scale, quantity, false);
    plot_->xAxis->grid()->setVisible(true);
    return drawn;
}

}  // namespace gclab::ui
