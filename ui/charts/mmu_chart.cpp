#include "core/analysis/utilisation.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/curve_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

class MmuChart : public CurveChart {
public:
    MmuChart() : CurveChart{curvesOf} {}

private:
    std::vector<LogData> needsOfLog() const override { return {LogData::Pauses, LogData::Clock}; }

    QString whyNoData(const Timeline& timeline) const override { return whyNoPauses(timeline); }

    std::vector<LegendEntry> legend(const Timeline& /*timeline*/, const Theme& theme) const override {
        return {{"minimum", paleOf(theme), "The program's share of the worst stretch of exactly this length.",
                 Shape::Band},
                {"bounded", theme.accent,
                 "Its share of the worst stretch of this length or more. Other runs show this one.",
                 Shape::Line}};
    }

    QStringList seriesOf(const Timeline& /*timeline*/) const override { return {"minimum", "bounded"}; }
    QString caption(const Timeline& /*timeline*/) const override { return "length of window"; }

    bool isSlow(const Timeline& timeline, TimeRange range) const override {
        constexpr std::uint64_t mostWithinAMillisecond = 1500;
        const PauseRecord& record = timeline.pauses();
        return record.firstFrom(range.to) - record.firstFrom(range.from) > mostWithinAMillisecond;
    }

    static Curves curvesOf(const Timeline& timeline, TimeRange range) {
        QPolygonF minimum;
        QPolygonF bounded;
        for (const Utilisation& point : utilisationCurve(timeline, range)) {
            minimum << QPointF{static_cast<double>(point.window.count()), point.minimum};
            bounded << QPointF{minimum.back().x(), point.bounded};
        }
        return bounded.isEmpty() ? Curves{} : Curves{bounded, minimum};
    }

    void nameAxes(Plot& plot, const Canvas& /*canvas*/) const override {
        plot.x.quantity = Quantity::Time;
        plot.y = {Quantity::Share, plot.y.from, 1};
    }

    /// The two mostly coincide, so one is broad and lies under the other.
    void drawOwn(Canvas& canvas, const Plot& plot, const Curves& curves, const Scene& scene) const override {
        if (scene.shows("minimum"))
            drawCurve(canvas, plot, curves[1], paleOf(canvas.theme()), 5);
        if (scene.shows("bounded"))
            drawCurve(canvas, plot, curves[0], canvas.theme().accent);
    }

    QString describe(const Curves& curves, double x) const override {
        const QPointF minimum = pointAt(curves[1], x);
        return QString{
            "In any %1 the program runs for at least %2,\nand in any longer stretch for at least %3."}
            .arg(textOf(Quantity::Time, minimum.x()), percentText(minimum.y()),
                 percentText(pointAt(curves[0], x).y()));
    }

    static QColor paleOf(const Theme& theme) { return theme.tint(theme.accent, 0.35); }
};

}  // namespace

std::unique_ptr<Chart> makeMmuChart() {
    return std::make_unique<MmuChart>();
}

}  // namespace gclab::ui
