#include "ui/kept_runs.h"

#include <algorithm>
#include <utility>

#include "ui/charts/origin.h"

namespace gclab::ui {

bool haveSameSource(const Workload& a, const Workload& b) {
    // A prediction that was made on the command line has no caption.
    if (a.isLogged || b.isLogged)
        return a.isLogged == b.isLogged && a.name == b.name &&
               (a.caption == b.caption || a.caption.empty() || b.caption.empty());
    return std::ranges::equal(a.files, b.files, {}, &language::SourceFile::text, &language::SourceFile::text);
}

bool areOneRun(const SavedRun& a, const SavedRun& b) {
    const Timeline& one = *a.timeline;
    const Timeline& other = *b.timeline;
    if (!isSimulated(one) || !isSimulated(other))
        return originOf(one) == originOf(other) && one.elapsed() == other.elapsed() &&
               one.pauses().totals() == other.pauses().totals() &&
               one.description().settings == other.description().settings;
    // A file from another release may tell another story of the same settings.
    if (one.ending() && other.ending() && one.elapsed() != other.elapsed())
        return false;
    return one.description().collector == other.description().collector &&
           one.description().settings == other.description().settings &&
           a.request.arguments == b.request.arguments &&
           haveSameSource(a.request.workload, b.request.workload);
}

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
    if (run.name.empty() && !isSimulated(*run.timeline))
        run.name = originOf(*run.timeline) == Origin::Log ? run.timeline->description().title : "Prediction";
    const std::string stem = run.name.empty() ? "Run" : run.name;
    for (std::size_t number = entries_.size() + 1; !isFree(run.name); ++number)
        run.name = stem + ' ' + std::to_string(number);
    std::size_t look = 0;
    while (std::ranges::count(entries_, look, &Entry::look) > 0)
        ++look;
    entries_.push_back({.run = std::move(run), .look = look});
    ++edits_;
}

void KeptRuns::addOrExtend(SavedRun run) {
    const auto earlier =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return areOneRun(entry.run, run); });
    if (earlier == entries_.end()) {
        add(std::move(run));
        return;
    }
    earlier->run.timeline = std::move(run.timeline);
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
