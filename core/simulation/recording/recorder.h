#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stop_token>
#include <string>

#include "core/events/step_record.h"
#include "core/heap/witness.h"
#include "core/simulation/recording/census.h"
#include "core/simulation/recording/state_reader.h"
#include "core/simulation/scenario.h"
#include "core/vm/watcher.h"

namespace gclab {

/// Turns what the program and the collector do into steps. It also carries out the scenario's
/// demands and variant. Its members as a Witness are in record_collector.cpp.
class Recorder : public Listener, public Witness, public vm::Watcher {
public:
    /// Asks `stop` to end the run once the record is complete.
    Recorder(const Scenario& scenario, std::stop_source stop);

    /// See `HeapCorrupt::missedStore`.
    void blameMissedStore(std::uint64_t number);
    StepRecord take() { return std::move(record_); }

    void on(const Event& event) override;

    void attach(vm::Machine& machine) override;
    void statementBegins(vm::StatementKind kind) override;
    void allocated(Reference object) override;
    void stored(Slot slot, Reference old, Reference value) override;

    void marked(Reference object, Slot via, std::string_view workList) override;
    void scanning(Reference object) override;
    void seenBefore(Reference object, Slot via) override;
    void spared(Reference object) override;
    void marksCleared() override;
    void copied(Reference original, Reference copy, Slot via, std::string_view workList) override;
    void promoting(Why why) override { whyPromoted_ = why; }
    void redirected(Slot slot, Reference original) override;
    void planned(Reference object, Reference destination) override;
    void slid(Reference from, Reference to) override;
    void freed(Reference object, Why why) override;
    void abandoned(AddressRange range) override;
    void did(Action action, Reference object, Slot via, Why why) override;
    void did(Action action, AddressRange range, Why why) override;
    void point(std::string_view name, std::optional<Address> address) override;
    void list(std::string_view name, std::span<const Reference> objects) override;
    void pauseBegan(const Pause& pause) override;
    void phaseEnded(std::uint8_t phase, ModelTime now) override;

private:
    enum class Mode : std::uint8_t {
        /// Only the census is kept.
        Skipping,
        Recording,
        Complete
    };

    /// Null once the record is complete, or if the census has no such object.
    Resident* find(Reference object);
    /// A step that happens to the object, where it now is.
    Step stepFor(Action action, const Resident& object, Why why = Why::None) const;
    void add(Step step, Slot via = {});
    void append(Step step);
    void missStore();
    void followProgram();
    void collectOnDemand(Reach reach);
    void beginRecording();
    /// Says why the heap is too large to record, if it is.
    std::optional<std::string> sizeLimitPassed();
    void write(const std::string& output);
    void endPause(const Pause& pause);
    void endRun(const RunEnded& run);
    /// Says which limit the record has reached, if any.
    std::optional<std::string> limitReached() const;
    void cutShort(std::string why);
    void complete(StepRecord::Ending ending);

    const Scenario& scenario_;
    std::stop_source stop_;
    StepRecord record_;
    Census census_;
    Hints hints_;
    vm::Machine* machine_ = nullptr;
    std::optional<vm::Inspector> inspector_;
    std::optional<StateReader> reader_;

    Mode mode_ = Mode::Skipping;
    std::uint64_t statement_ = 0;
    SourcePlace place_;
    std::size_t nextDemand_ = 0;
    bool isDemanding_ = false;
    std::uint32_t pauses_ = 0;
    /// The first step of this pause whose phase has not ended.
    StepIndex unlabelled_ = 0;
    /// How many stores the barrier has missed, and the steps of those that are in the record.
    std::uint64_t missedStores_ = 0;
    std::map<std::uint64_t, StepIndex> missedSteps_;
    /// The collector has marked the room that it is about to hand out.
    Reference bornBlack_;
    Why whyPromoted_ = Why::None;
};

}  // namespace gclab
