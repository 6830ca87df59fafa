#include "core/collectors/g1/compaction.h"

#include <algorithm>

namespace gclab::g1 {

Compaction::Compaction(const Heap& heap, Regions& regions, Bytes toleratedGarbage, Collection& collection)
    : heap_{heap}, regions_{regions}, collection_{collection} {
    regions.filling = nullptr;
    Bytes moving;
    for (Region& region : regions.all()) {
        if (region.space == Space::Humongous)
            addHumongous(region);
        else if (region.space)
            moving += add(region, toleratedGarbage);
    }
    // The lowest free regions take part too, so that what is left free lies together.
    const std::size_t wanted = std::min(regions.geometry().regionsFor(moving), regions.freeCount());
    for (std::size_t taken = 0; taken < wanted; ++taken)
        add(*regions.take(Space::Old), 0_B);
    std::ranges::sort(spaces_, {}, [](const CompactedSpace& each) { return each.space.range.start; });
}

void Compaction::run(std::uint32_t workers) {
    Compactor compactor{heap_, collection_, regions_.marks(), spaces_};
    compactor.plan();
    collection_.endPhase(Phase::Plan, workers);

    compactor.adjust();
    collection_.endPhase(Phase::Adjust, workers);

    compactor.slide();
    collection_.endPhase(Phase::Slide, workers);

    finish();
    collection_.endPhase(Phase::Regions);
}

void Compaction::finish() {
    for (const CompactedSpace& each : spaces_) {
        if (!each.movable)
            continue;
        Region& region = regions_.of(each.space.range.start);
        regions_.setTop(region, each.space.top);
        if (each.space.isEmpty())
            regions_.free(region);
    }
    collection_.count(Work::RegionHandled, spaces_.size());
}

void Compaction::addHumongous(const Region& region) {
    const Reference object = regions_.humongousObjectOf(region);
    if (!object)
        return;
    const AddressRange extent{region.bottom, heap_.sizeOf(object)};
    if (regions_.marks().test(object))
        spaces_.push_back({.space = {extent, extent.end()}, .movable = false});
    else
        regions_.freeHumongous(object, Why::Unmarked);
}

Bytes Compaction::add(Region& region, Bytes toleratedGarbage) {
    const AddressRange range = region.range();
    const Bytes live = liveIn(region);
    const bool movable = region.pins == 0 && (live == 0_B || range.size - live >= toleratedGarbage);
    if (region.pins > 0) {
        collection_.count(Figure::Pinned, region.pins);
        collection_.count(Figure::PinCostBytes, (range.size - live).count());
    }
    if (region.isYoung()) {
        collection_.count(Figure::PromotedBytes, live.count());
        regions_.tenure(region);
    }
    spaces_.push_back({.space = {range, region.top}, .movable = movable, .starts = &regions_.objectStarts()});
    return movable ? live : 0_B;
}

Bytes Compaction::liveIn(const Region& region) const {
    heap_.pollForStop();
    Bytes live;
    regions_.marks().forEachIn(region.contents(), [&](Reference object) { live += heap_.sizeOf(object); });
    return live;
}

}  // namespace gclab::g1
