#include <algorithm>

#include "core/analysis/pause_columns.h"
#include "ui/charts/axes.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// The age table of the selected pause, or else the latest.
class AgesChart : public Chart {
    std::vector<LogData> needsOfLog() const override { return {LogData::Ages}; }

    QString whyNoData(const Timeline& timeline) const override {
        return timeline.pauses().totals().peaks[Figure::TenuringThreshold] > 0
                   ? ""
                   : "No collection has kept its survivors' ages.";
    }

    double heightWanted(const Timeline& /*timeline*/) const override { return 9.5; }

    std::vector<LegendEntry> legend(const Timeline& /*timeline*/, const Theme& theme) const override {
        return {{"stays", theme.survivor(),
                 "Below the tenuring threshold: if it survives again, it stays young."},
                {"goes old", theme.old(),
                 "At the tenuring threshold or above: if it survives again, it is promoted."}};
    }

    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) override {
        const PauseRecord& record = scene.timeline.pauses();
        const auto index = lastAgeingPause(record, scene.selectedPause.value_or(record.count() - 1));
        if (!index) {
            canvas.notice(area, "No recent collection kept its survivors' ages.");
            return {};
        }
        const Pause pause = record.at(*index);
        QRect line = takeTop(area, canvas.em(1.2));
        const QString threshold = "threshold " + countText(pause.figures[Figure::TenuringThreshold]);
        canvas.text(takeRight(line, canvas.widthOf(threshold, Face::Small)), threshold, Face::Small,
                    canvas.theme().text);
        canvas.text(line, "After " + nameOfPause(*index).toLower(), Face::Small, canvas.theme().muted);
        takeTop(area, canvas.em(0.9));
        if (std::ranges::max(pause.survivorsByAge) == Bytes{})
            canvas.notice(area, "No survivor stayed young.");
        else if (area.height() >= canvas.em(2.6))
            drawTable(canvas, area, pause);
        return {};
    }

    void drawTable(Canvas& canvas, QRect area, const Pause& pause) {
        const Theme& theme = canvas.theme();
        QRect labels = takeBottom(area, canvas.em(1.4));
        canvas.text(takeLeft(labels, canvas.em(4.2)).adjusted(0, 0, -canvas.em(0.4), 0), "age", Face::Small,
                    theme.muted, Qt::AlignRight);
        area.setLeft(labels.left());
        const auto greatest = static_cast<double>(std::ranges::max(pause.survivorsByAge).count());
        const Scale scale = axes_.drawValues(canvas, {area, {}, std::max(greatest, 1.0)}, Quantity::Size);

        const std::uint64_t threshold = pause.figures[Figure::TenuringThreshold];
        const auto edgeOf = [&](std::size_t age) {
            return area.left() + static_cast<int>((age - 1) * area.width() / maxAge);
        };
        const bool labelsAll = area.width() / static_cast<int>(maxAge) >= canvas.em(1.5);
        for (std::size_t age = 1; age <= maxAge; ++age) {
            const Bytes bytes = pause.survivorsByAge[age - 1];
            const QRect column{edgeOf(age), area.top(), edgeOf(age + 1) - edgeOf(age), area.height()};
            const int inset = std::max(1, column.width() / 8);
            QRectF bar = column.adjusted(inset, 0, -inset, 0);
            bar.setTop(std::min(scale.y(static_cast<double>(bytes.count())), bar.bottom() - 1));
            if (bytes > Bytes{})
                canvas.fill(bar, age < threshold ? theme.survivor() : theme.old());
            if (labelsAll || age % 2 == 1)
                canvas.text({column.left() - 4, labels.top(), column.width() + 8, labels.height()},
                            countText(age), Face::Small, theme.muted, Qt::AlignHCenter);
            canvas.hint(column, [&] { return textOf(bytes) + " survived " + countOf(age, "collection"); });
        }
        for (int y = area.top(); y < area.bottom() && threshold <= maxAge; y += 6)
            canvas.fill(QRect{edgeOf(threshold), y, 1, std::min(4, area.bottom() - y)}, theme.text);
    }

    Axes axes_;
};

}  // namespace

std::unique_ptr<Chart> makeAgesChart() {
    return std::make_unique<AgesChart>();
}

}  // namespace gclab::ui
