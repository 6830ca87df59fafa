#include <QBuffer>
#include <QFileInfo>
#include <algorithm>
#include <optional>
#include <stdexcept>

#include <fmt/core.h>

#include "core/settings/spelling.h"
#include "ui/charts/wording.h"
#include "ui/scenes/handouts.h"
#include "ui/scenes/html_deck.h"
#include "ui/scenes/page_run.h"
#include "ui/scenes/slide_painter.h"

namespace gclab::ui {
namespace {

/// "deck-07.svg", with as many digits as the last one needs.
std::vector<std::string> numberedPaths(const std::string& path, std::size_t count) {
    const std::size_t dot = path.rfind('.');
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(count).size());
    std::vector<std::string> paths;
    for (std::size_t number = 1; number <= count; ++number)
        paths.push_back(fmt::format("{}-{:0{}}{}", path.substr(0, dot), number, digits, path.substr(dot)));
    return paths;
}

QByteArray slidePngOf(const Page& page) {
    QBuffer buffer;
    imageOf(page, {1920, 1080}).save(&buffer, "PNG");
    return buffer.data();
}

/// A browser is told the same as `literal` tells Qt.
QByteArray slideSvgOf(const Page& page) {
    QByteArray svg = svgOf(page);
    return svg.insert(svg.indexOf("<svg") + 4, R"( style="font-variant-ligatures: none")");
}

/// The bytes of each file.
std::vector<QByteArray> contentsOf(const Deck& deck, const QString& ending, PageRun& run) {
    SlidePainter painter{deck};
    std::vector<Page> pages;
    for (std::size_t index = 0; index < deck.slides.size(); ++index)
        pages.push_back(run.watch(painter.pageOf(index)));
    if (ending == "pdf")
        return {pdfOf(pages)};
    std::vector<QByteArray> drawings;
    for (const Page& page : pages) {
        if (!run.isStopped())
            drawings.push_back(ending == "png" ? slidePngOf(page) : slideSvgOf(page));
    }
    return ending == "html" ? std::vector{htmlDeckOf(textOf(deck.title), deck.theme, drawings)} : drawings;
}

}  // namespace

Deck deckOf(const Lesson& lesson, const Lockstep& run, bool everyStep) {
    Deck deck{lesson.title, run, {}};
    const std::vector<Cue> cues = cuesOf(lesson, run);
    for (std::size_t index = 0; index < cues.size(); ++index) {
        const Lesson::Screen& screen = lesson.screens[index];
        // The steps on the way to an answer are under the question still.
        if (everyStep && index > 0) {
            const Lesson::Screen& previous = lesson.screens[index - 1];
            for (Lockstep::Position between = cues[index - 1].position + 1; between < cues[index].position;
                 ++between)
                deck.slides.push_back({between, ObjectId::None, previous.asks ? previous.heading : "", ""});
        }
        deck.slides.push_back(
            {cues[index].position, cues[index].selected, screen.heading, screen.text, screen.asks});
    }
    return deck;
}

Deck deckOf(const std::string& title, const Lockstep& run, Lockstep::Position first, Lockstep::Position last,
            Stride stride) {
    Deck deck{title, run, {}};
    last = std::min(last, run.size() - 1);
    for (Lockstep::Position position = first; position < last;
         position = run.after(position, stride, Direction::Forwards))
        deck.slides.push_back({position});
    deck.slides.push_back({last});
    return deck;
}

std::vector<std::string> writeDeck(const Deck& deck, const std::string& path, const Oversight& oversight) {
    const QString ending = QFileInfo{textOf(path)}.suffix().toLower();
    const bool isNumbered = ending == "svg" || ending == "png";
    if (!isNumbered && ending != "pdf" && ending != "html")
        throw std::invalid_argument{quoteTyped(path) + " must end in .pdf, .html, .svg or .png."};
    if (deck.slides.empty() || deck.slides.size() > mostSlides)
        throw std::invalid_argument{fmt::format(
            "That makes {} slides, and a deck holds from 1 to {}. Choose a shorter range or a longer stride.",
            formatCount(deck.slides.size()), mostSlides)};

    std::vector<std::string> paths = isNumbered ? numberedPaths(path, deck.slides.size()) : std::vector{path};
    // The first is opened now, so that a wrong folder is refused before the work.
    std::optional<AtomicFile> file{paths.front()};
    PageRun run{oversight, deck.slides.size()};
    const std::vector<QByteArray> contents = contentsOf(deck, ending, run);
    if (run.isStopped())
        return {};
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (index > 0)
            file.emplace(paths[index]);
        writeAll(*file, contents[index]);
        file->commit();
    }
    return paths;
}

}  // namespace gclab::ui
