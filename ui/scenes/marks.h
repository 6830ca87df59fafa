#pragma once

#include <array>

#include "ui/scenes/scene.h"
#include "ui/scenes/sketch.h"
#include "ui/scenes/stage.h"

namespace gclab::ui {

/// How an object is painted.
struct Coat {
    QColor fill;
    QColor ink;
    /// For field names and other small print.
    QColor faint;
    QColor outline;
    /// Garbage has a dashed outline.
    bool dashed = false;
};

/// The marks that mean the same in every view, and their key. Each differs from the others in shape or in
/// lightness, and not by hue alone.
class Marks {
public:
    Marks(Sketch& sketch, const Stage& stage);

    const QColor& spaceColour(std::uint8_t space) const { return spaces_[space]; }
    QColor colourOf(Emphasis emphasis) const;
    Coat plainCoat() const;
    Coat coatOf(const ObjectState& object) const;
    /// Of an object that the step has freed. It fades as the glide goes on.
    Coat freedCoat() const;

    void body(const QRectF& place, double radius, const Coat& coat);
    /// A ring if the step is about the object, and brackets if it is selected.
    void emphasise(const QRectF& place, ObjectId object);
    void ring(const QRectF& place);
    void crossOut(const QRectF& place);
    void pin(QPointF centre, double size, Pinning pinning);
    void badge(const QRectF& place, const QString& text, double size);
    void freeBlock(const QRectF& place);
    void cardBand(const QRectF& place, bool dirty);
    /// An object's name in its coat, at the left of `line`, which loses that much.
    ObjectSpot chip(QRectF& line, ObjectId object, const QString& text);
    double chipWidth(const QString& text);

    /// Explains the marks that are on show, as far as there is room.
    void drawKey(QRect area);

private:
    Coat coatOf(Colour colour) const;
    void brackets(const QRectF& place);

    Sketch& sketch_;
    const Stage& stage_;
    std::array<QColor, maxSpaces> spaces_;
};

}  // namespace gclab::ui
