#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ui/charts/page.h"
#include "ui/scenes/handouts.h"
#include "ui/scenes/scene.h"
#include "ui/scenes/sketch.h"

namespace gclab::ui {

/// Draws the slides of one deck, which must outlive it.
class SlidePainter {
public:
    explicit SlidePainter(const Deck& deck);

    /// The painter must outlive the page.
    Page pageOf(std::size_t index);

private:
    void draw(Canvas& canvas, QRect area, std::size_t index);
    void drawText(Canvas& canvas, QRect& area, const Slide& slide);
    void drawProgram(Sketch& sketch, QRect area, const Slide& slide);

    const Deck& deck_;
    std::vector<std::unique_ptr<StepScene>> scenes_;
    LabelCache labels_;
    /// Of the longest text, which every slide leaves room for, so that the pictures stay put.
    std::optional<int> textHeight_;
};

}  // namespace gclab::ui
