#include "app/handout_commands.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <stdexcept>
#include <string_view>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "app/course_material.h"
#include "app/interrupt.h"
#include "app/offscreen_application.h"
#include "app/output_files.h"
#include "core/files/rehearsal.h"
#include "core/settings/spelling.h"
#include "ui/scenes/handouts.h"

namespace gclab::app {
namespace {

using Position = Lockstep::Position;

struct NumberRange {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
};

/// "7" or "1..30".
NumberRange numberRangeOf(std::string_view flag, std::string_view text) {
    const auto wrong = [&] {
        return std::invalid_argument{fmt::format(
            "{} takes a number or a rising range, such as 7 or 1..30, not {}.", flag, quoteTyped(text))};
    };
    const auto read = [&](std::string_view digits) {
        std::uint32_t number = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (error != std::errc{} || end != digits.data() + digits.size())
            throw wrong();
        return number;
    };
    const std::size_t dots = text.find("..");
    const NumberRange range{read(text.substr(0, dots)),
                            read(dots == std::string_view::npos ? text : text.substr(dots + 2))};
    if (range.first > range.last)
        throw wrong();
    return range;
}

const Step& leadingStepAt(const Lockstep& run, Position position) {
    return run.side(0)->steps()[run.stepAt(position, 0)];
}

/// The first time, from `start` on, that a statement on the line is about to run.
Position arrivalAt(const Lockstep& run, std::uint32_t line, Position start) {
    for (Position position = start; position < run.size(); ++position) {
        const Step& step = leadingStepAt(run, position);
        if (step.action == Action::Statement && step.place.file == 0 && step.place.line == line)
            return position;
    }
    const Replay::Ending& ending = run.side(0)->ending();
    throw std::invalid_argument{fmt::format("The run reaches no statement on line {}. {}", line,
                                            ending.message.substr(0, ending.message.find('\n')))};
}

std::pair<Position, Position> rangeOf(const SlidesCommand& command, const Lockstep& run) {
    if (!command.lines.empty()) {
        const NumberRange lines = numberRangeOf("--lines", command.lines);
        const Position first = arrivalAt(run, lines.first, 0);
        return {first, run.after(arrivalAt(run, lines.last, first), Stride::Statement, Direction::Forwards)};
    }
    if (command.steps.empty())
        return {0, run.size() - 1};
    const NumberRange steps = numberRangeOf("--steps", command.steps);
    if (steps.first < 1 || steps.last > run.size())
        throw std::invalid_argument{
            fmt::format("--steps {} is outside the run, which has steps 1..{}.", command.steps, run.size())};
    return {steps.first - 1, steps.last - 1};
}

ui::Deck deckFor(const SlidesCommand& command, const CourseMaterial& material, const Lockstep& run) {
    const bool hasRange = !command.steps.empty() || !command.lines.empty() || !command.stride.empty();
    if (material.lesson && !hasRange)
        return ui::deckOf(*material.lesson, run, command.everyStep);
    const std::map<std::string, Stride> strides{{"", Stride::Action},
                                                {"action", Stride::Action},
                                                {"statement", Stride::Statement},
                                                {"phase", Stride::Phase},
                                                {"collection", Stride::Collection}};
    const auto [first, last] = rangeOf(command, run);
    return ui::deckOf(material.title, run, first, last, strides.at(command.stride));
}

void warnOfEarlyEnds(const Lockstep& run) {
    for (std::size_t side = 0; side < run.sideCount(); ++side) {
        const Replay::Ending& ending = run.side(side)->ending();
        if (ending.isCutShort || ending.outcome != Outcome::Finished)
            spdlog::warn("The run under {} ends early: {}", run.side(side)->description().collector,
                         ending.message.substr(0, ending.message.find('\n')));
    }
}

/// The line's, or else the saved moment's, or else that of the first collection, or else the last.
std::uint64_t statementFor(const WorksheetCommand& command, const CourseMaterial& material,
                           const std::stop_token& stop) {
    if (!command.line && material.statement)
        return *material.statement;
    const Lockstep run = lockstepOf(std::span{material.sides}.first(1), stop);
    if (command.line && !stop.stop_requested())
        return leadingStepAt(run, arrivalAt(run, *command.line, 0)).statement;
    const std::span<const Step> steps = run.side(0)->steps();
    const auto pause = std::ranges::find(steps, Action::PauseBegan, &Step::action);
    return (pause == steps.end() ? steps.back() : *pause).statement;
}

int listWritten(const std::vector<std::string>& paths) {
    for (const std::string& path : paths)
        fmt::print("{}\n", path);
    return paths.empty() ? interrupted : 0;
}

}  // namespace

int execute(const SlidesCommand& command) {
    refuseToOverwrite(command.options.inputs(), {command.output});
    CourseMaterial material{command.options};
    if (!command.beside.empty() || !command.besideSettings.empty())
        material.addSide(command.beside, command.besideSettings);
    const std::stop_token stop = stopOnInterrupt();
    const Lockstep run = lockstepOf(material.sides, stop);
    if (stop.stop_requested())
        return interrupted;
    if (!material.lesson)
        warnOfEarlyEnds(run);

    ui::Deck deck = deckFor(command, material, run);
    if (command.dark || command.greyscale)
        deck.theme = command.dark ? ui::Theme::dark() : ui::Theme::greyscale();
    const OffscreenApplication application;
    return listWritten(ui::writeDeck(deck, command.output, {stop}));
}

int execute(const WorksheetCommand& command) {
    refuseToOverwrite(command.options.inputs(), {command.output, ui::answersPathFor(command.output)});
    const NumberRange seeds = numberRangeOf("--seeds", command.seeds);
    if (seeds.last - seeds.first >= ui::mostSheets)
        throw std::invalid_argument{fmt::format("--seeds {} is too many: a worksheet has at most {} sheets.",
                                                command.seeds, ui::mostSheets)};
    const CourseMaterial material{command.options};
    const std::stop_token stop = stopOnInterrupt();
    ui::Worksheet worksheet{
        material.title, material.sides.front(), statementFor(command, material, stop), {}};
    for (std::uint64_t seed = seeds.first; seed <= seeds.last; ++seed)
        worksheet.seeds.push_back(static_cast<std::uint32_t>(seed));
    if (command.young) {
        std::erase_if(worksheet.scenario.demands, [&](const Scenario::Demand& demand) {
            return demand.statement >= worksheet.statement;
        });
        worksheet.scenario.demands.push_back({worksheet.statement, Reach::Young});
    }
    const OffscreenApplication application;
    return listWritten(ui::writeWorksheet(worksheet, command.output, {stop}));
}

}  // namespace gclab::app
