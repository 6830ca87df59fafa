#include "ui/scenes/memory_layout.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gclab::ui {
namespace {

double amountOf(Bytes bytes) {
    return static_cast<double>(bytes.count());
}

using Areas = std::span<const Moment::Area* const>;

/// Of many regions or blocks, only those that ever hold an object.
std::vector<const Moment::Area*> worthShowing(const Survey& survey, std::span<const Moment::Area> areas) {
    constexpr std::size_t alwaysShown = 5;
    std::vector<const Moment::Area*> shown;
    for (const Moment::Area& area : areas) {
        const auto extent = survey.extents.upper_bound(area.stretch.start);
        if (areas.size() <= alwaysShown ||
            (extent != survey.extents.end() && extent->second < endOf(area.stretch)))
            shown.push_back(&area);
    }
    return shown;
}

HeapStretch shownPartOf(const Survey& survey, HeapStretch whole) {
    constexpr Bytes alwaysShown = 192_B;
    const auto beyond = survey.extents.upper_bound(endOf(whole));
    if (beyond != survey.extents.end() && beyond->second < endOf(whole))
        return whole;
    const HeapOffset used =
        beyond == survey.extents.begin() ? whole.start : std::max(whole.start, std::prev(beyond)->first);
    const Bytes wanted = (used - whole.start + survey.usualSize).roundedUpTo(64_B);
    return {whole.start, whole.size <= alwaysShown || wanted * 2 > whole.size ? whole.size : wanted};
}

/// Lays the areas out with one level of detail and one length of row.
MemoryLayout flowOf(const Survey& survey, Areas areas, const QRectF& room, double em,
                    MemoryLayout::Detail detail, Bytes rowSize) {
    using enum MemoryLayout::Detail;
    const double gap = std::round(0.7 * em);
    const double gaps = gap * std::clamp(static_cast<double>(areas.size()) - 1, 0.0, 3.0);
    const double titleHeight = std::round(em * (detail >= Bars ? 1.15 : 1.35));
    MemoryLayout layout{
        .detail = detail, .rowSize = rowSize, .byteWidth = (room.width() - gaps) / amountOf(rowSize)};
    layout.rulerHeight = detail >= Bars ? 0 : std::round(1.05 * em);
    layout.cellHeight =
        std::round(em * std::array{2.3, 1.6, 1.35, 1.25, 0.85}[static_cast<std::size_t>(detail)]);
    layout.rowPitch = layout.rulerHeight + layout.cellHeight + std::round(em * (survey.card ? 0.5 : 0.25));

    const double titleWidth = em * std::max(6.0, 1.5 + 0.46 * static_cast<double>(survey.longestArea));
    const double leastWidth = detail == Strips ? 4.6 * em : std::min(titleWidth, room.width() / 2 - gap);
    double left = 0;
    double top = 0;
    for (const Moment::Area* area : areas) {
        const HeapStretch shown = shownPartOf(survey, area->stretch);
        const double width = std::max(amountOf(std::min(shown.size, rowSize)) * layout.byteWidth, leastWidth);
        if (left > 0 && left + width > room.width() + 0.5) {
            left = 0;
            top = layout.height;
        }
        // A title may run on to the next area's.
        const QRectF title{room.left() + left, room.top() + top, room.width() - left, titleHeight};
        if (left > 0)
            layout.lots.back().title.setRight(title.left() - gap / 2);
        layout.lots.push_back({area, shown, title, title.bottomLeft() + QPointF{0, layout.rulerHeight}});
        const std::uint64_t rows = std::max<std::uint64_t>(1, shown.size.roundedUpTo(rowSize) / rowSize);
        layout.height =
            std::max(layout.height, top + titleHeight + static_cast<double>(rows) * layout.rowPitch);
        left += width + gap;
    }
    return layout;
}

/// Whole numbers of the usual object, so that few objects are broken over two rows.
std::vector<Bytes> rowSizesFor(const Survey& survey, Areas areas) {
    const Bytes unit = survey.usualSize > 0_B && survey.usualSize <= 64_B ? survey.usualSize : 32_B;
    Bytes total = 512_B;
    for (const Moment::Area* area : areas)
        total += shownPartOf(survey, area->stretch).size;
    std::vector<Bytes> sizes;
    for (std::uint64_t units = 1; unit * units <= total * 2; units += 1 + units / 10)
        sizes.push_back(unit * units);
    return sizes;
}

std::optional<MemoryLayout> bestFlowOf(const Survey& survey, Areas areas, Areas fullest, const QRectF& room,
                                       double em) {
    using enum MemoryLayout::Detail;
    // Rows are as long as leaves a word this wide, and longer only if they must be.
    constexpr double roomyWord = 2.7;
    const auto wordWidth = [&](Bytes rowSize) {
        return room.width() * amountOf(survey.wordSize) / amountOf(rowSize) / em;
    };
    std::vector<Bytes> rowSizes = rowSizesFor(survey, fullest.size() > areas.size() ? fullest : areas);
    while (rowSizes.size() > 1 && wordWidth(rowSizes[1]) >= roomyWord)
        rowSizes.erase(rowSizes.begin());
    const double narrowestBlock =
        1.3 * amountOf(survey.wordSize) / amountOf(std::max(survey.usualSize, 16_B));
    for (const auto& [detail, narrowestWord] : {std::pair{NamedWords, 2.3},
                                                {Words, 2.1},
                                                {Blocks, narrowestBlock},
                                                {Bars, narrowestBlock},
                                                {Strips, 0.0}}) {
        for (const Bytes rowSize : rowSizes) {
            if (wordWidth(rowSize) < narrowestWord)
                break;
            // It must suit the step with most areas too, or the scale would jump as they come and go.
            if (flowOf(survey, fullest, room, em, detail, rowSize).height > room.height())
                continue;
            if (MemoryLayout layout = flowOf(survey, areas, room, em, detail, rowSize);
                layout.height <= room.height())
                return layout;
        }
    }
    return std::nullopt;
}

}  // namespace

MemoryLayout MemoryLayout::fitting(const Survey& survey, std::span<const Moment::Area> all,
                                   const QRectF& room, double em, HeapOffset focus) {
    constexpr std::size_t mostAreas = 128;
    const std::vector<const Moment::Area*> areas = worthShowing(survey, all);
    const std::vector<const Moment::Area*> fullest = worthShowing(survey, survey.mostAreas);
    const double noteHeight = std::round(1.2 * em);
    const QRectF aboveNote = room.adjusted(0, 0, 0, -noteHeight);
    const bool hasNote = fullest.size() < survey.mostAreas.size() || areas.size() < all.size();
    if (std::max(areas.size(), fullest.size()) <= mostAreas) {
        if (auto layout = bestFlowOf(survey, areas, fullest, hasNote ? aboveNote : room, em)) {
            layout->areasUnused = all.size() - areas.size();
            layout->height += hasNote ? noteHeight : 0;
            return *layout;
        }
    }
    const auto holder = std::ranges::find_if(areas, [focus](const Moment::Area* area) {
        return area->stretch.start <= focus && focus < endOf(area->stretch);
    });
    const auto centre = static_cast<std::size_t>(holder == areas.end() ? 0 : holder - areas.begin());
    for (std::size_t kept = std::min(areas.size(), mostAreas); kept > 0; kept = kept * 2 / 3) {
        const std::size_t first = std::min(centre / kept * kept, areas.size() - kept);
        if (auto layout = bestFlowOf(survey, Areas{areas}.subspan(first, kept), {}, aboveNote, em)) {
            layout->areasLeftOut = all.size() - kept;
            layout->height = room.height();
            return *layout;
        }
    }
    return {.height = room.height(), .areasLeftOut = all.size()};
}

std::vector<MemoryLayout::Piece> MemoryLayout::piecesOf(HeapStretch stretch) const {
    std::vector<Piece> pieces;
    for (const Lot& lot : lots) {
        const HeapOffset end = std::min(endOf(stretch), endOf(lot.shown));
        for (HeapOffset start = std::max(stretch.start, lot.shown.start); start < end;) {
            const std::uint64_t row = (start - lot.shown.start) / rowSize;
            const HeapOffset rowStart = lot.shown.start + rowSize * row;
            const Bytes size = std::min(end, rowStart + rowSize) - start;
            const QPointF corner{amountOf(start - rowStart) * byteWidth, static_cast<double>(row) * rowPitch};
            pieces.push_back(
                {{start, size}, {lot.origin + corner, QSizeF{amountOf(size) * byteWidth, cellHeight}}});
            start += size;
        }
    }
    return pieces;
}

std::optional<QPointF> MemoryLayout::pointOf(HeapOffset address, bool prefersEnd) const {
    const std::vector<Piece> at = piecesOf({address, 1_B});
    const std::vector<Piece> before = address > 0_B ? piecesOf({address - 1_B, 1_B}) : std::vector<Piece>{};
    if (!before.empty() && (prefersEnd || at.empty()))
        return before.front().place.topRight();
    return at.empty() ? std::nullopt : std::optional{at.front().place.topLeft()};
}

}  // namespace gclab::ui
