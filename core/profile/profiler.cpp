#include "core/profile/profiler.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "core/profile/heap_reader.h"
#include "core/profile/retention.h"
#include "core/profile/tally.h"
#include "core/simulation/simulation.h"
#include "core/vm/unwinder.h"

namespace gclab::profile {
namespace {

constexpr ModelTime betweenReports = std::chrono::milliseconds{2};

/// Indexed by site.
std::vector<Allocated> liveBySite(const LiveHeap& heap, std::size_t sites) {
    std::vector<Allocated> live(sites);
    for (const LiveObject& object : heap.objects)
        if (object.site != LiveObject::none)
            count(live[object.site], object.size);
    return live;
}

/// Follows one run, and reads the heap at the moments that were asked for.
class Profiler final : public vm::Watcher, public Listener {
public:
    Profiler(const Request& request, const std::stop_token& stop, Listener* listener)
        : request_{request}, poll_{stop}, listener_{listener} {
        profile_.at = request.at;
    }

    bool followsSteps() const override { return false; }
    void statementBegins(vm::StatementKind /*kind*/) override {}
    void stored(Slot /*slot*/, Reference /*old*/, Reference /*value*/) override {}
    void allocated(Reference object) override { table_->add(object); }

    void attach(vm::Machine& machine) override {
        machine_ = &machine;
        table_ = std::make_unique<SiteTable>(machine.runtime(), request_.limits.objects);
        machine.runtime().heap.sampler().shareWith(*table_);
    }

    // The frames that explain a death are gone by the end of the run. A handler may be only a `finally`, so
    // when memory runs out, the heap is read without waiting to see.
    void unwinding(bool passingOn) override {
        if (isUnhandled_ || hasReachedMoment_)
            return;
        const vm::Runtime& runtime = machine_->runtime();
        if (!passingOn)
            graph_.reset();
        const bool isFull =
            runtime.exception == runtime.executable.faults[vm::Fault::OutOfMemory] && isFreshFailure();
        isUnhandled_ = !vm::hasHandler(runtime);
        if (!graph_ && (isFull || isUnhandled_))
            graph_ = read();
    }

    void on(const Event& event) override {
        if (hasReachedMoment_)
            return;
        if (listener_ != nullptr)
            listener_->on(event);
        if (const auto* started = std::get_if<RunStarted>(&event))
            profile_.description = started->description;
        else if (const auto* paused = std::get_if<PauseEnded>(&event))
            notePause(paused->pause);
        else if (const auto* ended = std::get_if<RunEnded>(&event))
            end(ended->outcome, ended->message);
    }

    void end(Outcome outcome, const std::string& message) {
        poll_();
        if (outcome == Outcome::HeapCorrupt)
            throw ProfileError{message + " Choose an earlier pause to profile."};
        for (const auto& wanted : {request_.at, request_.since})
            if (wanted > profile_.collections)
                throw ProfileError{fmt::format("There is no pause {}: the run has {}.", formatCount(*wanted),
                                               formatCount(profile_.collections))};
        profile_.outcome = outcome;
        profile_.message = message;
        if (!isUnhandled_)
            graph_.reset();
        reachMoment();
    }

    bool hasReachedMoment() const { return hasReachedMoment_; }
    ModelTime paidUntil() const { return machine_->paidUntil(); }

    /// May be called once the simulation is gone.
    MemoryProfile analyse() && {
        table_.reset();
        HeapGraph graph = std::move(graph_).value_or(HeapGraph{});
        profile_.heap = std::move(graph.heap);
        const std::vector<Allocated> live = liveBySite(profile_.heap, profile_.sites.size());
        liveBefore_.resize(live.size());
        for (std::size_t site = 0; site < live.size(); ++site) {
            profile_.sites[site].live = live[site];
            profile_.sites[site].liveBefore = liveBefore_[site];
        }
        addUpTypes();
        addUpLines();
        analyseRetention(profile_, std::move(graph.edges), poll_);
        return std::move(profile_);
    }

private:
    HeapGraph read() const { return readHeap(*machine_, *table_, request_.limits, poll_); }

    /// A program may fail to allocate over and over at no cost, and reading the heap each time would be slow.
    bool isFreshFailure() {
        const std::pair<std::uint64_t, std::uint64_t> now{
            profile_.collections, machine_->runtime().heap.sampler().allocated() / 1_MiB};
        return std::exchange(lastFailure_, now) != now;
    }

    void notePause(const Pause& pause) {
        table_->endPause(pause.reach);
        const std::uint64_t number = ++profile_.collections;
        if (const Bytes used = totalUsed(pause.after); used >= mostUsed_) {
            mostUsed_ = used;
            profile_.fullestCollection = number;
        }
        if (number == request_.at) {
            graph_.reset();
            reachMoment();
        } else if (number == request_.since.value_or(1)) {
            liveBefore_ = liveBySite(read().heap, table_->sites().size());
            profile_.since = number;
        }
    }

    void reachMoment() {
        if (!graph_)
            graph_ = read();
        profile_.time = machine_->runtime().heap.now();
        profile_.sites = table_->sites();
        nodeCounts_ = machine_->nodeCounts();
        hasReachedMoment_ = true;
    }

    void addUpTypes() {
        std::map<std::uint32_t, Population> types;
        for (const Site& site : profile_.sites) {
            types[site.type] += site;
            types[site.type].type = site.type;
            profile_.total += site;
        }
        for (const auto& [id, type] : types)
            profile_.types.push_back(type);
    }

    void addUpLines() {
        std::map<SourceLine, Line> lines;
        const std::vector<NodeDescription>& nodes = profile_.description->nodes;
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            if (nodes[node].method == 0)
                continue;
            Line& line = lines[{nodes[node].file, nodes[node].line}];
            line.runs = std::max(line.runs, nodeCounts_[node]);
            line.offset = nodes[node].begin;
        }
        for (const Site* site : rankedSites(profile_, Measure::Allocated)) {
            Line& line = lines[site->place];
            if (line.runs == 0)  // A brace has no node, but may open the scope that makes a closure.
                line.runs = site->place.line == 0 ? 0 : site->allocated.objects;
            line += *site;
            line.offset = site->offset;
            line.sites.push_back(static_cast<std::uint32_t>(site - profile_.sites.data()));
        }
        for (auto& [place, line] : lines) {
            line.place = place;
            profile_.lines.push_back(std::move(line));
        }
    }

    const Request& request_;
    StopPoll poll_;
    Listener* listener_;
    const vm::Machine* machine_ = nullptr;
    std::unique_ptr<SiteTable> table_;
    MemoryProfile profile_;
    std::optional<HeapGraph> graph_;
    std::vector<Allocated> liveBefore_;
    std::vector<std::uint64_t> nodeCounts_;
    Bytes mostUsed_;
    /// The count of collections, and the MiB allocated, when an allocation last failed.
    std::optional<std::pair<std::uint64_t, std::uint64_t>> lastFailure_;
    /// An exception has found no handler.
    bool isUnhandled_ = false;
    bool hasReachedMoment_ = false;
};

void checkMoments(const Request& request) {
    if (request.at == 0U)
        throw ProfileError{"There is no pause 0: they are counted from 1."};
    if (request.at && request.since >= request.at)
        throw ProfileError{fmt::format("Growth up to pause {} must be measured from an earlier one, not {}.",
                                       formatCount(*request.at), formatCount(request.since.value_or(0)))};
}

void runToMoment(Profiler& profiler, const Request& request, const std::stop_token& stop,
                 const Audience& audience) {
    Simulation simulation{request.run, profiler, stop, {.ofProgram = &profiler}};
    const ModelTime until = request.until.value_or(ModelTime::max());
    while (!profiler.hasReachedMoment()) {
        simulation.advance(std::min(betweenReports, until - simulation.now()));
        if (!profiler.hasReachedMoment() && profiler.paidUntil() > until)
            profiler.end(Outcome::Cancelled, "The run was stopped.");
        if (audience.onProgress)
            audience.onProgress(simulation.now());
    }
}

}  // namespace

std::shared_ptr<const MemoryProfile> takeProfile(const Request& request, const std::stop_token& stop,
                                                 const Audience& audience) {
    checkMoments(request);
    try {
        Profiler profiler{request, stop, audience.listener};
        runToMoment(profiler, request, stop, audience);
        return std::make_shared<const MemoryProfile>(std::move(profiler).analyse());
    } catch (const CollectionCancelled&) {
        return nullptr;
    }
}

}  // namespace gclab::profile
