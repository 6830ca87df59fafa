#pragma once

#include <map>
#include <vector>

#include "ui/scenes/memory_layout.h"
#include "ui/scenes/sketch.h"
#include "ui/scenes/stage.h"

namespace gclab::ui {

/// The line above each row of memory. What is written first keeps its place, and an address that would
/// overlap it is left out.
class MemoryRuler {
public:
    MemoryRuler(Sketch& sketch, const Stage& stage, const MemoryLayout& layout, const QRectF& room)
        : sketch_{sketch}, stage_{stage}, layout_{layout}, room_{room} {}

    void drawPointers();
    /// The objects' addresses and destinations, and then those of other words.
    void drawAddresses(const QColor& focus);
    /// Wherever an object could start, or as near to that as there is room for.
    void numberWords();

private:
    bool endsItsArea(const Moment::Pointer& pointer) const;
    /// A flag that points down at the cell. It moves aside for others, since none may be left out.
    void flag(QPointF at, const QString& text);
    void note(HeapOffset address, const QString& more, const QColor& colour);
    QRectF placeAt(QPointF at, double width) const;
    const QRectF* obstacleTo(const QRectF& place);

    Sketch& sketch_;
    const Stage& stage_;
    const MemoryLayout& layout_;
    QRectF room_;
    /// By their top.
    std::map<int, std::vector<QRectF>> taken_;
};

}  // namespace gclab::ui
