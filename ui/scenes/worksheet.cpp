#include <QFileInfo>
#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "core/settings/spelling.h"
#include "ui/charts/wording.h"
#include "ui/scenes/exercise.h"
#include "ui/scenes/graph_view.h"
#include "ui/scenes/marks.h"
#include "ui/scenes/memory_view.h"
#include "ui/scenes/page_run.h"
#include "ui/scenes/prose.h"

namespace gclab::ui {
namespace {

constexpr QSizeF a4Points{595.28, 841.89};

/// One page: the questions, or the same with their answers.
class SheetPainter {
public:
    SheetPainter(Canvas& canvas, const Worksheet& worksheet, const Exercise& exercise, bool isKey)
        : canvas_{canvas},
          sketch_{canvas, labels_},
          worksheet_{worksheet},
          collector_{collectorFor(worksheet.scenario.request)},
          exercise_{exercise},
          isKey_{isKey},
          stage_{exercise.replay} {}

    void draw(QRect area, std::uint32_t seed) {
        area -= QMargins{1, 1, 1, 1} * canvas_.em(4.2);
        show(exercise_.before);
        drawHeader(area, seed);
        drawRules(area);

        // Without rules, the order has no one right answer.
        const bool hasRules = !collector_.rulesOfOrder.empty();
        const bool asksOrder = hasRules && !exercise_.reached.empty();
        const int memoryHeight =
            heightOfMemory(sketch_, stage_.survey, {area.width(), area.height() * 27 / 100});
        QRect answers = takeBottom(area, memoryHeight + canvas_.em(asksOrder ? 13.5 : 8));
        drawHeap(area, memoryHeight);

        drawQuestion(answers, "1. Which objects survive the collection?", exercise_.survivors);
        if (asksOrder)
            drawQuestion(answers, "2. In which order does the collector reach them?", exercise_.reached);
        drawHeading(answers, QString::number(asksOrder ? 3 : 2) + ". Draw the memory afterwards: " +
                                 (hasRules ? "each object, and the addresses in its fields."
                                           : "which objects lie in which area, in any order."));
        const QRect memory = takeTop(answers, memoryHeight);
        if (isKey_) {
            show(exercise_.after);
            nameAreasAsBefore(stage_.moment, stage_.before);
            drawMemoryOf(sketch_, stage_, memory);
        } else {
            drawBlankMemoryOf(sketch_, stage_, memory);
        }
    }

private:
    /// With nothing picked out.
    void show(StepIndex step) {
        stage_.goTo(step);
        stage_.step = {.place = stage_.step.place};
        stage_.revealsGarbage = isKey_;
    }

    void drawHeader(QRect& area, std::uint32_t seed) {
        const Theme& theme = canvas_.theme();
        QRectF title = takeTop(area, canvas_.em(2.4));
        sketch_.label(sliceRight(title, sketch_.em(9)), "Seed " + QString::number(seed), {Face::Title, 1.2},
                      theme.text, Qt::AlignRight);
        sketch_.label(title, (isKey_ ? "Answers: " : "") + textOf(worksheet_.title), {Face::Title, 1.7},
                      theme.text);

        QRectF line = takeTop(area, canvas_.em(2.6));
        if (!isKey_) {
            QRectF name = sliceRight(line, line.width() * 0.45);
            sketch_.run(name, "Name", {}, theme.text);
            canvas_.fill(QRectF{name.left(), name.center().y() + sketch_.em(0.5), name.width(), 1},
                         theme.text);
        }
        sketch_.label(line, textOf(collector_.title), {Face::Body, 1.1}, theme.muted);
    }

    void drawRules(QRect& area) {
        const QString rules = rulesOf(exercise_, collector_);
        QRect place =
            takeTop(area, std::min(area.height() / 6, heightOfProse(canvas_, area.width(), rules, 1)));
        drawProse(canvas_, place, rules, 1);
        takeTop(area, canvas_.em(0.4));
    }

    void drawHeading(QRect& area, const QString& text) {
        sketch_.label(takeTop(area, canvas_.em(2.4)), text, {Face::Title, 1.1}, canvas_.theme().text);
    }

    void drawHeap(QRect area, int memoryHeight) {
        drawHeading(area, "The heap before");
        Marks{sketch_, stage_}.drawKey(takeBottom(area, canvas_.em(1.4)));
        drawMemoryOf(sketch_, stage_, takeBottom(area, memoryHeight));
        GraphView{}.draw(sketch_, stage_, area);
    }

    /// A box for each object of the heap, so that the number of boxes gives nothing away.
    void drawQuestion(QRect& area, const QString& question, const std::vector<ObjectId>& answer) {
        const Theme& theme = canvas_.theme();
        drawHeading(area, question + " Write their numbers.");
        QRectF line = takeTop(area, canvas_.em(2.3));
        const std::size_t boxes = exercise_.survivors.size() + exercise_.freed.size();
        const double width = std::min(sketch_.em(2.9), line.width() / static_cast<double>(boxes));
        for (std::size_t index = 0; index < boxes; ++index) {
            const QRectF box = snapped(sliceLeft(line, width)).adjusted(0, 0, -width / 10, 0);
            sketch_.box(box, 0, {}, QPen{theme.muted, 1});
            if (isKey_ && index < answer.size())
                sketch_.label(box, numberOf(answer[index]), {Face::Title, 1.15}, theme.text,
                              Qt::AlignHCenter);
        }
        takeTop(area, canvas_.em(0.8));
    }

    Canvas& canvas_;
    LabelCache labels_;
    Sketch sketch_;
    const Worksheet& worksheet_;
    const CollectorInfo& collector_;
    const Exercise& exercise_;
    bool isKey_;
    Stage stage_;
};

QByteArray sheetsOf(const Worksheet& worksheet, const std::vector<Exercise>& exercises, bool isKey,
                    PageRun& run) {
    std::vector<Page> pages;
    for (std::size_t index = 0; index < exercises.size(); ++index)
        pages.push_back(run.watch(
            {.title = (isKey ? "Answers: " : "") + textOf(worksheet.title),
             .points = a4Points,
             .fontPoints = 9,
             .theme = Theme::greyscale(),
             .draw = [&, index](Canvas& canvas, QRect area) {
                 SheetPainter{canvas, worksheet, exercises[index], isKey}.draw(area, worksheet.seeds[index]);
             }}));
    return pdfOf(pages);
}

}  // namespace

std::string answersPathFor(const std::string& path) {
    const std::size_t dot = std::min(path.rfind('.'), path.size());
    return path.substr(0, dot) + "-answers" + path.substr(dot);
}

std::vector<std::string> writeWorksheet(const Worksheet& worksheet, const std::string& path,
                                        const Oversight& oversight) {
    if (QFileInfo{textOf(path)}.suffix().toLower() != "pdf")
        throw std::invalid_argument{quoteTyped(path) + " must end in .pdf."};
    if (worksheet.seeds.empty() || worksheet.seeds.size() > mostSheets)
        throw std::invalid_argument{fmt::format("That makes {} sheets, and a worksheet has from 1 to {}.",
                                                formatCount(worksheet.seeds.size()), mostSheets)};
    AtomicFile sheets{path};
    AtomicFile answers{answersPathFor(path)};
    PageRun run{oversight, 2 * worksheet.seeds.size()};
    std::vector<Exercise> exercises;
    for (const std::uint32_t seed : worksheet.seeds) {
        exercises.emplace_back(worksheet, seed, oversight.stop);
        if (run.isStopped())
            return {};
    }
    writeAll(sheets, sheetsOf(worksheet, exercises, false, run));
    writeAll(answers, sheetsOf(worksheet, exercises, true, run));
    if (run.isStopped())
        return {};
    sheets.commit();
    answers.commit();
    return {path, answersPathFor(path)};
}

}  // namespace gclab::ui
