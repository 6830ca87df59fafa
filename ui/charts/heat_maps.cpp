#include <QRegularExpression>
#include <algorithm>
#include <span>

#include "ui/charts/point_plot.h"
#include "ui/charts/tuning_charts.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/tuning_words.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// The mark of a cell whose run did not finish.
LegendEntry lookOfFailure(const Point& point, const Theme& theme) {
    const QString label = outcomeText(point);
    if (!point.outcome)
        return {label, theme.muted, "These settings do not fit together, so nothing ran.", Shape::Band};
    if (point.outcome == Outcome::OutOfMemory)
        return {label, theme.worse, "The heap was too small for the program.", Shape::Peak};
    if (point.outcome == Outcome::TimeLimit)
        return {label, theme.worse, "The run reached its time limit.", Shape::Ring};
    return {label, theme.worse, "The program died.", Shape::Diamond};
}

/// A grid of runs for each collector, side by side and on one scale of colour.
class HeatMaps {
public:
    HeatMaps(Canvas& canvas, const TuningScene& scene, const Axis& across, const Axis& up)
        : canvas_{canvas}, theme_{canvas.theme()}, scene_{scene}, across_{across}, up_{up} {
        std::vector<double> amounts;
        for (const Point& point : scene.tuning.points) {
            if (point.finished())
                amounts.push_back(amountOf(scene.measure, point.figures));
        }
        if (!amounts.empty()) {
            const auto [least, greatest] = std::ranges::minmax(amounts);
            shades_ = {.from = least, .to = greatest, .log = axisAround({}, amounts, scene.logY).log};
        }
    }

    Spots draw(QRect area) {
        drawJudgedHeader(canvas_, area, scene_, legend());
        takeTop(area, canvas_.em(0.3));
        canvas_.text(QRect{area.topLeft(), QSize{area.width(), canvas_.lineHeight()}},
                     labelOf(up_, scene_.tuning), Face::Body, theme_.muted);
        const std::vector<std::string> names = collectorsOf(scene_.tuning);
        // Among several, the first one's name would run into that label.
        if (names.size() > 1)
            takeTop(area, canvas_.em(1.1));
        const int gutter = gutterWidth(canvas_);
        const QRect footer = takeBottom(area, canvas_.lineHeight()).adjusted(gutter, 0, -gutter, 0);
        canvas_.text(footer, labelOf(across_, scene_.tuning), Face::Body, theme_.muted, Qt::AlignHCenter);
        drawKey(takeRight(area, gutter).adjusted(0, canvas_.lineHeight(), 0, -canvas_.lineHeight()));

        const std::size_t rows = (names.size() + mostAbreast - 1) / mostAbreast;
        const std::size_t abreast = (names.size() + rows - 1) / rows;
        const int height = area.height() / static_cast<int>(rows);
        for (std::size_t first = 0; first < names.size(); first += abreast)
            drawRowOfGrids(takeTop(area, height),
                           std::span{names}.subspan(first, std::min(abreast, names.size() - first)), abreast);
        if (const auto best = std::ranges::find(spots_, scene_.winner(), &Spot::point); best != spots_.end())
            drawOutline(canvas_, best->place, canvas_.em(0.3), theme_.text);
        return spots_;
    }

private:
    static constexpr std::size_t mostAbreast = 4;

    void drawRowOfGrids(QRect area, std::span<const std::string> names, std::size_t abreast) {
        const QRect headings = takeTop(area, canvas_.lineHeight());
        takeBottom(area, canvas_.lineHeight());
        drawRowLabels(takeLeft(area, gutterWidth(canvas_)));
        const int gap = canvas_.em(0.8);
        const int width = (area.width() + gap) / static_cast<int>(abreast) - gap;
        for (const std::string& name : names) {
            const QRect grid = takeLeft(area, width);
            takeLeft(area, gap);
            canvas_.text({grid.left(), headings.top(), width, headings.height()}, textOf(name), Face::Body,
                         theme_.text, Qt::AlignHCenter);
            drawGrid(grid, name);
            drawColumnLabels(grid);
        }
    }

    std::vector<LegendEntry> legend() const {
        std::vector<LegendEntry> entries;
        for (const Point* run : runsOf(scene_.tuning)) {
            if (!run->finished() && std::ranges::count(entries, outcomeText(*run), &LegendEntry::label) == 0)
                entries.push_back(lookOfFailure(*run, theme_));
        }
        if (hasLimits())
            entries.push_back(
                {"meets the goal", theme_.text, "It keeps all of the goal's limits.", Shape::Dot});
        addWinnerTo(entries, scene_, theme_);
        return entries;
    }

    bool hasLimits() const { return scene_.tuning.goal && !scene_.tuning.goal->limits.empty(); }

    QColor shadeAt(double fraction) const { return theme_.tint(theme_.accent, 0.2 + 0.8 * fraction); }

    /// Counted from the left and from the bottom.
    QRect cellAt(const QRect& grid, std::size_t column, std::size_t row) const {
        const auto share = [](int length, std::size_t part, const Axis& axis) {
            return static_cast<int>(length * static_cast<double>(part) /
                                    static_cast<double>(axis.values.size()));
        };
        return {QPoint{grid.left() + share(grid.width(), column, across_),
                       grid.bottom() - share(grid.height(), row + 1, up_) + 1},
                QPoint{grid.left() + share(grid.width(), column + 1, across_) - 1,
                       grid.bottom() - share(grid.height(), row, up_)}};
    }

    /// One label in so many is drawn, if each needs `room` and all of them have `length`.
    static std::size_t labelStride(const Axis& axis, int room, int length) {
        return 1 + axis.values.size() * static_cast<std::size_t>(room) /
                       static_cast<std::size_t>(std::max(length, 1));
    }

    void drawRowLabels(QRect gutter) {
        takeRight(gutter, canvas_.em(0.4));
        const std::size_t stride = labelStride(up_, canvas_.em(1.1), gutter.height());
        for (std::size_t row = 0; row < up_.values.size(); row += stride) {
            const QRect cell = cellAt(gutter, 0, row);
            canvas_.text({gutter.left(), cell.top(), gutter.width(), cell.height()}, textOf(up_.values[row]),
                         Face::Small, theme_.muted, Qt::AlignRight);
        }
    }

    int roomFor(const QStringList& labels) const {
        int room = 0;
        for (const QString& label : labels)
            room = std::max(room, canvas_.widthOf(label, Face::Small) + canvas_.em(0.4));
        return room;
    }

    void drawColumnLabels(const QRect& grid) {
        QStringList labels;
        for (const std::string& value : across_.values)
            labels << textOf(value);
        // Short of room, "16 MiB" is "16M", as in a flag.
        if (labelStride(across_, roomFor(labels), grid.width()) > 1)
            labels.replaceInStrings(QRegularExpression{" ([KMG])iB$"}, "\\1");
        const int room = roomFor(labels);
        const std::size_t stride = labelStride(across_, room, grid.width());
        for (std::size_t column = (stride - 1) / 2; column < across_.values.size(); column += stride) {
            const QRect place{cellAt(grid, column, 0).center().x() - room / 2, grid.bottom(), room,
                              canvas_.lineHeight()};
            if (place.right() <= grid.right() + canvas_.em(0.8))
                canvas_.text(place, labels[static_cast<qsizetype>(column)], Face::Small, theme_.muted,
                             Qt::AlignHCenter);
        }
    }

    void drawKey(QRect area) {
        if (std::ranges::none_of(scene_.tuning.points, &Point::finished))
            return;
        takeLeft(area, canvas_.em(0.8));
        const QRectF strip = takeLeft(area, canvas_.em(0.8));
        takeLeft(area, canvas_.em(0.3));
        constexpr int bands = 32;
        for (int band = 0; band < bands; ++band)
            canvas_.fill(strip.adjusted(0, 0, 0, -strip.height() * band / bands),
                         shadeAt(band / (bands - 1.0)));
        const int line = canvas_.em(1);
        for (const double fraction : {0.0, 0.5, 1.0}) {
            const double amount = shades_.from < shades_.to ? shades_.valueAt(fraction) : shades_.from;
            canvas_.text({area.left(), area.top() + qRound((area.height() - line) * (1 - fraction)),
                          area.width(), line},
                         textOf(formatAmount(scene_.measure, amount)), Face::Small, theme_.muted);
        }
    }

    void drawGrid(const QRect& grid, const std::string& collector) {
        const auto placeAlong = [](const Axis& axis, const Point& point) {
            return static_cast<std::size_t>(std::ranges::find(axis.values, point.valueOf(axis.key)) -
                                            axis.values.begin());
        };
        for (const Point& point : scene_.tuning.points) {
            if (collectorOf(scene_.tuning, point) != collector)
                continue;
            QRect cell = cellAt(grid, placeAlong(across_, point), placeAlong(up_, point));
            if (std::min(cell.width(), cell.height()) > canvas_.em(0.5))
                cell.adjust(0, 0, -1, -1);
            drawCell(cell, point);
        }
    }

    void drawCell(const QRect& cell, const Point& point) {
        if (!wasTried(point)) {
            canvas_.fill(cell, theme_.chrome);
            return;
        }
        spots_.push_back({cell, &point});
        if (!point.finished()) {
            const LegendEntry look = lookOfFailure(point, theme_);
            canvas_.fill(cell, theme_.tint(look.colour, 0.1));
            const int size = std::min({canvas_.em(0.8), cell.width(), cell.height()});
            canvas_.marker(QRectF{cell}.center(), size, look.shape, look.colour);
            return;
        }
        const double fraction =
            shades_.from < shades_.to ? shades_.fractionOf(amountOf(scene_.measure, point.figures)) : 0;
        canvas_.fill(cell, shadeAt(fraction));
        const QColor& ink = fraction > 0.7 ? theme_.surface : theme_.text;
        const bool labelled = cell.height() >= canvas_.em(1.1) && cell.width() >= canvas_.em(4.2);
        if (labelled)
            canvas_.text(cell, amountText(scene_.measure, point), Face::Small, ink, Qt::AlignHCenter);
        if (hasLimits() && scene_.meetsGoal(point)) {
            const double size = canvas_.em(0.4);
            canvas_.marker(labelled ? cell.topLeft() + QPointF{size, size} : QRectF{cell}.center(), size,
                           Shape::Dot, ink);
        }
    }

    Canvas& canvas_;
    const Theme& theme_;
    const TuningScene& scene_;
    const Axis& across_;
    const Axis& up_;
    PlotAxis shades_;
    Spots spots_;
};

}  // namespace

Spots drawHeatMaps(Canvas& canvas, QRect area, const TuningScene& scene, const Axis& across, const Axis& up) {
    return HeatMaps{canvas, scene, across, up}.draw(area);
}

}  // namespace gclab::ui
