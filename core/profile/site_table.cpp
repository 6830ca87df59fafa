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
        Cause& cause = causes_[at.siteIndex()];
        if (!cause.isUsers)
            continue;
        if (std::exchange(cause.lastType, type) != type) {
            const language::Span span = at.site().span;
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

// The objects lie all over the heap, so each header is fetched some turns before it is needed.
template <class Keep>
void SiteTable::sift(Entries& entries, Keep keep) {
    constexpr std::size_t lookahead = 16;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (index + lookahead < entries.size())
            __builtin_prefetch(runtime_.memory.bytesAt(addressOf(entries[index + lookahead].object())));
        if (index % entriesBetweenPolls == 0)
            heap_.pollForStop();
        if (Entry entry = entries[index]; keep(entry))
            entries[kept++] = entry;
    }
    entries.resize(kept);
}

void SiteTable::follow(Entries& entries, const WhereIs& whereIs) {
    objects_ -= entries.size();
    sift(entries, [&whereIs](Entry& entry) {
        const Reference place = whereIs(entry.object());
        entry.moveTo(place);
        return static_cast<bool>(place);
    });
    objects_ += entries.size();
}

// A young pause cannot free most old objects, nor can the end of marking free young ones.
void SiteTable::endPause(Reach reach) {
    if (!std::exchange(hasJudged_, false))
        return;
    if (reach != Reach::Young)
        for (Entry& entry : bornOld_)
            noteSurvival(entry);
    if (reach != Reach::Marking)
        sift(young_, [this](Entry& entry) {
            noteSurvival(entry);
            return !notePromotion(entry);
        });
}

void SiteTable::noteSurvival(Entry& entry) {
    if (entry.hasSurvived == 0)
        count(sites_[entry.site].survived, heap_.sizeOf(entry.object()));
    entry.hasSurvived = 1;
}

bool SiteTable::notePromotion(Entry entry) {
    if (heap_.collector().isYoung(entry.object()))
        return false;
    count(sites_[entry.site].promoted, heap_.sizeOf(entry.object()));
    promoted_.push_back(entry);
    return true;
}

}  // namespace gclab::profile
