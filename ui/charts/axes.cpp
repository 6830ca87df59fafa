#include "ui/charts/axes.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include <qcustomplot.h>

#include "ui/charts/chart.h"

namespace gclab::ui {
namespace {

struct AxisUnit {
    double size;
    const char* suffix;
};

AxisUnit largestWithin(double amount, std::initializer_list<AxisUnit> units) {
    AxisUnit chosen = *units.begin();
    for (const AxisUnit& unit : units) {
        if (unit.size <= amount)
            chosen = unit;
    }
    return chosen;
}

AxisUnit unitFor(Quantity quantity, double amount) {
    switch (quantity) {
        case Quantity::Size:
            return largestWithin(amount, {{1, " B"}, {0x1p10, " KiB"}, {0x1p20, " MiB"}, {0x1p30, " GiB"}});
        case Quantity::Time:
            return largestWithin(amount, {{1e3, " ns"}, {1e6, " µs"}, {1e9, " ms"}, {1e12, " s"}});
        case Quantity::Objects: return largestWithin(amount, {{1, " objects"}, {1e3, "k objects"}});
        case Quantity::Slots: break;
    }
    return largestWithin(amount, {{1, " slots"}, {1e3, "k slots"}, {1e6, "M slots"}});
}

/// Evenly spaced ticks, each labelled with its unit.
class UnitTicker : public QCPAxisTickerFixed {
public:
    UnitTicker(double step, const char* suffix) : suffix_{suffix} { setTickStep(step); }

private:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        QString label = QString::number(tick, 'g', 12) + suffix_;
        if (label == "1 objects" || label == "1 slots")
            label.chop(1);
        return tick == 0 ? "0" : label;
    }

    const char* suffix_;
};

void applyTheme(QCPAxis& axis, const Canvas& canvas) {
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelFont(canvas.font(Face::Small));
    axis.setTickLabelColor(canvas.theme().muted);
    axis.setTickLabelPadding(canvas.em(0.4));
    axis.grid()->setPen(QPen{canvas.theme().grid});
    axis.grid()->setZeroLinePen(QPen{canvas.theme().border});
}

void setTimeAxis(QCPAxis& axis, const Scale& scale, const Canvas& canvas) {
    const auto from = static_cast<double>(scale.range.from.count());
    const auto to = static_cast<double>(scale.range.to.count());
    // Zoomed far in, labels have many digits and need more room.
    const double labelWidth = canvas.em(5 + 0.6 * std::log10(to / (to - from)));
    const AxisUnit unit = unitFor(Quantity::Time, to);
    const double step = roundUpToStep((to - from) / unit.size * labelWidth / scale.area.width());
    axis.setRange(from / unit.size, to / unit.size);
    axis.setTicker(QSharedPointer<UnitTicker>::create(step, unit.suffix));
}

/// Returns the value at the top.
double setValueAxis(QCPAxis& axis, const Scale& scale, Quantity quantity, const Canvas& canvas) {
    const double height = scale.area.height();
    const double steps = height < canvas.em(2.4) || scale.top <= 1
                             ? 1
                             : std::clamp(std::floor(height / canvas.em(1.6)), 2.0, 7.0);
    const AxisUnit unit = unitFor(quantity, scale.top);
    const double greatest = std::max(scale.top / unit.size, 1.0);
    // There is no half of a byte or of an object.
    const double step = std::max(roundUpToStep(greatest / steps), 1 / unit.size);
    axis.setRange(0, std::ceil(greatest / step) * step);
    axis.setTicker(QSharedPointer<UnitTicker>::create(step, unit.suffix));
    return axis.range().upper * unit.size;
}

}  // namespace

double Scale::x(ModelTime time) const {
    return area.left() + area.width() * std::clamp(range.fractionAt(time), 0.0, 1.0);
}

Axes::Axes() : plot_{std::make_unique<QCustomPlot>()} {
    plot_->setBackground(QBrush{Qt::NoBrush});
    plot_->axisRect()->setAutoMargins(QCP::msNone);
}

Axes::~Axes() = default;

Scale Axes::draw(Canvas& canvas, Scale scale, Quantity quantity, bool labelsTime) {
    applyTheme(*plot_->xAxis, canvas);
    applyTheme(*plot_->yAxis, canvas);
    setTimeAxis(*plot_->xAxis, scale, canvas);
    scale.top = setValueAxis(*plot_->yAxis, scale, quantity, canvas);
    plot_->xAxis->setTickLabels(labelsTime);
    plot_->xAxis->setTickLabelPadding(plot_->xAxis->tickLabelPadding() + timeLabelDrop_);

    // QCustomPlot leaves out a label that would cross these margins.
    const QMargins margins{gutterWidth(canvas) + canvas.em(1), canvas.em(1), canvas.em(1),
                           canvas.em(2) + timeLabelDrop_};
    const QRect outer = scale.area.toRect() + margins;
    plot_->axisRect()->setMargins(margins);
    canvas.plotPainter().save();
    canvas.plotPainter().translate(outer.topLeft());
    plot_->toPainter(&canvas.plotPainter(), outer.width(), outer.height());
    canvas.plotPainter().restore();
    return scale;
}

Scale Axes::drawValues(Canvas& canvas, const Scale& scale, Quantity quantity) {
    plot_->xAxis->grid()->setVisible(false);
    const Scale drawn = draw(canvas, scale, quantity, false);
    plot_->xAxis->grid()->setVisible(true);
    return drawn;
}

}  // namespace gclab::ui
