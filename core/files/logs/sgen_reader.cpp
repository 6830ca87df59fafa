#include "core/files/logs/sgen_reader.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/collectors/sgen/sgen_terms.h"

namespace gclab::logs {
namespace {

constexpr auto majorSpace = static_cast<std::size_t>(sgen::Space::Major);
constexpr auto largeSpace = static_cast<std::size_t>(sgen::Space::Large);

RunDescription blankSgenRun(std::string title) {
    RunDescription run{
        .title = std::move(title),
        .collector = "sgen",
        .terms = {.spaces = sgen::terms().spaces, .logFormat = LogFormat::Mono, .logName = "SGen"},
        .log = LogOrigin{.runtime = LoggedRuntime::Mono}};
    run.terms.spaces.front().explanation = "Where objects are born. Mono does not log how full it is.";
    return run;
}

/// "major size: 8800K in use: 8131K". Near a sweep Mono counts some objects twice, and can exceed the size.
std::optional<SpaceUsage> usageAfter(std::string_view title, Scanner scanner) {
    const std::optional<Bytes> size = scanner.takeThrough(title) ? scanner.size() : std::nullopt;
    const std::optional<Bytes> used = scanner.take(" in use:") ? scanner.size() : std::nullopt;
    if (!size || !used)
        return std::nullopt;
    return SpaceUsage{std::min(*used, *size), *size};
}

/// If the stop is long enough to hold another collection as well, takes that one out of it.
void leaveOut(ModelTime other, ModelTime own, std::optional<ModelTime>& stopped) {
    constexpr std::chrono::microseconds rounding{20};
    if (stopped && *stopped + rounding >= own + other)
        stopped = std::max(own, *stopped - other);
}

}  // namespace

SgenReader::SgenReader(std::string title, LogParser::ListenerForNextRun listenerForNextRun)
    : title_{std::move(title)}, listenerForNextRun_{std::move(listenerForNextRun)} {}

Verdict SgenReader::read(std::string_view message) {
    Scanner scanner{message};
    if (!scanner.takeThrough("GC_M") ||
        (!scanner.rest().starts_with("INOR") && !scanner.rest().starts_with("AJOR")))
        return message.starts_with("Mono: ") ? Verdict::Irrelevant : Verdict::Foreign;
    const Verdict verdict = readEntry(scanner);
    if (verdict == Verdict::Doubtful && run_)
        run_->countDoubtfulLines(1);
    return verdict;
}

Verdict SgenReader::readEntry(Scanner rest) {
    if (rest.take("AJOR_SWEEP:"))
        return readSweep(rest);
    if (rest.take("AJOR_CONCURRENT_START:")) {
        if (held_)
            held_->startsCycle = true;
        return Verdict::Understood;
    }
    const Reach reach = rest.take("INOR") ? Reach::Young : Reach::Full;
    const bool concurrent = rest.take("AJOR_CONCURRENT_FINISH");
    std::optional<Collection> collection = collectionIn(rest, reach, concurrent);
    if (!collection)
        return Verdict::Doubtful;
    if (concurrent)
        run().countCycle();
    add(std::move(*collection));
    return Verdict::Understood;
}

// ": (Nursery full) time 4.45ms, stw 4.46ms promoted 4062K major size: 8800K in use: 8131K los size: ..."
std::optional<SgenReader::Collection> SgenReader::collectionIn(Scanner rest, Reach reach, bool concurrent) {
    const std::optional<std::string_view> cause = rest.takeThrough(":") ? rest.bracketed() : std::nullopt;
    const std::optional<ModelTime> time = rest.take(" time") ? rest.duration() : std::nullopt;
    const std::optional<ModelTime> stopped = rest.take(", stw") ? rest.duration() : std::nullopt;
    const std::optional<SpaceUsage> large = usageAfter("los size:", rest);
    if (!cause || !time || !large || (concurrent && !stopped))
        return std::nullopt;
    Collection collection{.kind = reach == Reach::Young ? "Young" : "Full",
                          .cause = std::string{*cause},
                          .reach = reach,
                          .time = *time,
                          .stopped = stopped,
                          .old = usageAfter("major size:", rest),
                          .large = *large};
    if (rest.takeThrough("promoted"))
        collection.promoted = rest.size().value_or(0_B);
    if (concurrent) {  // Its time is the whole cycle's, for most of which the program ran.
        collection.kind = "Concurrent Finish";
        collection.time = stopped.value_or(ModelTime{});
    }
    return collection;
}

Verdict SgenReader::readSweep(Scanner rest) {
    const std::optional<SpaceUsage> usage = usageAfter("major size:", rest);
    if (!usage)
        return Verdict::Unknown;
    (held_ && !held_->old ? held_->old : swept_) = usage;
    return Verdict::Understood;
}

void SgenReader::add(Collection collection) {
    if (held_ && !collection.stopped)
        leaveOut(collection.time, held_->time, held_->stopped);
    else if (held_ && !held_->stopped)
        leaveOut(held_->time, collection.time, collection.stopped);
    // The next minor collection bounds what a sweep left, better than the sweep's own line does.
    if (held_ && held_->reach == Reach::Full && held_->old && collection.old &&
        collection.old->used >= collection.promoted)
        held_->old->used = std::min(held_->old->used, collection.old->used - collection.promoted);
    release();
    const std::optional<SpaceUsage> swept = std::exchange(swept_, {});
    if (!collection.old)
        collection.old = swept;
    held_ = std::move(collection);
}

RunRecorder& SgenReader::run() {
    if (run_ && run_->hasRoomFor({}))
        return *run_;
    endRun();
    RunRecorder& run = run_.emplace(listenerForNextRun_(), blankSgenRun(title_), std::nullopt);
    run.noteThatLogHolds(LogData::Spaces);
    return run;
}

void SgenReader::release() {
    if (!held_)
        return;
    const Collection& collection = *held_;
    PauseReport report{.kind = collection.kind, .cause = collection.cause};
    Pause& pause = report.pause;
    pause.duration = std::max(collection.time, collection.stopped.value_or(ModelTime{}));
    report.parts[Part::Stop] = pause.duration - collection.time;
    pause.reach = collection.reach;
    pause.before = usage_;
    usage_[majorSpace] = collection.old.value_or(usage_[majorSpace]);
    usage_[largeSpace] = collection.large;
    pause.after = usage_;
    pause.figures[Figure::PromotedBytes] = collection.promoted.count();
    pause.figures[Figure::CyclesStarted] = collection.startsCycle ? 1 : 0;
    pause.logged = {.id = count_++, .spaces = collection.old ? 2U : 1U};
    run().addPause(std::move(report));
    held_.reset();
}

void SgenReader::catchUp() {
    release();
    if (run_)
        run_->catchUp();
}

void SgenReader::endRun() {
    if (run_)
        run_->end();
    run_.reset();
}

void SgenReader::finish() {
    release();
    endRun();
}

}  // namespace gclab::logs
