#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "core/collectors/g1/eden.h"
#include "core/collectors/g1/predictors.h"
#include "core/collectors/g1/regions.h"

namespace gclab::g1 {

/// How far refinement had got when a pause began.
struct Backlog {
    /// The cards that it had not reached. The pause scans them, whatever they point at.
    std::vector<std::uint32_t> cards;
    YoungEntries entries;
};

/// Models how a dirty card gets into HotSpot's remembered sets. The barrier only logs it. A background thread
/// *refines* the log, oldest card first: it cleans the card, and enters it in the set of each region that it
/// points into. The newest cards are left for the pause, and so are those that are dirtied again and again.
///
/// `RememberedSets` hears of each store at once, so nothing here can lose an object. This decides what the
/// barrier costs, which other cards a pause scans, and what the policy believes of the next pause.
class Refinement {
public:
    /// `perCard` is the time that the thread takes for one.
    Refinement(const Regions& regions, const Eden& eden, std::uint32_t workers, ModelTime perCard);

    /// A tenured slot has come to hold `value`, which is outside its region. Says whether the card was clean,
    /// and so had to be logged. A miniature heap has no log, so that it scans only the cards that it shows.
    bool log(Slot slot, Reference value) {
        if (regions_.geometry().isMiniature)
            return false;
        const std::uint64_t number = regions_.geometry().cards.numberOf(slot);
        Card& card = cards_[number];
        if (roles_[value] == Role::Young)
            card.pointInto(static_cast<std::uint16_t>(regions_.indexOf(value)));
        if (card.isLogged)
            return false;
        enqueue(static_cast<std::uint32_t>(number));
        return true;
    }

    /// Does the thread's work up to a moment of the program's own time.
    void runUntil(ModelTime now);
    /// At the start of a pause. Whatever the pause logs is refined after it.
    Backlog takeBacklog(ModelTime now);
    /// After a pause, in which the backlog's cards took `time`: leaves more cards for the next one if that
    /// was within `goal`, or else fewer.
    void adjust(std::size_t cards, Milliseconds time, Milliseconds goal);
    void resume() { isPaused_ = false; }

private:
    struct Card {
        /// The young region that it was last made to point into, from 1.
        std::uint16_t lastTarget;
        /// How often that has changed since the card was refined.
        std::uint8_t newTargets;
        std::uint8_t timesRefined : 7;
        bool isLogged : 1;

        void pointInto(std::uint16_t region) {
            if (lastTarget != region + 1 && newTargets < UINT8_MAX)
                ++newTargets;
            lastTarget = region + 1;
        }
    };

    void enqueue(std::uint32_t number);
    void refineOneBuffer();
    void refine(Card& card);
    /// Beyond this many cards, the program stops to help.
    std::size_t mostCards() const;

    const Regions& regions_;
    RegionLookup<const Role> roles_;
    const Eden& eden_;
    std::uint32_t workers_;
    ModelTime perBuffer_;
    SideTable<Card> cards_;
    std::deque<std::uint32_t> log_;
    std::deque<std::uint32_t> hot_;
    /// The thread leaves this many cards in the log. HotSpot calls it the green zone.
    std::size_t leftForPause_;
    /// What the last pause logged, for as long as the thread has not caught up with it.
    std::size_t inherited_ = 0;
    bool isPaused_ = false;
    /// The thread has been busy or idle up to here.
    ModelTime workedUntil_{};
    YoungEntries entries_;
};

}  // namespace gclab::g1
