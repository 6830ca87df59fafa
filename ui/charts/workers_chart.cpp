#include <algorithm>
#include <functional>
#include <limits>
#include <span>
#include <utility>

#include "core/analysis/worker_spread.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/ranked_list.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

using Pass = ReferenceBreakdown::Pass;

constexpr const char* clearedNote = "The log's “Cleared” counts the dropped: taken off the list, not nulled.";

/// The lines of a table that scrolls as a whole.
class TableLines {
public:
    using Line = std::function<void(QRect)>;

    void add(Line line) { lines_.push_back(std::move(line)); }
    int count() const { return static_cast<int>(lines_.size()); }

    /// Returns how many do not fit.
    std::size_t draw(Canvas& canvas, QRect area, int lineHeight, std::size_t first) const {
        const RowWindow shown = fitRows(canvas, area, lineHeight, first, lines_.size());
        for (const Line& line : std::span{lines_}.subspan(shown.first, shown.count))
            line(takeTop(area, lineHeight));
        return lines_.size() - shown.count;
    }

private:
    std::vector<Line> lines_;
};

/// One pause's reference processing: the counts by type, and the time by phase, type and worker.
class WorkersTable {
public:
    WorkersTable(Canvas& canvas, const Timeline& timeline, std::uint64_t index, bool wide)
        : canvas_{canvas},
          run_{timeline.description()},
          figures_{timeline.pauses().at(index).references},
          breakdown_{timeline.breakdowns().of(index)},
          name_{nameOfPause(index)},
          wide_{wide},
          face_{wide ? Face::Body : Face::Small} {}

    std::size_t draw(QRect area, std::size_t firstLine) {
        const int noteHeight = canvas_.heightOf(clearedNote, Face::Small, area.width());
        QRect note = takeBottom(area, noteHeight);
        canvas_.paragraph(note, clearedNote, Face::Small, canvas_.theme().muted);
        addCounts();
        addPhases();
        const int lineHeight = std::clamp(area.height() / lines_.count(), canvas_.em(1.15), canvas_.em(2));
        return lines_.draw(canvas_, area, lineHeight, firstLine);
    }

private:
    /// Fills columns at the right of `line`, and cuts them off it.
    void drawCells(QRect& line, const QStringList& cells, double width, const QColor& ink) {
        const int cellWidth = canvas_.em(wide_ ? 6.5 : width);
        QRect columns = takeRight(line, cellWidth * static_cast<int>(cells.size()));
        for (const QString& cell : cells)
            canvas_.text(takeLeft(columns, cellWidth), cell, face_, ink, Qt::AlignRight);
    }

    void addHeading(const QString& title, const QStringList& columns, double width, int reach) {
        lines_.add([=, this](QRect line) {
            canvas_.fill(line, canvas_.theme().chrome);
            line.setWidth(std::min(line.width(), reach));
            drawCells(line, columns, width, canvas_.theme().muted);
            canvas_.text(line, title, face_, canvas_.theme().text);
        });
    }

    void addCounts() {
        constexpr double width = 5.4;
        // Far from its label, a figure is hard to read across to.
        const int reach = canvas_.em(28);
        addHeading(name_, {"discovered", "dropped", "notified"}, width, reach);
        for (std::size_t strength = 0; strength < strengthNames.values.size(); ++strength) {
            lines_.add([=, this](QRect line) {
                line.setWidth(std::min(line.width(), reach));
                const ReferenceCounts& counts = figures_.counts.values[strength];
                const QColor& ink = counts.discovered > 0 ? canvas_.theme().text : canvas_.theme().muted;
                canvas_.hint(line, [] {
                    return QString{
                        "Discovered: listed by the trace, which did not follow the referent.\n"
                        "Dropped: taken off the list untouched, as the referent lives on.\n"
                        "Notified: nulled and queued or, if final, handed to the finalizer."};
                });
                drawCells(
                    line,
                    {countText(counts.discovered), countText(counts.dropped), countText(counts.notified())},
                    width, ink);
                canvas_.text(line, strengthNames.values[strength], face_, ink);
            });
        }
    }

    void addPhases() {
        // Of a log's workers, only the quickest and the slowest are kept.
        addHeading(wide_ && !run_.log ? "Phase and type, with a bar for each worker" : "Per worker",
                   run_.log ? QStringList{"min", "max"} : QStringList{"min", "avg", "max", "sum"}, timeWidth,
                   std::numeric_limits<int>::max());
        for (std::size_t phase = 0; phase < run_.referencePhases.size(); ++phase) {
            lines_.add([=, this](QRect line) { drawPhase(line, phase); });
            if (!breakdown_)
                continue;
            for (const Pass& pass : breakdown_->phases[phase].passes) {
                slowest_ = std::max(slowest_, spreadOf(pass).most);
                lines_.add([this, phase, &pass](QRect line) { drawPass(line, phase, pass); });
            }
            if (const ModelTime rest = overheadOf(phase); rest > ModelTime{} && !run_.log)
                lines_.add([this, rest](QRect line) {
                    takeLeft(line, canvas_.em(1.1));
                    canvas_.text(line, "+ " + textOf(rest) + " to start and balance workers", face_,
                                 canvas_.theme().muted);
                });
        }
        if (breakdown_ == nullptr && totalOf(figures_.phases) > ModelTime{}) {
            lines_.add([this](QRect line) {
                canvas_.text(line, "No workers' times are kept for this pause.", face_,
                             canvas_.theme().muted);
            });
        }
    }

    /// What a phase took beyond its slowest worker.
    ModelTime overheadOf(std::size_t phase) const {
        std::vector<ModelTime> byWorker(1);
        for (const Pass& pass : breakdown_->phases[phase].passes) {
            byWorker.resize(std::max(byWorker.size(), pass.workers.size()));
            for (std::size_t worker = 0; worker < pass.workers.size(); ++worker)
                byWorker[worker] += pass.workers[worker].time;
        }
        return figures_.phases[phase] - std::ranges::max(byWorker);
    }

    void drawPhase(QRect line, std::size_t phase) {
        const Theme& theme = canvas_.theme();
        const Term& term = run_.referencePhases[phase];
        canvas_.hint(line, [&] {
            const QString balancing =
                breakdown_ && !run_.log
                    ? "\nOf which balancing the lists: " + textOf(breakdown_->phases[phase].balancing)
                    : "";
            return textOf(term.name + '\n' + term.explanation) + "\nIt took " +
                   textOf(figures_.phases[phase]) + balancing;
        });
        const QRectF marker = takeLeft(line, canvas_.em(1.1));
        canvas_.marker({marker.left() + canvas_.em(0.4), marker.center().y()}, canvas_.em(0.7), Shape::Swatch,
                       theme.referencePhases[phase]);
        const QString name = wide_ ? textOf(term.name) : labelOf(term);
        const Face face = wide_ ? Face::Title : Face::Small;
        canvas_.text(takeLeft(line, canvas_.widthOf(name, face) + canvas_.em(0.5)), name, face, theme.text);
        canvas_.text(line, textOf(figures_.phases[phase]), face_, theme.muted);
    }

    void drawPass(QRect line, std::size_t phase, const Pass& pass) {
        const WorkerSpread spread = spreadOf(pass);
        const bool worked = run_.log ? spread.most > ModelTime{} : spread.references > 0;
        const QColor& ink = worked ? canvas_.theme().text : canvas_.theme().muted;
        canvas_.hint(line, [&] { return run_.log ? nameOfPass(pass) : describe(pass); });
        QStringList cells;
        for (const ModelTime time : run_.log
                                        ? std::vector{spread.least, spread.most}
                                        : std::vector{spread.least, spread.mean, spread.most, spread.sum})
            cells << (worked ? textOf(time) : "–");
        drawCells(line, cells, timeWidth, ink);
        takeLeft(line, canvas_.em(1.1));
        canvas_.text(takeLeft(line, canvas_.em(wide_ ? 12.5 : 5)),
                     wide_ ? nameOfPass(pass) : briefNameOf(phase, pass), face_, ink);
        if (spread.references > 0)
            drawWorkers(line.adjusted(0, 2, 0, -2), pass, slowest_, canvas_.theme().referencePhases[phase]);
    }

    /// On one scale for all passes. In a wide table the bars lie end to end, and in a narrow one they stand.
    void drawWorkers(const QRectF& place, const Pass& pass, ModelTime longest, const QColor& colour) {
        const double pitch = place.width() / static_cast<double>(pass.workers.size());
        QRectF cell{place.topLeft(),
                    QSizeF{std::max(pitch - (wide_ && pitch > 8 ? 4 : 1), 1.0), place.height()}};
        for (const ReferenceBreakdown::Share& share : pass.workers) {
            const double fraction =
                toMilliseconds(share.time) / toMilliseconds(std::max(longest, ModelTime{1}));
            canvas_.fill(cell, canvas_.theme().grid);
            if (wide_)
                canvas_.bar(cell.toRect(), fraction, colour);
            else
                canvas_.fill(cell.adjusted(0, cell.height() * (1 - fraction), 0, 0), colour);
            cell.translate(pitch, 0);
        }
    }

    static QString nameOfPass(const Pass& pass) {
        return QString{strengthNames[pass.strength]} + ": " + stepNames[static_cast<std::size_t>(pass.step)];
    }

    /// Whichever of the type and the step tells a phase's passes apart.
    QString briefNameOf(std::size_t phase, const Pass& pass) const {
        const bool sharesType =
            std::ranges::count(breakdown_->phases[phase].passes, pass.strength, &Pass::strength) > 1;
        return sharesType ? stepNames[static_cast<std::size_t>(pass.step)] : strengthNames[pass.strength];
    }

    static QString describe(const Pass& pass) {
        QString text = nameOfPass(pass);
        for (std::size_t worker = 0; worker < pass.workers.size(); ++worker)
            text += QString{"\nWorker %1: %2 for %3"}.arg(
                countText(worker + 1), textOf(pass.workers[worker].time),
                countOf(pass.workers[worker].references, "reference"));
        return text;
    }

    static constexpr double timeWidth = 4.1;

    Canvas& canvas_;
    const RunDescription& run_;
    ReferenceFigures figures_;
    const ReferenceBreakdown* breakdown_;
    QString name_;
    bool wide_;
    Face face_;
    ModelTime slowest_{};
    TableLines lines_;
};

/// Of the selected pause, or else the latest that met a reference.
class WorkersChart : public Chart {
    std::vector<LogData> needsOfLog() const override { return {LogData::References}; }

    QString whyNoData(const Timeline& timeline) const override {
        return timeline.breakdowns().latestPause() >= timeline.pauses().firstKept()
                   ? ""
                   : "No collection has had references to process.";
    }

    double heightWanted(const Timeline& timeline) const override {
        double height = 17;
        if (const auto pause = timeline.breakdowns().latestPause()) {
            for (const ReferenceBreakdown::Phase& phase : timeline.breakdowns().of(*pause)->phases)
                height += 1.2 * static_cast<double>(phase.passes.size());
        }
        return height;
    }

    std::vector<LegendEntry> legend(const Timeline& /*timeline*/, const Theme& /*theme*/) const override {
        return {};
    }

    Placement drawData(Canvas& canvas, QRect area, const Scene& scene) override {
        const auto pause =
            scene.selectedPause ? scene.selectedPause : scene.timeline.breakdowns().latestPause();
        if (!pause)
            return {};
        WorkersTable table{canvas, scene.timeline, *pause, area.width() >= canvas.em(50)};
        return {.scrollLimit = table.draw(area, scene.firstRow)};
    }
};

}  // namespace

std::unique_ptr<Chart> makeWorkersChart() {
    return std::make_unique<WorkersChart>();
}

}  // namespace gclab::ui
