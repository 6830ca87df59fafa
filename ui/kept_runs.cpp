#include "ui/kept_runs.h"

#include <algorithm>
#include <utility>

namespace gclab::ui {

const KeptRuns::Entry* KeptRuns::find(const Timeline& timeline) const {
    const auto entry =
        std::ranges::find(entries_, &timeline, [](const Entry& kept) { return kept.run.timeline.get(); });
    return entry == entries_.end() ? nullptr : &*entry;
}

bool KeptRuns::isFree(const std::string& name) const {
    return !name.empty() &&
           std::ranges::none_of(entries_, [&](const Entry& entry) { return entry.run.name == name; });
}

void KeptRuns::add(SavedRun run) {
    const std::string stem = run.name.empty() ? "Run" : run.name;
    for (std::size_t number = entries_.size() + 1; !isFree(run.name); ++number)
        run.name = stem + ' ' + std::to_string(number);
    entries_.push_back({std::move(run)});
    ++edits_;
}

void KeptRuns::remove(std::size_t index) {
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
    ++edits_;
}

void KeptRuns::clear() {
    entries_.clear();
    ++edits_;
}

bool KeptRuns::rename(std::size_t index, const std::string& name) {
    if (!isFree(name))
        return false;
    entries_.at(index).run.name = name;
    ++edits_;
    return true;
}

void KeptRuns::setCompared(std::size_t index, bool compared) {
    entries_.at(index).compared = compared;
    ++choices_;
}

}  // namespace gclab::ui
