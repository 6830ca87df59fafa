#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/files/saved_file.h"

namespace gclab::ui {

bool haveSameSource(const Workload& a, const Workload& b);
/// Whether they are one program under the same settings, and so do the same for as long as both last.
bool areOneRun(const SavedRun& a, const SavedRun& b);

/// The runs that the user has set aside. Each has a name of its own, and a timeline that no longer grows.
class KeptRuns {
public:
    struct Entry {
        SavedRun run;
        /// Whether it is drawn beside the run on show.
        bool compared = true;
        /// Its `NamedRun::look`, for as long as it is kept.
        std::size_t look = 0;
    };

    const std::vector<Entry>& entries() const { return entries_; }
    /// Null if that run is not kept.
    const Entry* find(const Timeline& timeline) const;

    /// A run whose name is empty or taken is given a number.
    void add(SavedRun run);
    /// The same, but if that run is kept as far as an earlier point, it only goes further.
    void addOrExtend(SavedRun run);
    void remove(std::size_t index);
    void clear();
    /// Refuses a name that is empty, or another run's.
    bool rename(std::size_t index, const std::string& name);
    void setCompared(std::size_t index, bool compared);

    /// Goes up with every change.
    std::uint64_t revision() const { return edits_ + choices_; }
    /// Goes up with every change to what a file would hold.
    std::uint64_t edits() const { return edits_; }

private:
    bool isFree(const std::string& name) const;

    std::vector<Entry> entries_;
    std::uint64_t edits_ = 0;
    std::uint64_t choices_ = 0;
};

}  // namespace gclab::ui
