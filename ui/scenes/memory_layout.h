#pragma once

#include <QRectF>
#include <optional>
#include <span>
#include <vector>

#include "ui/scenes/survey.h"

namespace gclab::ui {

/// Where each byte of the heap is drawn. An area is rows of words, and small areas stand side by side.
struct MemoryLayout {
    enum class Detail { NamedWords, Words, Blocks, Strips };

    struct Lot {
        const Moment::Area* area = nullptr;
        /// Of a large area, only the part that the run ever uses.
        HeapStretch shown;
        QRectF title;
        QPointF origin;
    };

    /// The part of a stretch that lies in one row.
    struct Piece {
        HeapStretch stretch;
        QRectF place;
    };

    /// With the most detail that fits in `room`. If even the least does not, it keeps the areas around
    /// `focus`. It points into `all`.
    static MemoryLayout fitting(const Survey& survey, std::span<const Moment::Area> all, const QRectF& room,
                                double em, HeapOffset focus = {});

    std::vector<Piece> piecesOf(HeapStretch stretch) const;
    /// The top left of that byte's cell, or the top right of the one before if the address ends an area.
    std::optional<QPointF> pointOf(HeapOffset address, bool prefersEnd = false) const;
    bool showsWords() const { return detail <= Detail::Words; }

    Detail detail = Detail::Words;
    Bytes rowSize;
    double byteWidth = 0;
    /// Above each row, for addresses and pointers.
    double rulerHeight = 0;
    double cellHeight = 0;
    double rowPitch = 0;
    double height = 0;
    std::vector<Lot> lots;
    /// Those that there is no room for, and those that never hold an object.
    std::size_t areasLeftOut = 0;
    std::size_t areasUnused = 0;
};

inline HeapOffset endOf(HeapStretch stretch) {
    return stretch.start + stretch.size;
}

}  // namespace gclab::ui
