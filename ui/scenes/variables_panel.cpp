#include <algorithm>

#include "ui/charts/wording.h"
#include "ui/scenes/marks.h"
#include "ui/scenes/panels.h"

namespace gclab::ui {
namespace {

struct VariableLine {
    QString caption;
    const Variable* variable = nullptr;
};

/// The outer calls give way first, because the step is in the innermost.
std::vector<VariableLine> variableLinesOf(const Moment& moment, std::size_t most) {
    std::vector<VariableLine> lines;
    std::size_t innermost = 0;
    for (const RootGroup& group : moment.roots) {
        if (group.kind == RootGroup::Kind::Frame)
            innermost = lines.size();
        lines.push_back({textOf(group.name)});
        for (const Variable& variable : group.variables)
            lines.push_back({{}, &variable});
    }
    if (lines.size() > most && innermost > 1) {
        const auto last =
            lines.begin() + static_cast<std::ptrdiff_t>(std::min(innermost, lines.size() - most + 1));
        lines.insert(lines.erase(lines.begin(), last), {"… outer calls"});
    }
    if (lines.size() > most) {
        const std::size_t hidden = lines.size() - most + 1;
        lines.resize(most);
        lines.back() = {"… " + countText(hidden) + " more"};
    }
    return lines;
}

void drawVariable(Sketch& sketch, const Stage& stage, QRectF line, const Variable& variable,
                  ObjectSpots& spots) {
    constexpr Lettering code{Face::Code, 0.92};
    const Theme& theme = sketch.theme();
    const QString name = textOf(variable.name);
    const QString text = stage.textFor(variable.value);
    sketch.canvas().hint(line.toRect(), [&] {
        return name + " = " + text +
               (variable.dead ? ". It is never read again, so it is no longer a root." : "");
    });
    const double nameWidth =
        std::clamp(sketch.widthOf(name, code) + sketch.em(0.6), line.width() * 0.35, line.width() * 0.6);
    sketch.label(sliceLeft(line, nameWidth), name, code, variable.dead ? theme.muted : theme.text);
    if (variable.dead) {
        sketch.label(line, "dead: not read again", {Face::Body, 0.85}, theme.muted);
    } else if (variable.value.target != ObjectId::None) {
        sketch.run(line, "→", {}, theme.muted, 0.4);
        spots.push_back(Marks{sketch, stage}.chip(line, variable.value.target, text));
    } else {
        sketch.label(line, text, code, variable.value.isReference ? theme.muted : theme.text);
    }
}

}  // namespace

ObjectSpots drawVariablesOf(Sketch& sketch, const Stage& stage, QRect area) {
    const int tightest = qRound(sketch.em(1.45));
    const int mostRows = std::max(1, area.height() / tightest);
    const int mostColumns = std::max(1, area.width() / qRound(sketch.em(13)));
    const std::vector<VariableLine> lines =
        variableLinesOf(stage.moment, static_cast<std::size_t>(mostRows) * mostColumns);
    if (lines.empty()) {
        sketch.canvas().notice(area, "No method is running.");
        return {};
    }
    const int count = static_cast<int>(lines.size());
    const int columns = (count + mostRows - 1) / mostRows;
    const int rows = std::min(count, mostRows);
    const int pitch = std::clamp(area.height() / rows, tightest, qRound(sketch.em(1.75)));
    const int width = std::min(area.width() / columns, qRound(sketch.em(20)));

    ObjectSpots spots;
    for (int index = 0; index < count; ++index) {
        const QRect place{area.left() + index / rows * width, area.top() + index % rows * pitch,
                          width - qRound(sketch.em(0.4)), pitch};
        if (const Variable* variable = lines[index].variable)
            drawVariable(sketch, stage, place.adjusted(qRound(sketch.em(0.5)), 0, 0, 0), *variable, spots);
        else
            sketch.label(place, lines[index].caption, {Face::Title, 0.9}, sketch.theme().muted);
    }
    return spots;
}

}  // namespace gclab::ui
