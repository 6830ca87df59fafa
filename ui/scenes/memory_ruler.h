#pragma once

#include <map>
#include <vector>

#include "ui/scenes/memory_layout.h"
#include "ui/scenes/sketch.h"

namespace gclab::ui {

/// The line above each row of memory. What is written first keeps its place, and what would overlap it is
/// left out.
class MemoryRuler {
public:
    MemoryRuler(Sketch& sketch, const MemoryLayout& layout, const QRectF& room)
        : sketch_{sketch}, layout_{layout}, room_{room} {}

    /// A flag that points down at the cell. It moves aside for others, since none may be left out.
    void pointer(QPointF at, const QString& text);
    void note(QPointF at, const QString& text, const QColor& colour);

private:
    QRectF placeAt(QPointF at, double width) const;
    const QRectF* obstacleTo(const QRectF& place);

    Sketch& sketch_;
    const MemoryLayout& layout_;
    QRectF room_;
    /// By their top.
    std::map<int, std::vector<QRectF>> taken_;
};

}  // namespace gclab::ui
