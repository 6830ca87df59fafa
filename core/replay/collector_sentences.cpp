#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/replay/explanation.h"
#include "core/replay/phrases.h"
#include "core/replay/reachability.h"
#include "core/settings/plural.h"

namespace gclab {
namespace {

/// ", because `list.next` points to it", or nothing if no slot is the reason.
std::string becauseHeld(const Phrases& the) {
    if (!the.hasVia())
        return {};
    const ObjectId owner = the.step.via.owner;
    const ObjectState* holder = the.moment.find(owner);
    const bool isUntraced =
        holder != nullptr && holder->colour == Colour::White && pathTo(the.moment, owner).empty();
    return fmt::format(", because {} points to it{}", the.via(),
                       isUntraced ? fmt::format(", and this collection cannot tell that no root leads to {}",
                                                the.name(owner))
                                  : "");
}

/// Whether the step before was this action, on the same object.
bool follows(const Phrases& the, Action action) {
    const Step& before = the.replay.steps()[the.index - std::min<StepIndex>(the.index, 1)];
    return before.action == action && before.object == the.step.object;
}

const Moment::List* listHolding(const Phrases& the) {
    const auto found = std::ranges::find_if(the.moment.lists, [&](const Moment::List& list) {
        return std::ranges::count(list.objects, the.step.object) > 0;
    });
    return found == the.moment.lists.end() ? nullptr : &*found;
}

// Marking.

std::string markedSentence(const Phrases& the) {
    const bool isGrey = the.state()->colour == Colour::Grey;
    const Moment::List* list = listHolding(the);
    const std::string joins =
        list != nullptr && list->name.ends_with("stack") ? " and pushed on the " + list->name : "";
    const std::string marking = the.object() + (isGrey ? " is marked grey" + joins : " is marked black");
    if (follows(the, Action::Logged))
        return marking + ", so that it survives this cycle.";
    if (follows(the, Action::Pinned) || follows(the, Action::Cemented) || follows(the, Action::Stranded))
        return marking + ", because it survives where it is.";
    if (the.step.pause == 0 && follows(the, Action::Stored))
        return marking + " by the write barrier, so that the store cannot hide it from the collector.";
    return marking + becauseHeld(the) + (isGrey ? "." : "; it has no references to scan.");
}

std::string scanningSentence(const Phrases& the) {
    std::vector<ObjectId> targets;
    std::set<ObjectId> seen{ObjectId::None};
    for (const ObjectPart& part : the.state()->parts)
        if (part.role == ObjectPart::Role::Field && seen.insert(part.value.target).second)
            targets.push_back(part.value.target);
    if (!targets.empty())
        return fmt::format("{} turns black and is scanned: it points to {}.", the.object(),
                           the.names(targets));
    const bool isWeak =
        std::ranges::count(the.state()->parts, ObjectPart::Role::Referent, &ObjectPart::role) > 0;
    return fmt::format("{} turns black and is scanned: it has no {}reference to follow.", the.object(),
                       isWeak ? "strong " : "");
}

std::string regreyedSentence(const Phrases& the) {
    return fmt::format(
        "The write barrier turns {} from black back to grey, because it has been written to and must be "
        "scanned again.",
        the.object());
}

// Moving.

bool isOld(const Phrases& the, HeapOffset address) {
    const Moment::Area* area = areaAt(the.moment, address);
    return area != nullptr && the.replay.description().terms.spaces.at(area->space).name == "old";
}

std::string whyPromoted(const Phrases& the) {
    if (the.step.why == Why::SurvivorsOverflow)
        return "; it goes early, since the survivor space has no room for it";
    if (the.step.why != Why::OldEnough)
        return {};
    const std::uint32_t age = the.replay.momentAt(the.index - 1).find(the.step.object)->age.value_or(0);
    return "; it is old enough, having survived " + counted(age + 1, "collection");
}

std::string copiedSentence(const Phrases& the) {
    const ObjectState& object = *the.state();
    if (!isOld(the, object.address) || isOld(the, *object.original))
        return fmt::format("{} is copied to {}{}{}.", the.object(), the.place(),
                           object.age ? fmt::format(" at age {}", *object.age) : "", becauseHeld(the));
    return fmt::format("{} is promoted to {}{}{}.", the.object(), the.place(), becauseHeld(the),
                       whyPromoted(the));
}

std::string redirectedSentence(const Phrases& the) {
    const ObjectState* object = the.state();
    const bool isAhead = object != nullptr && object->destination.has_value();
    return fmt::format("The address in {} is changed to {}, because {} {}.",
                       the.hasVia() ? the.via() : "a root", formatOffset(*the.step.address), the.object(),
                       isAhead ? "is going to slide there" : "has already been copied there");
}

std::string plannedSentence(const Phrases& the) {
    if (the.state()->address == the.step.address)
        return fmt::format("{} is live and will stay at {}, because there is no gap to close before it.",
                           the.object(), the.place());
    return fmt::format("{} is live, so it is given the next free place, {}, to slide to.", the.object(),
                       the.place());
}

std::string slidSentence(const Phrases& the) {
    const HeapOffset from = the.replay.momentAt(the.index - 1).find(the.step.object)->address;
    return fmt::format("{} slides from {} to {}, where its references already point.", the.object(),
                       formatOffset(from), the.place());
}

// Freeing.

std::string freedSentence(const Phrases& the) {
    std::string_view reason = "the trace never reached it";
    if (the.step.why == Why::CountIsZero)
        reason = "its count is zero: nothing points to it";
    else if (the.step.why == Why::DeadCycle)
        reason = "only other garbage points to it";
    return fmt::format("{} is freed, because {}.", the.object(), reason);
}

std::string abandonedSentence(const Phrases& the) {
    const std::vector<ObjectId>& freed = the.step.freed;
    const std::string stretch = fmt::format("{} at {}", counted(the.step.size.count(), "byte"), the.place());
    const bool isEmptied = std::ranges::none_of(the.moment.objects, [&](const ObjectState& object) {
        return object.address >= *the.step.address && object.address < *the.step.address + the.step.size;
    });
    if (isEmptied && freed.empty())
        return fmt::format("The {} are reclaimed at once, because nothing live is left there.", stretch);
    if (isEmptied)
        return fmt::format("The {} are reclaimed at once, along with {}, which the trace never reached.",
                           stretch, the.names(freed));
    if (freed.empty())
        return fmt::format(
            "What was copied out of the {} leaves its room free, around the objects that stay.", stretch);
    return fmt::format(
        fmt::runtime(
            freed.size() == 1
                ? "{} is dropped and its room can be used again, because the trace never reached it."
                : "{} are dropped and their room can be used again, because the trace never reached them."),
        the.names(freed));
}

// Counting.

std::string countClause(const Phrases& the, std::string_view verb) {
    const ObjectState* object = the.state();
    return fmt::format("{}'s count {}{}", the.object(), verb,
                       object != nullptr && object->count ? fmt::format(" to {}", *object->count) : "");
}

std::string countLoweredSentence(const Phrases& the) {
    const ObjectState* owner = the.moment.find(the.step.via.owner);
    const bool stillPoints =
        owner != nullptr && std::ranges::any_of(owner->parts, [&](const ObjectPart& part) {
            return part.name == the.step.via.name && part.value.target == the.step.object;
        });
    std::string reason = "an object that pointed to it has been freed";
    if (the.step.pause != 0 && stillPoints)
        reason = the.name(owner->id) + ", which points to it, is being freed";
    else if (the.hasVia())
        reason = stillPoints ? "the old value of " + the.via() + " was overwritten"
                             : the.via() + " no longer points to it";
    return fmt::format("{}, because {}.", countClause(the, "falls"), reason);
}

std::string referenceFrom(const Phrases& the) {
    return the.step.via.owner == ObjectId::None ? "one reference"
                                                : "the reference from " + the.name(the.step.via.owner);
}

// Pins.

std::string pinnedSentence(const Phrases& the) {
    std::string reason = "a handle holds it";
    if (the.step.why == Why::HeldByFrame)
        reason = (the.hasVia() ? the.via() : "a variable") +
                 " points to it, and this collector never updates the stack";
    else if (the.step.why == Why::PinnedOften)
        reason = "it is cemented";
    return fmt::format("{} is pinned and may not move, because {}.", the.object(), reason);
}

// Generations and regions.

std::string cardOf(const Phrases& the) {
    return fmt::format("the {}-byte card at {}", the.step.size.count(), formatOffset(*the.step.address));
}

std::string chosenSentence(const Phrases& the) {
    const Moment::Area* area = areaAt(the.moment, *the.step.address);
    const std::string region = area ? area->name : "the region at " + the.place();
    return fmt::format("The collection set takes in {}, because {}.", region,
                       the.step.why == Why::MostGarbage ? "it is among the old regions with the most garbage"
                                                        : "every young region is collected");
}

std::string rememberedSentence(const Phrases& the) {
    return fmt::format(
        "The collector remembers {}, so that it can find {} later without tracing the old objects.",
        the.hasVia() ? the.via() : "the slot", the.object());
}

// References that are not strong.

std::string referentOf(const Phrases& the) {
    return the.step.other == ObjectId::None ? "its referent" : the.name(the.step.other);
}

std::string referentKeptSentence(const Phrases& the) {
    return fmt::format("{} keeps {}, because {}.", the.object(), referentOf(the),
                       the.step.why == Why::RecentlyUsed
                           ? "it is a soft reference that was used recently enough"
                           : "the trace has reached that another way");
}

std::string referentClearedSentence(const Phrases& the) {
    if (the.step.why == Why::MemoryIsShort)
        return fmt::format("{} lets go of {}, because nothing stronger reaches it and its memory is wanted.",
                           the.object(), referentOf(the));
    if (the.step.why == Why::NeedsFinalizing)
        return fmt::format("{} lets go of {}, because the finalizer queue holds it now.", the.object(),
                           referentOf(the));
    return fmt::format("{} is cleared, because nothing stronger reaches {}.", the.object(), referentOf(the));
}

std::string enqueuedSentence(const Phrases& the) {
    if (the.step.why == Why::NeedsFinalizing)
        return the.object() +
               " is unreachable but has a finalizer to run, so it joins the finalizer queue, which keeps it "
               "alive.";
    return the.object() + " joins the pending list, so that the runtime can act on its having been cleared.";
}

}  // namespace

std::string collectorSentence(const Phrases& the) {
    using enum Action;
    switch (the.step.action) {
        case MarkingBegan: return "Marking begins, and will go on a little at a time while the program runs.";
        case MarkingEnded:
            return "Marking is over, because no grey object is left: whatever it left white is garbage.";
        case Marked: return markedSentence(the);
        case Scanning: return scanningSentence(the);
        case SeenBefore:
            return fmt::format("{} has been reached before, so there is nothing to do for {}.", the.object(),
                               the.hasVia() ? the.via() : "it");
        case Spared:
            return the.object() + " is marked, so the sweep keeps it and makes it white again for next time.";
        case Regreyed: return regreyedSentence(the);
        case Logged:
            return fmt::format(
                "The write barrier logs {}, because the store overwrote a reference to it that marking may "
                "not have followed yet.",
                the.object());
        case Copied: return copiedSentence(the);
        case Redirected: return redirectedSentence(the);
        case Planned: return plannedSentence(the);
        case Slid: return slidSentence(the);
        case Stranded:
            return the.object() + " is live but stays where it is, because there is no room to copy it to.";
        case Freed: return freedSentence(the);
        case Abandoned: return abandonedSentence(the);
        case Coalesced:
            return fmt::format(
                "Free blocks that touch are joined into one of {} at {}, so that a larger object can fit.",
                counted(the.step.size.count(), "byte"), the.place());
        case CountRaised:
            return fmt::format("{}, because {} now points to it.", countClause(the, "rises"),
                               the.hasVia() ? the.via() : "one more reference");
        case CountLowered: return countLoweredSentence(the);
        case Suspected:
            return the.object() +
                   " has lost a reference but still has others, so it is noted as a possible part of a dead "
                   "cycle.";
        case TrialLowered:
            return fmt::format("{} on trial, without {}, to see whether anything outside a cycle holds it.",
                               countClause(the, "falls"), referenceFrom(the));
        case TrialRestored:
            return fmt::format("{} again, because {} turns out to be live.", countClause(the, "rises"),
                               referenceFrom(the));
        case Pinned: return pinnedSentence(the);
        case Cemented:
            return the.object() +
                   " is cemented, because so many old objects point to it that it is cheaper to keep it "
                   "pinned than to remember them all.";
        case Unpinned: return the.object() + " is no longer pinned, so a later collection may move it.";
        case CardDirtied:
            return fmt::format(
                "The write barrier dirties {}, so that the collector will look there for the "
                "new reference.",
                cardOf(the));
        case CardScanned:
            return fmt::format(
                "The collector scans {}, because an old object there may point to one that is being "
                "collected.",
                cardOf(the));
        case Remembered: return rememberedSentence(the);
        case Chosen: return chosenSentence(the);
        case Discovered:
            return fmt::format(
                "{} is put on a list for later, and {} is not traced through it, because it is not a strong "
                "reference.",
                the.object(), referentOf(the));
        case ReferentKept: return referentKeptSentence(the);
        case ReferentCleared: return referentClearedSentence(the);
        case Enqueued: return enqueuedSentence(the);
        default: return {};
    }
}

}  // namespace gclab
