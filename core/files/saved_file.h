#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/events/timeline.h"
#include "core/files/atomic_file.h"
#include "core/files/saved_moment.h"
#include "core/simulation/run_request.h"
#include "core/tuning/advice.h"
#include "core/tuning/goal.h"
#include "core/tuning/least_heap.h"
#include "core/tuning/sweep.h"

namespace gclab {

/// What this release writes, and the newest that it opens. docs/saved-runs.md describes the format.
inline constexpr int savedFormatVersion = 3;

struct SavedRun {
    /// As the user called it. It may be empty.
    std::string name;
    /// Runs it again.
    RunRequest request;
    /// Never null. The run has started, but need not have ended.
    std::shared_ptr<const Timeline> timeline;
    /// It is of a log whose lines are out of order, so it may be only a part of a JVM's run.
    bool isScrap = false;
};

/// A sweep, a search or advice. `requestFor(base, point.settings)` runs a point again.
struct SavedTuning {
    RunRequest base;
    /// Empty unless it is a sweep, which then has a point for each of `variationsOf(axes)`, in that order.
    std::vector<Axis> axes;
    std::vector<Point> points;
    std::optional<Goal> goal;
    /// One for each search for the least heap.
    std::vector<LeastHeap> leastHeaps;
    /// Only if advice was asked for. It may be that there was none to give.
    std::optional<std::vector<Advice>> advice;

    /// The reruns follow the run that was examined among the points.
    void keep(const std::vector<Advice>& given) {
        advice = given;
        for (const Advice& piece : given)
            points.push_back(piece.rerun);
    }
};

/// What a `.gclab` file holds: runs, sweeps and searches, or else one moment. It is never empty.
struct SavedFile {
    std::vector<SavedRun> runs;
    std::vector<SavedTuning> studies;
    std::optional<SavedMoment> moment;

    /// Takes in the runs and studies of another file.
    void add(const SavedFile& other) {
        runs.insert(runs.end(), other.runs.begin(), other.runs.end());
        studies.insert(studies.end(), other.studies.begin(), other.studies.end());
    }
};

/// A file could be read, but not opened as a saved run. The message names it, and says which of these it is.
struct SavedFileError : FileError {
    enum class Fault { NotSaved, Truncated, Damaged, Newer };

    SavedFileError(Fault what, const std::string& message) : FileError{message}, fault{what} {}

    Fault fault;
};

/// Whether the name ends in `.gclab`.
bool hasSavedFileName(const std::string& path);
/// Whether a file's first bytes are those of one, whatever its name.
bool beginsLikeSavedFile(std::string_view head);

/// Every index in the result is in range, and its times are in order. Throws FileError.
SavedFile openSavedFile(const std::string& path);

/// Atomic. Any thread may save, so long as none changes the timelines meanwhile. Throws FileError.
void save(const SavedFile& contents, const std::string& path);
/// The same, to a file that was opened before the work began, so that a wrong path was refused early.
void save(const SavedFile& contents, AtomicFile& file);

}  // namespace gclab
