#include "core/files/logs/log_follower.h"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <set>
#include <utility>

#include "core/files/logs/log_paths.h"
#include "core/files/logs/log_reader.h"

namespace gclab {
namespace {

/// Tells a rotated file from the others, whatever it is renamed to. The system reuses its own file numbers.
std::size_t fingerprintOf(const LogPiece& piece) {
    const std::uint64_t ending = piece.size - std::min<std::uint64_t>(piece.size, LogPiece::openingSize);
    return std::hash<std::string>{}(piece.opening() + piece.bytesAt(ending, LogPiece::openingSize) +
                                    std::to_string(piece.size));
}

/// Those of the paths that are there and hold plain text, opened in that order.
std::vector<LogPiece> plainPiecesAt(const std::vector<std::string>& paths, ReadMeter& meter) {
    std::vector<LogPiece> pieces;
    for (const std::string& path : paths) {
        std::error_code ignored;
        const auto file =
            std::filesystem::is_regular_file(path, ignored) ? InputFile::openIfThere(path) : nullptr;
        if (!file)
            continue;
        LogPiece piece = LogPiece::of(file, meter);
        if (piece.size > 0 && packingOf(piece.opening()) == FilePacking::None)
            pieces.push_back(std::move(piece));
    }
    return pieces;
}

bool isEmptyFile(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::file_size(path, ignored) == 0;
}

}  // namespace

class LogFollower::Reader {
public:
    Reader(std::vector<std::string> paths, const LogParser::ListenerForNextRun& listenerForNextRun)
        : log{paths, listenerForNextRun}, paths_{std::move(paths)} {}

    void poll(ReadMeter& meter) {
        if (!std::exchange(started_, true))
            start(meter);
        else if (canGrow() && !readGrowth(meter))
            readRotation(meter);
    }

    bool canGrow() const { return !active_.empty(); }

    LogReader log;

private:
    void start(ReadMeter& meter) {
        rememberRotatedFiles(meter);
        log.readPaths(meter);
        active_ = activePath();
    }

    /// What is there already is either read now, or was not asked for.
    void rememberRotatedFiles(ReadMeter& meter) {
        std::set<std::string> sets;
        for (const std::string& path : paths_) {
            std::error_code ignored;
            const bool folder = std::filesystem::is_directory(path, ignored);
            if (!sets.insert(unrotatedPathOf(path)).second)
                continue;
            for (const std::string& other : folder ? filesInFolder(path) : rotatedSetOf(path))
                if (other != unrotatedPathOf(other))
                    for (const LogPiece& piece : plainPiecesAt({other}, meter))
                        seen_.insert(fingerprintOf(piece));
        }
    }

    /// The path that the program writes to. Empty if there is none.
    std::string activePath() const {
        if (log.files().empty())
            return paths_.size() == 1 && isEmptyFile(paths_.front()) ? paths_.front() : "";
        const std::string& latest = log.files().back();
        if (std::string unrotated = unrotatedPathOf(latest); isEmptyFile(unrotated))
            return unrotated;  // It has just been rotated.
        // Another file may have that name by now, if it was rotated while it was read.
        std::error_code ignored;
        const bool isPlain = log.place() && !log.place()->piece.unpacked;
        return isPlain && std::filesystem::is_regular_file(latest, ignored) ? latest : "";
    }

    /// Returns whether the file that was being read is still the active one.
    bool readGrowth(ReadMeter& meter) {
        if (!log.place() || log.place()->piece.unpacked)
            return false;
        const LogReader::Place& place = *log.place();
        // Asked first, so that a file which is renamed meanwhile is still read to its end.
        const bool active = place.piece.file->isAt(active_);
        LogPiece grown = place.piece;
        const std::uint64_t end = grown.file->status().size;
        grown.size = end - std::min(end, grown.begin);
        const bool truncated = grown.size < place.piece.size || !grown.opening().starts_with(place.opening);
        if (!truncated)
            log.readOn(grown, meter);
        return active && !truncated;
    }

    /// Several rotations may have passed since the last poll, by renaming or by copying and truncating.
    void readRotation(ReadMeter& meter) {
        // The active file is opened before the others are listed, so that none can slip by in between.
        std::vector<LogPiece> pieces = plainPiecesAt({active_}, meter);
        const std::vector<std::string> set = rotatedSetOf(active_);
        for (LogPiece& piece : plainPiecesAt({set.begin() + 1, set.end()}, meter))
            if (seen_.insert(fingerprintOf(piece)).second)
                pieces.push_back(std::move(piece));

        std::vector<LogPiece> later;
        for (LogPiece& piece : pieces) {
            if (isBeingRead(piece))
                log.readOn(piece, meter);
            else
                later.push_back(std::move(piece));
        }
        log.readLater(std::move(later), meter);
    }

    /// A copy may be shorter than what was read of its original, or longer.
    bool isBeingRead(const LogPiece& piece) const {
        if (!log.place())
            return false;
        const std::string opening = piece.opening();
        return opening.starts_with(log.place()->opening) || log.place()->opening.starts_with(opening);
    }

    std::vector<std::string> paths_;
    bool started_ = false;
    std::string active_;
    std::set<std::size_t> seen_;
};

LogFollower::LogFollower(std::vector<std::string> paths,
                         const LogParser::ListenerForNextRun& listenerForNextRun)
    : reader_{std::make_unique<Reader>(std::move(paths), listenerForNextRun)} {}

LogFollower::~LogFollower() = default;

bool LogFollower::poll(const LogWatch& watch) {
    const std::uint64_t linesBefore = account().total();
    try {
        ReadMeter meter{watch};
        reader_->poll(meter);
    } catch (const ReadingStopped&) {
        return false;
    }
    const bool grown = account().total() != linesBefore;
    if (grown)
        reader_->log.parser().catchUp();
    return grown;
}

bool LogFollower::canGrow() const {
    return reader_->canGrow();
}

void LogFollower::finish() {
    reader_->log.finish();
}

const LineAccount& LogFollower::account() const {
    return reader_->log.parser().account();
}

const std::vector<std::string>& LogFollower::files() const {
    return reader_->log.files();
}

const std::vector<std::string>& LogFollower::notes() const {
    return reader_->log.notes();
}

bool LogFollower::isJumbled() const {
    return reader_->log.isJumbled();
}

}  // namespace gclab
