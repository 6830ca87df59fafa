#include <algorithm>
#include <cmath>

#include "core/analysis/memory_cells.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Square tiles that run down each column and then on to the right, so that a strip fills like a bar.
struct TileGrid {
    explicit TileGrid(const QRect& area) : origin{area.topLeft()} {
        constexpr int smallest = 6;
        const double room = static_cast<double>(area.width()) * area.height() / MapStrip::maxCells;
        pitch = std::max(smallest, static_cast<int>(std::ceil(std::sqrt(room))));
        rows = std::max(1, area.height() / pitch);
        columns = area.width() / pitch;
        width = area.width();
    }

    std::size_t capacity() const { return static_cast<std::size_t>(rows) * columns; }

    QRect placeOf(std::size_t tile) const {
        const int column = static_cast<int>(tile) / rows;
        const int left = column * width / columns;
        const int right = (column + 1) * width / columns;
        return {origin + QPoint{left, static_cast<int>(tile) % rows * pitch}, QSize{right - left, pitch}};
    }

    QPoint origin;
    int pitch = 0;
    int rows = 0;
    int columns = 0;
    int width = 0;
};

class MapChart : public Chart {
    QString whyEmpty(const Timeline& timeline) const override {
        return timeline.latest().map.empty() ? "There is no heap until a program runs." : "";
    }

    std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const override {
        auto entries = legendOf(timeline.description().terms.spaces, theme.spaces);
        entries.push_back({"pinned", theme.pinned, explanationOf(Figure::Pinned), Shape::Diamond});
        entries.push_back({"cemented", theme.cemented, explanationOf(Figure::Cemented), Shape::Square});
        return entries;
    }

    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) override {
        const HeapMap& map = scene.timeline.latest().map;
        const int gap = canvas.em(0.35);
        const auto strips = static_cast<int>(map.size());
        // Programs allocate in the first strip, so it gets a double share.
        const int share = (area.height() - gap * (strips - 1)) / (strips + 1);
        for (const MapStrip& strip : map) {
            QRect place = takeTop(area, &strip == &map.front() ? 2 * share : share);
            takeTop(area, gap);
            drawLabel(canvas, takeLeft(place, gutterWidth(canvas)), strip);
            drawTiles(canvas, place, strip, scene.timeline.description());
        }
        return {};
    }

    static void drawLabel(Canvas& canvas, QRect place, const MapStrip& strip) {
        const QString name = textOf(strip.name);
        const QString size = textOf(strip.cellSize * strip.cells.size());
        canvas.hint(place, [&] { return name + ", " + size; });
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

    static void drawTiles(Canvas& canvas, const QRect& area, const MapStrip& strip,
                          const RunDescription& run) {
        const Theme& theme = canvas.theme();
        const TileGrid grid{area};
        const std::vector<MapTile> tiles = tilesOf(strip, grid.capacity());
        if (tiles.empty())
            canvas.text({area.topLeft(), QSize{area.width(), canvas.em(1.1)}}, "empty", Face::Small,
                        theme.muted);
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            const MapTile& tile = tiles[index];
            const double strength = tile.fill > 0 ? 0.3 + 0.7 * std::min(tile.fill, 1.0) : 0.14;
            const QRect place = grid.placeOf(index);
            canvas.fill(place.adjusted(0, 0, -1, -1), theme.tint(theme.spaces[tile.space], strength));
            canvas.hint(place, [&] { return describe(tile, run); });
        }
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            if (tiles[index].pinned > 0)
                drawPin(canvas, grid.placeOf(index).adjusted(0, 0, -1, -1), tiles[index]);
        }
    }

    static void drawPin(Canvas& canvas, const QRectF& place, const MapTile& tile) {
        const Theme& theme = canvas.theme();
        const bool cemented = tile.cemented > 0;
        const Shape shape = cemented ? Shape::Square : Shape::Diamond;
        const double size = std::max<double>(place.height(), canvas.em(0.7));
        canvas.marker(place.center(), size + 2.5, shape, theme.surface);
        canvas.marker(place.center(), size, shape, cemented ? theme.cemented : theme.pinned);
    }

    static QString describe(const MapTile& tile, const RunDescription& run) {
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
