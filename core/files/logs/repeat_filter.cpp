#include "core/files/logs/repeat_filter.h"

#include <functional>
#include <utility>

namespace gclab::logs {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 32U);
}

std::uint64_t hashOfMessage(const LogLine& line) {
    return mixed(std::hash<std::string_view>{}(line.message), line.id.value_or(0));
}

std::uint64_t withTimeOf(const LogLine& line, std::uint64_t hash) {
    return mixed(hash, static_cast<std::uint64_t>(line.decorations.stamp.time().value_or(Instant{}).count()));
}

}  // namespace

std::uint64_t& HashSet::placeOf(std::uint64_t hash) {
    const std::size_t mask = places_.size() - 1;
    std::size_t place = (hash >> 1U) & mask;
    while (places_[place] != 0 && places_[place] != hash)
        place = (place + 1) & mask;
    return places_[place];
}

bool HashSet::insert(std::uint64_t hash) {
    hash |= 1U;
    if (std::exchange(placeOf(hash), hash) == hash)
        return false;
    if (++count_ > places_.size() / 2) {
        const std::vector<std::uint64_t> old =
            std::exchange(places_, std::vector<std::uint64_t>(2 * places_.size()));
        for (const std::uint64_t kept : old) {
            if (kept != 0)
                placeOf(kept) = kept;
        }
    }
    return true;
}

void RepeatFilter::startRun(const LogLine& line) {
    run_ = 0;
    lastMessage_ = 0;
    inHeading_ = true;
    mixIntoRun(line);
}

void RepeatFilter::mixIntoRun(const LogLine& line) {
    run_ = mixed(run_, withTimeOf(line, hashOfMessage(line)));
}

bool RepeatFilter::isRepeat(const LogLine& line, bool mayRecur) {
    const bool firstOfRun = std::exchange(inHeading_, false);
    if (firstOfRun)
        mixIntoRun(line);
    const Stamp& stamp = line.decorations.stamp;
    const std::uint64_t message = hashOfMessage(line);
    const std::uint64_t occasion = stamp.date ? static_cast<std::uint64_t>(stamp.date->count()) : run_;
    const bool seen = !seen_.insert(mixed(withTimeOf(line, message), occasion));
    // Two outputs that go to one place give each line twice, perhaps with different decorators.
    if (std::exchange(lastMessage_, message) == message && line.id)
        return true;
    const bool wentBack = stamp.time() ? stamp.time() < latestTime_ : line.id && *line.id < latestId_;

    repeating_ = seen && (!mayRecur || wentBack || firstOfRun || repeating_);
    if (!repeating_) {
        latestTime_ = stamp.time();
        latestId_ = line.id.value_or(latestId_);
    }
    return repeating_;
}

}  // namespace gclab::logs
