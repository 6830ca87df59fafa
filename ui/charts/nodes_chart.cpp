#include <algorithm>

#include "ui/charts/chart_catalogue.h"
#include "ui/charts/chart_tables.h"
#include "ui/charts/ranked_list.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Two lists: the kinds of node, and the single nodes that ran most often.
class NodesChart : public CountsChart {
    QString whyNoData(const Timeline& timeline) const override {
        return nodeKindsByCount(timeline).empty() ? "None of the program's own code has run." : "";
    }

    double heightWanted(const Timeline& /*timeline*/) const override { return 12; }

    std::vector<LegendEntry> legend(const Timeline& /*timeline*/, const Theme& /*theme*/) const override {
        return {};
    }

    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) override {
        const std::vector<std::uint64_t> counts = nodeCountsFor(scene);
        const bool wide = area.width() >= canvas.em(44);
        const std::vector<Ranked> kinds = nodeKindsByCount(scene.timeline.description(), counts);
        const int rows =
            std::min(area.height() / canvas.lineHeight() / 2, static_cast<int>(kinds.size()) + 2);
        const QRect kindsArea =
            wide ? takeLeft(area, area.width() / 3) : takeTop(area, rows * canvas.lineHeight());
        if (wide)
            takeLeft(area, canvas.em(2));
        const std::size_t hiddenKinds = drawKinds(canvas, kindsArea, scene, kinds);
        return {.scrollLimit = std::max(hiddenKinds, drawHottest(canvas, area, scene, counts))};
    }

    /// Draws the bar and the count, and returns the room that is left for a label.
    static QRect drawCount(Canvas& canvas, QRect row, std::uint64_t count, double share) {
        const Theme& theme = canvas.theme();
        canvas.bar(row.adjusted(0, 1, 0, -1), share, theme.tint(theme.accent, 0.16));
        row.adjust(canvas.em(0.3), 0, -canvas.em(0.3), 0);
        canvas.text(takeRight(row, canvas.em(4)), shortCountText(count), Face::Body, theme.text,
                    Qt::AlignRight);
        return row;
    }

    static std::size_t drawKinds(Canvas& canvas, QRect area, const Scene& scene,
                                 const std::vector<Ranked>& kinds) {
        const QString scope = scene.nodeWatch ? scopeOf(*scene.nodeWatch, scene.isWholeRun()) : "";
        canvas.text(
            takeTop(area, canvas.lineHeight()),
            "By kind, of " + shortCountText(totalOf(kinds)) + (scope.isEmpty() ? " in all" : ": " + scope),
            Face::Small, canvas.theme().muted);
        const auto drawRow = [&](QRect row, const Ranked& kind, double share) {
            const QString name = textOf(scene.timeline.description().nodeKinds[kind.index]);
            canvas.hint(row, [&] { return name + " nodes ran " + countOf(kind.amount, "time"); });
            canvas.text(drawCount(canvas, row, kind.amount, share), name, Face::Body, canvas.theme().text);
        };
        return drawRankedList(canvas, area, canvas.lineHeight(), kinds, scene.firstRow, drawRow);
    }

    static std::size_t drawHottest(Canvas& canvas, QRect area, const Scene& scene,
                                   NodeCounter::Counts counts) {
        const RunDescription& run = scene.timeline.description();
        canvas.text(takeTop(area, canvas.lineHeight()), "Hottest nodes, by line", Face::Small,
                    canvas.theme().muted);
        const auto drawRow = [&](QRect row, const Ranked& entry, double share) {
            const NodeDescription& node = run.nodes[entry.index];
            canvas.hint(row, [&] { return describeNode(run, node, entry.amount); });
            QRect label = drawCount(canvas, row, entry.amount, share);
            const QString line = QString::number(node.line);
            const int lineWidth = std::max(canvas.em(1.8), canvas.widthOf(line, Face::Code)) + canvas.em(0.4);
            canvas.text(takeLeft(label, lineWidth), line, Face::Code, canvas.theme().muted);
            canvas.text(label, excerptOf(run, node), Face::Code, canvas.theme().text);
        };
        return drawRankedList(canvas, area, canvas.lineHeight(), hottestNodes(run, counts), scene.firstRow,
                              drawRow);
    }

    /// What the counts leave out, if anything.
    static QString scopeOf(const NodeWatch& watch, bool wholeRun) {
        QStringList parts;
        if (const auto tag = watch.tag())
            parts << nodeTagNames[*tag];
        if (const auto time = watch.resetAt(); time && wholeRun)
            parts << "since " + textOf(*time);
        if (!watch.isEnabled() && wholeRun)
            parts << "stopped";
        return parts.join(", ");
    }
};

}  // namespace

std::unique_ptr<Chart> makeNodesChart() {
    return std::make_unique<NodesChart>();
}

}  // namespace gclab::ui
