#include "core/profile/site_table.h"

#include <unordered_set>
#include <utility>

#include <fmt/core.h>

#include "core/profile/profiler.h"
#include "core/profile/tally.h"
#include "core/vm/call_stack.h"

namespace gclab::profile {

SiteTable::SiteTable(const vm::Runtime& runtime, std::uint64_t mostObjects)
    : runtime_{runtime}, heap_{runtime.heap}, mostObjects_{mostObjects} {
    // Only the user's own code has nodes. What the compiler writes, such as an event's `add`, is like the
    // library.
    const vm::Executable& executable = runtime.executable;
    std::unordered_set<const language::Method*> written;
    for (const vm::BasicBlock& block : executable.blocks)
        if (!block.nodes.empty())
            written.insert(executable.sites[block.start].method);
    causes_.reserve(executable.sites.size());
    for (const vm::Site& site : executable.sites)
        causes_.push_back(
            {.isUsers = written.contains(site.method) && !runtime.program.isLibrary(site.span)});
}

void SiteTable::add(Reference object) {
    if (++objects_ > mostObjects_)
        throw ProfileError{
            fmt::format("The heap holds more than {} objects, which is the most that a profile follows. Set "
                        "a smaller heap.",
                        formatCount(mostObjects_))};
    const std::uint32_t site = siteFor(typeIdOf(runtime_.memory, object));
    count(sites_[site].allocated, heap_.sizeOf(object));
    Entry entry{.word = 0, .site = site, .hasSurvived = 0};
    entry.moveTo(object);
    (heap_.collector().isYoung(object) ? young_ : bornOld_).push_back(entry);
}

std::uint32_t SiteTable::siteFor(TypeId type) {
    for (auto at = vm::StackFrame::innermost(runtime_); at; at = at.caller()) {
        Cause& cause = causes_[at.instruction - runtime_.executable.code.data()];
        if (!cause.isUsers)
            continue;
        if (std::exchange(cause.lastType, type) != type) {
            const language::Span span = runtime_.executable.siteOf(at.instruction).span;
            if (cause.line == 0)
                cause.line = runtime_.program.positionOf(span).line;
            cause.lastSite = findSite({span.file, cause.line}, span.begin, type);
        }
        return cause.lastSite;
    }
    return findSite({}, 0, type);
}

std::uint32_t SiteTable::findSite(SourceLine place, std::uint32_t offset, TypeId type) {
    const auto [entry, isNew] = siteNumbers_.try_emplace({place, type}, sites_.size());
    if (isNew) {
        if (sites_.size() >> siteBits != 0)
            throw ProfileError{"The program has more allocation sites than a profile can tell apart."};
        Site& site = sites_.emplace_back();
        site.type = static_cast<std::uint32_t>(type);
        site.place = place;
        site.offset = offset;
    }
    return entry->second;
}

void SiteTable::follow(Among among, const WhereIs& whereIs) {
    hasJudged_ = true;
    if (among != Among::BornOld)
        follow(young_, whereIs);
    if (among == Among::All)
        follow(promoted_, whereIs);
    if (among != Among::Young)
        follow(bornOld_, whereIs);
}

void SiteTable::follow(Entries& entries, const WhereIs& whereIs) {
    heap_.pollForStop();
    auto kept = entries.begin();
    for (Entry entry : entries) {
        if (const Reference place = whereIs(entry.object())) {
            entry.moveTo(place);
            *kept++ = entry;
        }
    }
    objects_ -= entries.end() - kept;
    entries.erase(kept, entries.end());
}

// A young pause cannot free most old objects, nor can the end of marking free young ones.
void SiteTable::endPause(Reach reach) {
    if (!std::exchange(hasJudged_, false))
        return;
    if (reach != Reach::Young)
        noteSurvivors(bornOld_);
    if (reach != Reach::Marking) {
        noteSurvivors(young_);
        notePromotions();
    }
}

void SiteTable::noteSurvivors(Entries& entries) {
    for (Entry& entry : entries) {
        if (entry.hasSurvived == 0)
            count(sites_[entry.site].survived, heap_.sizeOf(entry.object()));
        entry.hasSurvived = 1;
    }
}

void SiteTable::notePromotions() {
    std::erase_if(young_, [this](Entry entry) {
        if (heap_.collector().isYoung(entry.object()))
            return false;
        count(sites_[entry.site].promoted, heap_.sizeOf(entry.object()));
        promoted_.push_back(entry);
        return true;
    });
}

}  // namespace gclab::profile
