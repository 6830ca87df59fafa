#include "core/files/logs/hotspot_reader.h"

#include <algorithm>
#include <utility>

namespace gclab::logs {
namespace {

/// How the messages begin that have the plain tag `gc` at level info, and hold no figure that gclab shows.
constexpr auto asides = std::to_array<std::string_view>({
    "Cancel",
    "Failed to allocate",
    "Heuristics",
    "Min heap equals",
    "Consider -XX",
    "Out Of Memory",
    "Terminating old",
    "Bootstrap cycle",
    "Coalescing and filling",
    "Soft Max Heap Size",
    "Upgrading to Full",
    "Degenerated GC upgrad",
    "Cannot finish degeneration",
    "Using legacy",
    "Heap: ",
    "Uncommit",
    "Clearing All SoftReferences",
    "Concurrent ",
});

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool isZgcCycle(std::string_view text) {
    return text.starts_with("Garbage Collection (") || text.starts_with("Minor Collection (") ||
           text.starts_with("Major Collection (");
}

std::optional<StallKind> stallIn(std::string_view text) {
    if (text.starts_with("Allocation Stall ("))
        return StallKind::Allocation;
    return text.starts_with("Relocation Stall (") ? std::optional{StallKind::Relocation} : std::nullopt;
}

/// What is left of a pause's line that has lost its beginning, or that the program has quoted.
bool resemblesPause(std::string_view text) {
    return text.ends_with("ms") && (has(text, "M->") || (has(text, "Pause ") && has(text, "GC(")));
}

/// For a line of the collector's that gave no figure. Every pause has the tag `gc` alone, or `gc,phases`.
Verdict verdictOnUnread(const LogLine& line, std::string_view text) {
    if (line.decorations.tags != Tags::Gc || line.decorations.detailed)
        return Verdict::Irrelevant;
    if (std::ranges::any_of(asides, [text](std::string_view start) { return text.starts_with(start); }))
        return Verdict::Irrelevant;
    const bool couldBePause = line.id && (std::string_view{"Pause "}.starts_with(text) || has(text, "ms"));
    return couldBePause || resemblesPause(text) ? Verdict::Doubtful : Verdict::Unknown;
}

/// ZGC's debug level times the steps of its pauses, in lines that look like pauses and name a thread.
bool isStepOfPause(const LogLine& line, const ResultLine& result) {
    return line.decorations.detailed || result.notes[0] == "VM Thread" || has(result.notes[0], "Worker");
}

/// ZGC may try again to end marking, and may collect the young generation twice in one major cycle. Such
/// pauses are so short that two can have the same line.
bool mayRecur(const ResultLine& pause, Generation generation) {
    return generation == Generation::MajorYoung || pause.name == "Mark End";
}

}  // namespace

HotSpotReader::HotSpotReader(std::string title, LogParser::ListenerForNextRun listenerForNextRun)
    : title_{std::move(title)}, listenerForNextRun_{std::move(listenerForNextRun)} {}

Verdict HotSpotReader::read(const LogLine& line) {
    if (!line.id) {
        if (const std::optional<CollectorName> collector = collectorAnnouncedBy(line.message)) {
            announce(line, *collector);
            return Verdict::Understood;
        }
    }
    if (decorated_ && !line.decorations.recognised)
        return resemblesPause(line.message) || (line.id && line.message.starts_with("Pause "))
                   ? Verdict::Doubtful
                   : Verdict::Foreign;
    if (line.isCollectors())
        decorated_ = line.decorations.recognised;
    return line.id ? readNumbered(line, *line.id) : readUnnumbered(line);
}

Verdict HotSpotReader::readNumbered(const LogLine& line, std::uint64_t id) {
    std::string_view message = line.message;
    const Generation generation = takeGeneration(message);
    Scanner scanner{message};
    const bool indented = scanner.skipSpaces() > 0;
    const std::string_view text = scanner.rest();
    if (const DetailRule* const rule = detailRuleFor(text)) {
        const bool gaveFigure = rule->read(detailsOf(id), Scanner{text.substr(rule->start.size())});
        return gaveFigure ? Verdict::Understood : Verdict::Irrelevant;
    }
    if (scanner.take("Allocated:"))
        return readAllocated(scanner, generation);
    if (indented)
        return Verdict::Irrelevant;
    if (scanner.take("Pause "))
        return readPause(line, id, scanner.rest(), generation);
    if (scanner.take("User="))
        return readProcessorTime(id, scanner);
    if (text.starts_with("Concurrent ") || isZgcCycle(text))
        return readWork(line, text);
    return readRemark(line, text);
}

Verdict HotSpotReader::readUnnumbered(const LogLine& line) {
    Scanner scanner{line.message};
    if (scanner.take("Pacing ")) {
        if (const std::optional<ModelTime> duration = scanner.duration())
            return readStall(line, StallKind::Pacing, duration);
    }
    if (readExit(line))
        return Verdict::Understood;
    const bool inHeading =
        (run_ && !start_ && run_->readLateHeading(line.message)) || heading_.read(line.message);
    const Verdict verdict = inHeading ? Verdict::Understood : readRemark(line, line.message);
    if (verdict != Verdict::Foreign)
        repeats_.addToHeading(line);
    return verdict;
}

// As it exits, the JVM prints "Heap", and then a line such as " Tenured  total 43712K, used 31398K" for each
// generation.
bool HotSpotReader::readExit(const LogLine& line) {
    if (line.message == "Heap" && start_)
        startRun();
    if (!run_ || start_)
        return false;
    if (line.message == "Heap") {
        run_->beginExit(line.decorations.stamp);
        return true;
    }
    Scanner scanner{line.message};
    const bool isGeneration =
        scanner.take(" ") && scanner.takeThrough(" total ") && scanner.takeThrough(", used");
    const std::optional<Bytes> used = isGeneration ? scanner.size() : std::nullopt;
    return used && run_->addUseAtExit(*used);
}

// These come with a number or without one, depending on the JDK and the thread.
Verdict HotSpotReader::readRemark(const LogLine& line, std::string_view text) {
    if (const std::optional<StallKind> stall = stallIn(text))
        return readStall(line, *stall, durationEnding(text));
    if (text.starts_with("Trigger: ") || text.starts_with("Trigger (")) {
        majorCause_ = causeOfTrigger(text);
    } else if (text == "Promotion failed") {
        promotionFailed_ = true;
    } else if (text.ends_with("messages dropped due to async logging") ||
               (!line.isCollectors() && resemblesPause(text))) {
        return Verdict::Doubtful;
    } else if (line.isCollectors()) {
        return verdictOnUnread(line, text);
    } else {
        return line.decorations.stamp.time() ? Verdict::Irrelevant : Verdict::Foreign;
    }
    return Verdict::Understood;
}

Verdict HotSpotReader::readPause(const LogLine& line, std::uint64_t id, std::string_view text,
                                 Generation generation) {
    const Tags tags = line.decorations.tags;
    const ResultLine result = readResultLine(text);
    if (tags == Tags::GcOther)  // Its start, or a row of statistics.
        return result.isStart() ? Verdict::Understood : Verdict::Irrelevant;
    if (result.isStart() && tags == Tags::Unknown)
        return Verdict::Understood;
    PauseKind kind = kindOfPause(result, generation);
    if (!kind.known && tags != Tags::Gc && isStepOfPause(line, result))
        return Verdict::Irrelevant;
    if (!result.duration || (!kind.known && tags != Tags::Gc && !result.heap))
        return Verdict::Doubtful;

    if (kind.cause.empty())
        kind.cause = generation == Generation::Minor ? minorCause_ : majorCause_;
    const HotSpotPause pause{id,
                             line.decorations.stamp,
                             std::move(kind),
                             *result.duration,
                             result.heap,
                             takeDetailsOf(id),
                             std::exchange(promotionFailed_, false)};
    // A textbook collector's steps of marking share a number, and may be alike to the last digit.
    if (result.name != "Mark" && isRepeat(line, mayRecur(result, generation)))
        return Verdict::Repeated;
    runFor(pause.stamp, run_ && run_->isBefore(pause)).addPause(pause);
    return Verdict::Understood;
}

Verdict HotSpotReader::readWork(const LogLine& line, std::string_view text) {
    const ResultLine result = readResultLine(text);
    if (result.isStart() && isZgcCycle(text))
        (text.starts_with("Minor") ? minorCause_ : majorCause_) = result.notes[0];
    if (result.isStart() || result.rest == " Aborted")
        return Verdict::Understood;
    // Debug level times the steps of tasks too, and other messages happen to begin alike.
    const bool isStep = line.decorations.detailed || has(result.name, ":") || isStepOfPause(line, result);
    if (isStep || !result.rest.empty())
        return verdictOnUnread(line, text);
    const Bytes allocated = result.heap ? std::exchange(allocatedInCycle_, {}) : 0_B;
    if (isRepeat(line, !isZgcCycle(text)))
        return Verdict::Repeated;
    HotSpotRun& run = runFor(line.decorations.stamp);
    run.addAllocated(allocated);
    run.addWork(result, line.decorations.stamp);
    return Verdict::Understood;
}

Verdict HotSpotReader::readStall(const LogLine& line, StallKind kind, std::optional<ModelTime> duration) {
    if (!duration)
        return line.decorations.tags == Tags::Gc ? Verdict::Doubtful : Verdict::Irrelevant;
    if (isRepeat(line, true))
        return Verdict::Repeated;
    runFor(line.decorations.stamp).addStall(kind, line.decorations.stamp, *duration);
    return Verdict::Understood;
}

// "User=0.01s Sys=0.00s Real=0.00s"
Verdict HotSpotReader::readProcessorTime(std::uint64_t id, Scanner rest) {
    const std::optional<ModelTime> user = rest.duration();
    const std::optional<ModelTime> system = rest.take(" Sys=") ? rest.duration() : std::nullopt;
    const bool taken = user && system && run_ && run_->addProcessorTime(id, *user, *system);
    return taken ? Verdict::Understood : Verdict::Irrelevant;
}

// A row of ZGC's table: "Allocated:   -   4M (2%)   16M (10%)   22M (14%)". Each figure includes the last.
Verdict HotSpotReader::readAllocated(Scanner rest, Generation generation) {
    if (generation == Generation::MajorOld || !rest.takeThrough("-"))
        return Verdict::Irrelevant;
    Bytes allocated;
    while (const std::optional<Bytes> size = rest.size()) {
        allocated = *size;
        rest.bracketed();
    }
    allocatedInCycle_ = std::min(allocatedInCycle_ + allocated, Scanner::largestSize);
    return Verdict::Understood;
}

void HotSpotReader::announce(const LogLine& line, CollectorName collector) {
    // A run with no collection ends here, unless this is its own line again.
    const Stamp& stamp = line.decorations.stamp;
    if (start_ && (start_->time() != stamp.time() || heading_.collector.logged != collector.logged))
        startRun();
    heading_.collector = collector;
    start_ = stamp;
    decorated_ = line.decorations.recognised;
    drafts_ = {};
    promotionFailed_ = false;
    allocatedInCycle_ = {};
    minorCause_.clear();
    majorCause_.clear();
    repeats_.startRun(line);
}

PauseDetails& HotSpotReader::detailsOf(std::uint64_t id) {
    Draft& draft = drafts_.at(id % drafts_.size());
    if (draft.id != id)
        draft = {id};
    return draft.details;
}

PauseDetails HotSpotReader::takeDetailsOf(std::uint64_t id) {
    Draft& draft = drafts_.at(id % drafts_.size());
    if (draft.id != id)
        return {};
    draft.id.reset();
    return draft.details;
}

bool HotSpotReader::isRepeat(const LogLine& line, bool canRecur) {
    if (!repeats_.isRepeat(line, canRecur))
        return false;
    heading_ = {};
    start_.reset();
    return true;
}

HotSpotRun& HotSpotReader::runFor(const Stamp& stamp, bool goesBack) {
    if (!run_ || start_) {
        startRun();
    } else if (goesBack || run_->isBefore(stamp)) {
        ++stepsBack_;
        startRun();
    }
    if (run_ && run_->record().hasRoomFor(stamp))
        return *run_;
    if (run_)  // It is too long for one record, and goes on in another.
        heading_ = run_->heading();
    return startRun();
}

HotSpotRun& HotSpotReader::startRun() {
    endRun();
    HotSpotRun& run =
        run_.emplace(listenerForNextRun_(), title_, std::exchange(heading_, {}), std::exchange(start_, {}));
    run.record().countDoubtfulLines(std::exchange(doubtfulLines_, 0));
    return run;
}

void HotSpotReader::countDoubtfulLine() {
    if (run_ && !start_)
        run_->record().countDoubtfulLines(1);
    else
        ++doubtfulLines_;
}

void HotSpotReader::catchUp() {
    if (start_ && !run_)
        startRun();
    if (run_)
        run_->catchUp();
}

void HotSpotReader::endRun() {
    if (run_)
        run_->end();
    run_.reset();
}

void HotSpotReader::finish() {
    if (start_)
        startRun();
    endRun();
}

}  // namespace gclab::logs
