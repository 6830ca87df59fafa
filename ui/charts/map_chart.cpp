#include <QtMath>
#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "core/analysis/memory_cells.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/chart_tables.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Tiles that run down each column and then on to the right, so that a strip fills like a bar.
struct TileGrid {
    /// Small squares, as many as there is room for.
    static TileGrid ofSquares(const QRect& area) {
        constexpr int smallest = 6;
        const double room = static_cast<double>(area.width()) * area.height() / MapStrip::maxCells;
        const int pitch = std::max(smallest, static_cast<int>(std::ceil(std::sqrt(room))));
        return {area, pitch, std::max(1, area.height() / pitch), area.width() / pitch};
    }

    /// Room for `count` tiles, each about as wide as it is tall.
    static TileGrid holding(std::size_t count, const QRect& area) {
        const double ideal = std::sqrt(static_cast<double>(count) * area.height() / area.width());
        const auto rows = static_cast<int>(
            std::bit_floor(static_cast<unsigned>(std::max(1.0, ideal * std::numbers::sqrt2))));
        return {area, area.height() / rows, rows, (static_cast<int>(count) + rows - 1) / rows};
    }

    std::size_t capacity() const { return static_cast<std::size_t>(rows) * columns; }

    QRect placeOf(std::size_t tile) const {
        const int column = static_cast<int>(tile) / rows;
        const int left = column * area.width() / columns;
        const int right = (column + 1) * area.width() / columns;
        return {area.topLeft() + QPoint{left, static_cast<int>(tile) % rows * pitch},
                QSize{right - left, pitch}};
    }

    QRect area;
    int pitch = 0;
    int rows = 0;
    int columns = 0;
};

Bytes spanOf(const MapStrip& strip) {
    return strip.cellSize * strip.cells.size();
}

bool hasRegions(const MapStrip& strip) {
    return strip.regionSize > Bytes{};
}

/// Whether spaces lie side by side in it.
bool isShared(const MapStrip& strip) {
    return !hasRegions(strip) && !strip.cells.empty() &&
           strip.cells.front().space != strip.cells.back().space;
}

class MapChart : public Chart {
    QString whyNoData(const Timeline& timeline) const override {
        return timeline.latest().map.empty() ? "There is no heap until a program runs." : "";
    }

    double heightWanted(const Timeline& /*timeline*/) const override { return 7.5; }

    QString subtitle(const Scene& scene) const override {
        return scene.selectedPause ? "at " + textOf(snapshotFor(scene).time) : "";
    }

    std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const override {
        const CollectorTerms& terms = timeline.description().terms;
        const HeapMap& map = timeline.latest().map;
        const Figures& peaks = timeline.pauses().totals().peaks;
        auto entries = legendOf(terms.spaces, theme.spaceColours(terms));
        if (std::ranges::any_of(map, hasRegions))
            entries.push_back({"free", theme.border, "A region that belongs to no space."});
        if (peaks[Figure::Pinned] > 0 ||
            std::ranges::any_of(map, [](const MapStrip& s) { return !s.pins.empty(); }))
            entries.push_back({"pinned", theme.pinned, explanationOf(Figure::Pinned, terms), Shape::Diamond});
        if (peaks[Figure::Cemented] > 0)
            entries.push_back(
                {"cemented", theme.cemented, explanationOf(Figure::Cemented, terms), Shape::Square});
        return entries;
    }

    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) override {
        const HeapMap& map = snapshotFor(scene).map;
        const int gap = canvas.em(0.35);
        const auto strips = static_cast<int>(map.size());
        // Programs allocate in the first strip, so it gets a double share, unless it is one of two halves.
        const int extra = strips == 2 && spanOf(map.front()) == spanOf(map.back()) ? 0 : 1;
        const int share = (area.height() - gap * (strips - 1)) / (strips + extra);
        for (const MapStrip& strip : map) {
            QRect place = takeTop(area, &strip == &map.front() ? (1 + extra) * share : share);
            takeTop(area, gap);
            drawLabel(canvas, takeLeft(place, gutterWidth(canvas)), strip);
            drawStrip(canvas, place, strip, scene.timeline.description());
        }
        return {};
    }

    static void drawLabel(Canvas& canvas, QRect place, const MapStrip& strip) {
        const QString name = textOf(strip.name);
        const QString span = hasRegions(strip) ? "of " + textOf(strip.regionSize) : textOf(spanOf(strip));
        const bool unused =
            std::ranges::all_of(strip.cells, [](MapStrip::Cell cell) { return cell.fill == 0; });
        const QString size = unused ? "empty" : span;
        canvas.hint(place, [&] { return name + ", " + span; });
        place.adjust(-canvas.em(0.7), 0, -canvas.em(0.5), 0);
        const int line = canvas.em(1.1);
        if (place.height() < canvas.em(0.6))
            return;
        QRect nameLine = takeTop(place, line);
        if (place.height() >= line) {
            canvas.text(takeTop(place, line), size, Face::Small, canvas.theme().muted, Qt::AlignRight);
        } else if (canvas.widthOf(name + ' ' + size, Face::Small) < nameLine.width()) {
            canvas.text(takeRight(nameLine, canvas.widthOf(' ' + size, Face::Small)), size, Face::Small,
                        canvas.theme().muted, Qt::AlignRight);
        }
        canvas.text(nameLine, name, Face::Small, canvas.theme().text, Qt::AlignRight);
    }

    static void drawStrip(Canvas& canvas, QRect area, const MapStrip& strip, const RunDescription& run) {
        if (strip.cells.empty() || area.isEmpty())
            return;
        const bool namesSpaces = isShared(strip) && area.height() >= canvas.em(3);
        const QRect names = takeTop(area, namesSpaces ? canvas.em(1.1) : 0);
        const std::size_t regions =
            hasRegions(strip) ? spanOf(strip) / std::max(strip.regionSize, strip.cellSize) : 0;
        const TileGrid grid = regions > 0 ? TileGrid::holding(regions, area) : TileGrid::ofSquares(area);
        const std::vector<MapTile> tiles = tilesOf(strip, regions > 0 ? regions : grid.capacity());
        const auto colours = canvas.theme().spaceColours(run.terms);
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            const MapTile& tile = tiles[index];
            const QRect place = grid.placeOf(index);
            (regions > 0 ? drawRegion : drawTile)(canvas, place.adjusted(0, 0, -1, -1), tile.fill,
                                                  colours[tile.space]);
            canvas.hint(place, [&] { return describe(tile, run, regions > 0); });
        }
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            if (tiles[index].pinned > 0)
                drawPin(canvas, grid.placeOf(index).adjusted(0, 0, -1, -1), tiles[index]);
        }
        if (namesSpaces)
            drawSpaceNames(canvas, names, grid, tiles, run.terms);
    }

    static void drawTile(Canvas& canvas, const QRect& place, double fill, const QColor& colour) {
        canvas.fill(place, canvas.theme().tint(colour, fill > 0 ? 0.3 + 0.7 * std::min(fill, 1.0) : 0.14));
    }

    /// A region fills from its top, as the strip's columns do.
    static void drawRegion(Canvas& canvas, const QRect& place, double fill, const QColor& colour) {
        const Theme& theme = canvas.theme();
        canvas.fill(place, fill > 0 ? theme.tint(colour, 0.4) : theme.tint(theme.border, 0.6));
        canvas.fill(QRect{place.topLeft(), QSize{place.width(), qCeil(place.height() * std::min(fill, 1.0))}},
                    colour);
    }

    /// Over the middle of each space, where there is room.
    static void drawSpaceNames(Canvas& canvas, QRect line, const TileGrid& grid,
                               const std::vector<MapTile>& tiles, const CollectorTerms& terms) {
        for (std::size_t first = 0, last = 0; first < tiles.size(); first = ++last) {
            while (last + 1 < tiles.size() && tiles[last + 1].space == tiles[first].space)
                ++last;
            const QString name = textOf(terms.spaces[tiles[first].space].name);
            const int width = canvas.widthOf(name, Face::Small) + canvas.em(0.5);
            const int from = grid.placeOf(first).left();
            const int to = grid.placeOf(last).right();
            const int left = std::max((from + to - width) / 2, line.left());
            if (left > (from + to) / 2 || left + width > line.right())
                continue;
            takeLeft(line, left - line.left());
            canvas.text(takeLeft(line, width), name, Face::Small, canvas.theme().muted, Qt::AlignHCenter);
        }
    }

    static void drawPin(Canvas& canvas, const QRectF& place, const MapTile& tile) {
        const Theme& theme = canvas.theme();
        const bool cemented = tile.cemented > 0;
        const Shape shape = cemented ? Shape::Square : Shape::Diamond;
        const double size = std::clamp<double>(place.height(), canvas.em(0.6), canvas.em(1.2));
        canvas.marker(place.center(), size + 2.5, shape, theme.surface);
        canvas.marker(place.center(), size, shape, cemented ? theme.cemented : theme.pinned);
    }

    static QString describe(const MapTile& tile, const RunDescription& run, bool isRegion) {
        if (isRegion && tile.fill == 0)
            return textOf(tile.size) + " free, at " + textOf(tile.offset);
        QString text = QString{"%1 of %2, at %3\n%4 full"}.arg(textOf(tile.size),
                                                               textOf(run.terms.spaces[tile.space].name),
                                                               textOf(tile.offset), percentText(tile.fill));
        if (tile.pinned > 0)
            text += QString{"\n%1 pinned, %2 cemented, such as a %3"}.arg(
                countText(tile.pinned), countText(tile.cemented), textOf(run.types[tile.pinnedType].name));
        return text;
    }
};

}  // namespace

std::unique_ptr<Chart> makeMapChart() {
    return std::make_unique<MapChart>();
}

}  // namespace gclab::ui
