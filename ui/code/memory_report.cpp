#include "ui/code/memory_report.h"

#include <QFileInfo>
#include <utility>

#include "ui/charts/chart.h"
#include "ui/charts/profile_exhibits.h"
#include "ui/charts/wording.h"
#include "ui/code/checkpoint_plot.h"
#include "ui/code/line_figures.h"
#include "ui/code/profile_models.h"
#include "ui/code/verdict.h"
#include "ui/scenes/collector_title.h"

namespace gclab::ui {
namespace {

using profile::MemoryProfile;

Finding findingOfVerdict(const HeapVerdict& verdict, const MemoryProfile& whole, const MemoryProfile& alive) {
    Finding finding{.heading = "Verdict", .answer = verdict.headline, .details = {verdict.detail}};
    if (whole.outcome != Outcome::Finished)
        finding.warnings << textOf(whole.message).section('\n', 0, 0);
    if (whole.at)
        finding.warnings << "The run was stopped " + textOf(whole.momentInWords()) +
                                ", and no figure goes further.";
    if (verdict.site != nullptr && verdict.site->place.line > 0)
        finding.details << textOf(alive.nameOf(verdict.site->place) +
                                  " is: " + alive.textOf(verdict.site->place));
    return finding;
}

ReportTable tableOfPath(const MemoryProfile& alive, const profile::Site& site) {
    ReportTable table{"Path from a root", true, {{"Reference", "Holder allocated at", "Retains"}}};
    for (const profile::PathStep& step : alive.heap.pathTo(*site.example)) {
        const std::optional<profile::SourceLine> place = birthplaceOf(alive, step.object);
        table.rows.push_back({(table.rows.size() == 1 ? "" : "→ ") + textOf(step.text),
                              place ? textOf(alive.nameOf(*place)) : "–",
                              textOf(alive.heap.objects[step.object].retained)});
    }
    return table;
}

ReportChart chartOfCheckpoints(const SavedRun& run, const MemoryProfile& alive) {
    const QString earlier = alive.since == 0 ? "at the start" : "after pause " + countText(alive.since);
    const auto draw = [timeline = run.timeline, chosen = checkpointsOf(alive)](Canvas& canvas, QRect area,
                                                                               const FigureStyle& /*style*/) {
        const Theme& theme = canvas.theme();
        const CheckpointPlot plot{*timeline};
        drawHeader(canvas, area, "Heap at each pause",
                   {{.label = "in use before it", .colour = CheckpointPlot::colourBefore(theme)},
                    {.label = "after it", .colour = CheckpointPlot::colourAfter(theme)},
                    {.label = "compared with", .colour = theme.muted, .shape = Shape::Dot},
                    {.label = "examined", .colour = theme.worse, .shape = Shape::Dot}});
        plot.draw(canvas, area, {{chosen.since, chosen.at.value_or(plot.lastPlace())}}, theme.worse);
    };
    return {QString{"Live data was %1 %2, and %3 %4. All else that is in use is garbage."}.arg(
                textOf(alive.total.liveBefore.bytes), earlier, textOf(alive.total.live.bytes),
                textOf(alive.momentInWords())),
            {.name = "checkpoints", .draw = draw}};
}

ReportChart chartOfProfile(std::string_view name, const TakenProfile& alive) {
    const ProfileChart& chart = *findProfileChart(name);
    return {textOf(chart.summary) + '.', profileExhibit(chart, alive.figures, alive.request, {})};
}

ReportListing listingOfFile(std::uint32_t file, const TakenProfile& whole, const TakenProfile& alive,
                            const profile::Site* marked) {
    const FileDescription& source = whole.figures->description->files[file];
    const LineFigures figures{whole.figures, alive.figures};
    const Theme theme = Theme::light();
    ReportListing listing{.title = "Source: " + QFileInfo{textOf(source.name)}.fileName(),
                          .note =
                              "How often each line ran, what it allocated, and how much of that survived, "
                              "was promoted, and is live " +
                              textOf(alive.figures->momentInWords()) + '.'};
    for (std::size_t column = 0; column < LineFigures::columnCount; ++column)
        listing.headings << LineFigures::headingOf(column);
    QStringList texts = textOf(source.text).split('\n');
    if (texts.back().isEmpty())
        texts.removeLast();
    for (const QString& text : texts) {
        const profile::SourceLine place{file, static_cast<std::uint32_t>(listing.lines.size() + 1)};
        ReportListing::Line line{std::vector<ReportListing::Cell>(LineFigures::columnCount), text,
                                 marked != nullptr && marked->place == place};
        if (const profile::Line* ran = whole.figures->lineAt(place)) {
            const auto cells = figures.cellsOf(*ran);
            for (std::size_t column = 0; column < cells.size(); ++column) {
                if (const auto& [amount, heat] = cells[column]; !amount.isEmpty())
                    line.cells[column] = {amount, LineFigures::groundOf(theme, column, heat)};
            }
        }
        listing.lines.push_back(std::move(line));
    }
    return listing;
}

std::vector<ReportTable> tablesOfRun(const SavedRun& run) {
    std::vector<ReportTable> tables = tablesOf({run}, std::nullopt);
    QStringList arguments;
    for (const std::string& argument : run.request.arguments)
        arguments << textOf(argument);
    if (!arguments.isEmpty())
        tables.back().rows.push_back({"arguments", arguments.join(' ')});
    return tables;
}

}  // namespace

Report memoryReportOf(const SavedRun& run, const TakenProfile& whole, const TakenProfile& alive) {
    const MemoryProfile& heap = *alive.figures;
    const RunDescription& description = *heap.description;
    const HeapVerdict verdict = verdictOn(heap);
    Report report{
        textOf(description.title) + ": what keeps its memory alive",
        {"The program was run on a simulated heap, under " + shortTitleOf(collectorFor(run.request)) +
         ". Counts and sizes are exact, and times are model time."}};
    report.parts.emplace_back(findingOfVerdict(verdict, *whole.figures, heap));
    if (verdict.site != nullptr && verdict.site->example)
        report.parts.emplace_back(tableOfPath(heap, *verdict.site));
    report.parts.emplace_back(chartOfCheckpoints(run, heap));
    for (const char* name : {"growth", "live", "retained"})
        report.parts.emplace_back(chartOfProfile(name, alive));
    for (std::uint32_t file = 0; file < description.files.size(); ++file)
        report.parts.emplace_back(listingOfFile(file, whole, alive, verdict.site));
    for (ReportTable& table : tablesOfRun(run))
        report.parts.emplace_back(std::move(table));
    return report;
}

}  // namespace gclab::ui
