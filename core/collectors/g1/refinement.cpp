#include "core/collectors/g1/refinement.h"

#include <algorithm>
#include <utility>

namespace gclab::g1 {
namespace {

constexpr std::size_t cardsPerBuffer = 256;
/// A card that has been refined this often is hot: it is put off, in the hope of more stores to it.
constexpr unsigned hotRefinements = 4;
constexpr std::size_t mostHotCards = 1024;

}  // namespace

Refinement::Refinement(const Regions& regions, const Eden& eden, std::uint32_t workers, ModelTime perCard)
    : regions_{regions},
      roles_{regions.roles()},
      eden_{eden},
      workers_{workers},
      perBuffer_{perCard * static_cast<std::int64_t>(cardsPerBuffer)},
      cards_{regions.geometry().cards.numberOf(regions.range().end()) + 1},
      leftForPause_{cardsPerBuffer * workers} {}

void Refinement::runUntil(ModelTime now) {
    while (log_.size() > leftForPause_ + cardsPerBuffer) {
        if (workedUntil_ + perBuffer_ > now)
            return;
        workedUntil_ += perBuffer_;
        refineOneBuffer();
    }
    workedUntil_ = now;
    inherited_ = 0;
}

Backlog Refinement::takeBacklog(ModelTime now) {
    runUntil(now);
    Backlog backlog{.cards = {log_.begin(), log_.end()}, .entries = std::exchange(entries_, {})};
    backlog.cards.insert(backlog.cards.end(), hot_.begin(), hot_.end());
    for (const std::uint32_t number : backlog.cards)
        cards_[number] = {.timesRefined = cards_[number].timesRefined};
    log_.clear();
    hot_.clear();
    inherited_ = 0;
    isPaused_ = true;
    return backlog;
}

void Refinement::adjust(std::size_t cards, Milliseconds time, Milliseconds goal) {
    if (time > goal)
        leftForPause_ = leftForPause_ * 9 / 10;
    else if (cards > leftForPause_)
        leftForPause_ += std::max<std::size_t>(leftForPause_ / 10, 1);
}

void Refinement::enqueue(std::uint32_t number) {
    cards_[number].isLogged = true;
    log_.push_back(number);
    if (isPaused_)
        ++inherited_;
    else if (log_.size() > mostCards())
        refineOneBuffer();
}

void Refinement::refineOneBuffer() {
    for (std::size_t done = 0; done < cardsPerBuffer; ++done) {
        const std::uint32_t number = log_.front();
        log_.pop_front();
        Card& card = cards_[number];
        if (card.timesRefined + 1U < hotRefinements) {
            ++card.timesRefined;
            refine(card);
            continue;
        }
        hot_.push_back(number);
        if (hot_.size() > mostHotCards) {
            refine(cards_[hot_.front()]);
            hot_.pop_front();
        }
    }
}

void Refinement::refine(Card& card) {
    card.isLogged = false;
    if (card.newTargets == 0)
        return;
    entries_.all += card.newTargets;
    entries_.late += card.newTargets - (eden_.isFilling(regions_.all()[card.lastTarget - 1]) ? 1 : 0);
    card.newTargets = 0;
}

std::size_t Refinement::mostCards() const {
    return inherited_ + leftForPause_ + 4 * std::max(leftForPause_, cardsPerBuffer * workers_);
}

}  // namespace gclab::g1
