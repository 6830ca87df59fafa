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

QString endingOfDeck(const std::string& path) {
    return QFileInfo{textOf(path)}.suffix().toLower();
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

std::optional<Lockstep::Position> lastPauseEndBetween(const Lockstep& run, Lockstep::Position after,
                                                      Lockstep::Position before) {
    for (Lockstep::Position position = before - 1; position > after; --position) {
        for (std::size_t side = 0; side < run.sideCount(); ++side) {
            if (run.moved(position, side) &&
                run.side(side)->steps()[run.stepAt(position, side)].action == Action::PauseEnded)
                return position;
        }
    }
    return std::nullopt;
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
    for (Lockstep::Position position = first; position < last;) {
        deck.slides.push_back({position});
        const Lockstep::Position next = std::min(last, run.after(position, stride, Direction::Forwards));
        // Otherwise objects would vanish between two slides, with no word of why.
        if (const std::optional<Lockstep::Position> collected = lastPauseEndBetween(run, position, next))
            deck.slides.push_back({*collected});
        position = next;
    }
    deck.slides.push_back({last});
    return deck;
}

std::vector<std::string> pathsOfDeck(const std::string& path, std::size_t slides) {
    if (!QStringList{"svg", "png"}.contains(endingOfDeck(path)))
        return {path};
    // "deck-07.svg", with as many digits as the last one needs.
    const std::size_t dot = path.rfind('.');
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(slides).size());
    std::vector<std::string> paths;
    for (std::size_t number = 1; number <= slides; ++number)
        paths.push_back(fmt::format("{}-{:0{}}{}", path.substr(0, dot), number, digits, path.substr(dot)));
    return paths;
}

std::vector<std::string> writeDeck(const Deck& deck, const std::string& path, const Oversight& oversight) {
    const QString ending = endingOfDeck(path);
    if (!QStringList{"pdf", "html", "svg", "png"}.contains(ending))
        throw std::invalid_argument{quoteTyped(path) + " must end in .pdf, .html, .svg or .png."};
    if (deck.slides.empty() || deck.slides.size() > mostSlides)
        throw std::invalid_argument{fmt::format(
            "That makes {} slides, and a deck holds from 1 to {}. Choose a shorter range or a longer stride.",
            formatCount(deck.slides.size()), mostSlides)};

    std::vector<std::string> paths = pathsOfDeck(path, deck.slides.size());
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
