#include "core/simulation/recording/recorder.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/simulation/recording/rewiring.h"

namespace gclab {
namespace {

// The limits count work, and never host time, so a record ends at the same step on every computer.
constexpr std::size_t mostSteps = 50'000;
constexpr std::size_t mostObjects = 5'000;
constexpr std::size_t mostObjectsWhileSkipping = 500'000;
constexpr std::uint64_t mostElements = 100'000;
constexpr std::uint64_t mostEffort = 200'000'000;
constexpr std::uint64_t mostValuesKept = 1'000'000;
constexpr std::size_t mostOutput = 1 << 20;

Why reasonFor(vm::StatementKind kind) {
    switch (kind) {
        case vm::StatementKind::Condition: return Why::Condition;
        case vm::StatementKind::ClosingBrace: return Why::MethodEnds;
        default: return Why::None;
    }
}

std::string tooManyObjects(std::size_t limit) {
    return fmt::format("the heap holds more than {} objects", formatCount(limit));
}

std::string tooManyElements() {
    return fmt::format("the heap holds too many references: the limit is {}", formatCount(mostElements));
}

}  // namespace

Recorder::Recorder(const Scenario& scenario, std::stop_source stop)
    : scenario_{scenario}, stop_{std::move(stop)} {}

void Recorder::attach(vm::Machine& machine) {
    machine_ = &machine;
    inspector_.emplace(machine);
    reader_.emplace(machine, census_, record_);
}

void Recorder::on(const Event& event) {
    if (mode_ == Mode::Complete)
        return;
    if (const auto* started = std::get_if<RunStarted>(&event))
        record_.description = started->description;
    else if (const auto* written = std::get_if<OutputWritten>(&event))
        write(written->text);
    else if (const auto* paused = std::get_if<PauseEnded>(&event))
        endPause(paused->pause);
    else if (const auto* ended = std::get_if<RunEnded>(&event))
        endRun(*ended);
}

void Recorder::write(const std::string& output) {
    record_.output += output;
    if (record_.output.size() <= mostOutput)
        return;
    if (!record_.steps.empty())
        return cutShort("the program has written more than " + formatBytes(Bytes{mostOutput}));
    // The record has yet to begin, so the older half can go.
    const std::size_t line = record_.output.find('\n', mostOutput / 2);
    record_.output.erase(0, line == std::string::npos ? line : line + 1);
}

void Recorder::statementBegins(vm::StatementKind kind) {
    if (mode_ == Mode::Complete)
        return;
    ++statement_;
    const bool isVariant = scenario_.variant && scenario_.variant->statement == statement_;
    if (isVariant) {
        mode_ = Mode::Skipping;
        if (!sizeLimitPassed())
            rewire(*machine_, census_, scenario_.variant->seed);
    }
    if (isVariant || statement_ >= scenario_.firstStatement)
        beginRecording();
    if (mode_ == Mode::Recording) {
        place_ = inspector_->statement();
        add({.action = Action::Statement, .why = reasonFor(kind)});
    }

    const std::vector<Scenario::Demand>& demands = scenario_.demands;
    const std::uint32_t pausesBefore = pauses_;
    for (; nextDemand_ < demands.size() && demands[nextDemand_].statement <= statement_; ++nextDemand_)
        if (demands[nextDemand_].statement == statement_)
            collectOnDemand(demands[nextDemand_].reach);
    if (isVariant && pauses_ == pausesBefore)
        collectOnDemand(Reach::Full);
    if (isVariant && mode_ != Mode::Complete)
        complete({.message = "The exercise ends with this collection."});
}

void Recorder::beginRecording() {
    if (mode_ != Mode::Skipping)
        return;
    mode_ = Mode::Recording;
    if (record_.steps.empty())
        census_.takeGone();
    if (std::optional<std::string> why = sizeLimitPassed())
        cutShort(std::move(*why));
}

std::optional<std::string> Recorder::sizeLimitPassed() {
    if (census_.residents().size() > mostObjects)
        return tooManyObjects(mostObjects);
    std::uint64_t elements = 0;
    for (const auto& [place, object] : census_.residents())
        elements += reader_->weightOf(object);
    return elements > mostElements ? std::optional{tooManyElements()} : std::nullopt;
}

void Recorder::collectOnDemand(Reach reach) {
    isDemanding_ = true;
    machine_->runtime().collect(reach);
    isDemanding_ = false;
}

void Recorder::allocated(Reference object) {
    if (mode_ == Mode::Complete)
        return;
    followProgram();
    const vm::Runtime& runtime = machine_->runtime();
    const TypeId type = runtime.typeOf(object);
    const std::uint32_t length = runtime.lengthOrZero(object);
    const Resident& added =
        census_.add({.type = type,
                     .length = length,
                     .size = runtime.types[type].sizeFor(length),
                     .line = place_.line,
                     .place = object,
                     .colour = std::exchange(bornBlack_, {}) == object ? Colour::Black : Colour::White});
    const std::size_t limit = mode_ == Mode::Recording ? mostObjects : mostObjectsWhileSkipping;
    if (census_.residents().size() > limit)
        cutShort(tooManyObjects(limit));
    else if (mode_ == Mode::Recording && reader_->weightOf(added) > mostElements)
        cutShort(tooManyElements());
    else
        add(stepFor(Action::Allocated, added));
}

// A store is no step if it is into a frame, or if neither value is in the heap.
void Recorder::stored(Slot slot, Reference old, Reference value) {
    if (mode_ != Mode::Recording || machine_->isInFrame(slot))
        return;
    const Step step{.action = Action::Stored, .object = census_.idOf(value), .other = census_.idOf(old)};
    if (step.object == ObjectId::None && step.other == ObjectId::None)
        return;
    followProgram();
    add(step, slot);
}

void Recorder::followProgram() {
    if (const SourcePlace place = inspector_->expression(); place.line != 0)
        place_ = place;
}

void Recorder::pauseBegan(const Pause& pause) {
    if (mode_ == Mode::Complete)
        return;
    ++pauses_;
    if (mode_ == Mode::Recording) {
        followProgram();
        record_.pauses[pauses_] = pause;
        add({.action = Action::PauseBegan,
             .why = std::exchange(isDemanding_, false) ? Why::Demanded : Why::None,
             .pause = pauses_});
    }
    census_.beginPause();
    unlabelled_ = record_.steps.size();
}

void Recorder::phaseEnded(std::uint8_t phase, ModelTime now) {
    for (; mode_ == Mode::Recording && unlabelled_ < record_.steps.size(); ++unlabelled_) {
        record_.steps[unlabelled_].phase = phase;
        record_.steps[unlabelled_].time = now;
    }
}

void Recorder::endPause(const Pause& pause) {
    hints_ = {};
    census_.endPause();
    if (mode_ == Mode::Recording)
        record_.pauses[pauses_] = pause;
    add({.action = Action::PauseEnded, .pause = pauses_});
}

void Recorder::add(Step step, Slot via) {
    if (mode_ == Mode::Skipping && record_.steps.empty())
        census_.takeGone();
    if (mode_ != Mode::Recording)
        return;
    step.freed = census_.takeGone();
    // Asked before the step too, because a root of the runtime's is no longer listed once it is null.
    const Holder before = via ? reader_->holderOf(via) : Holder{};
    append(std::move(step));
    reader_->readRoots();
    reader_->readHeap(hints_);
    const Holder after = via ? reader_->holderOf(via) : Holder{};
    record_.steps.back().via = after.name.empty() ? before : after;
    if (std::optional<std::string> limit = limitReached())
        cutShort(std::move(*limit));
}

void Recorder::append(Step step) {
    step.statement = statement_;
    step.place = place_;
    step.time = std::max(inspector_->now(), record_.steps.empty() ? ModelTime{} : record_.steps.back().time);
    if (census_.inPause() && step.action != Action::Ended)
        step.pause = pauses_;
    record_.steps.push_back(std::move(step));
}

std::optional<std::string> Recorder::limitReached() const {
    if (record_.steps.size() + 1 >= mostSteps)
        return fmt::format("it holds {} steps", formatCount(mostSteps));
    if (reader_->effort() > mostEffort || reader_->kept() > mostValuesKept)
        return "the heap and the stack are too large to follow for longer";
    return std::nullopt;
}

// A program that has died has lost its frames, so they are left as they were last seen.
void Recorder::endRun(const RunEnded& run) {
    if (run.outcome != Outcome::Cancelled)
        beginRecording();
    if (mode_ == Mode::Complete)
        return;
    if (run.outcome == Outcome::Finished)
        place_ = {};
    complete({.outcome = run.outcome, .message = run.message});
    if (run.outcome == Outcome::Cancelled)
        return;
    record_.steps.back().freed = census_.takeGone();
    if (run.outcome == Outcome::Finished)
        reader_->readRoots();
    reader_->readHeap(hints_);
}

void Recorder::cutShort(std::string why) {
    complete({.message = std::move(why), .isCutShort = true});
}

void Recorder::complete(StepRecord::Ending ending) {
    append({.action = Action::Ended});
    record_.ending = std::move(ending);
    mode_ = Mode::Complete;
    stop_.request_stop();
}

}  // namespace gclab
