#include "core/files/logs/log_reader.h"

#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "core/files/logs/log_limits.h"
#include "core/files/logs/log_paths.h"
#include "core/files/logs/piece_order.h"

namespace gclab {
namespace {

struct FoundLogPath {
    std::string path;
    /// If not, it lies in a folder that was.
    bool wasNamed = false;
};

FileError tooManyLogFiles(const std::vector<std::string>& paths) {
    return FileError{fmt::format("'{}' holds too many files for a log: the limit is {}.", logTitleOf(paths),
                                 formatCount(mostLogFiles))};
}

std::vector<FoundLogPath> withFoldersOpened(const std::vector<std::string>& paths) {
    std::vector<FoundLogPath> found;
    for (const std::string& path : paths) {
        if (std::error_code ignored;
            path != standardInputPath && std::filesystem::is_directory(path, ignored)) {
            for (const std::string& inside : filesInFolder(path))
                found.push_back({inside, false});
        } else {
            found.push_back({path, true});
        }
    }
    if (found.size() > mostLogFiles)
        throw tooManyLogFiles(paths);
    return found;
}

std::uint64_t bytesToUnpack(const std::vector<FoundLogPath>& found) {
    std::uint64_t total = 0;
    for (const FoundLogPath& one : found) {
        std::error_code error;
        const std::uint64_t size = std::filesystem::file_size(one.path, error);
        if (error)
            return 0;
        total += size;
    }
    return total;
}

/// What macOS adds to an archive beside each file.
bool isResourceFork(const std::string& name) {
    return std::filesystem::path{name}.filename().string().starts_with("._");
}

}  // namespace

LogReader::LogReader(const std::vector<std::string>& paths,
                     const LogParser::ListenerForNextRun& listenerForNextRun)
    : paths_{paths}, parser_{logTitleOf(paths), listenerForNextRun} {}

void LogReader::readPaths(ReadMeter& meter) {
    const std::vector<FoundLogPath> found = withFoldersOpened(paths_);
    meter.restart({.unpacking = true, .bytesInAll = bytesToUnpack(found)});
    for (const auto& [path, wasNamed] : found)
        gather(path, wasNamed, meter);
    readLater(std::exchange(gathered_, {}), meter);
}

void LogReader::gather(const std::string& path, bool wasNamed, ReadMeter& meter) {
    const std::shared_ptr<const InputFile> file = InputFile::open(path);
    const InputFile::Status status = file->status();
    const LogPiece whole = LogPiece::of(file, meter);
    const std::string head = status.regular ? whole.bytesAt(0, logGlanceSize) : "";
    if (status.regular && packingOf(head) == FilePacking::None) {
        const bool allZero = head.empty() && whole.begin > 0;
        if (admits(whole.name, allZero ? std::string(1, '\0') : head, wasNamed))
            gathered_.push_back(whole);
        return;
    }

    // A text that is the whole log needs no ordering, and so is read as it comes, with no temporary file.
    const bool alone = paths_.size() == 1 && wasNamed;
    const bool zipOfOne = alone && packingOf(head) == FilePacking::Zip && isZipOfOneFile(path);
    if (alone)
        meter.restart({.bytesInAll = status.size});
    unpack(*file, meter, [&](const UnpackedFile& unpacked) {
        const bool wholeLog = alone && unpacked.archives <= (zipOfOne ? 1 : 0);
        if (isResourceFork(unpacked.name) ||
            !admits(unpacked.name, unpacked.bytes.head(), wasNamed && (wholeLog || unpacked.archives == 0)))
            return;
        if (!wholeLog)
            return setAside(unpacked);
        startFile(unpacked.name, unpacked.bytes.head(), false);
        feedAll(unpacked.bytes);
    });
}

bool LogReader::admits(const std::string& name, std::string_view head, bool wasNamed) {
    if (!isBinary(head))
        return !head.empty();
    if (wasNamed)
        throw FileError{
            fmt::format("'{}' is no GC log: it is a binary file. A JVM writes its log as text, when "
                        "started with -Xlog:gc*:file=gc.log.",
                        name)};
    notes_.push_back(fmt::format("'{}' is left out: it is a binary file.", name));
    return false;
}

void LogReader::setAside(const UnpackedFile& file) {
    if (gathered_.size() == mostLogFiles)
        throw tooManyLogFiles(paths_);
    if (!temporary_)
        temporary_ = InputFile::temporary();
    const std::uint64_t begin = temporary_->status().size;
    for (std::string_view bytes; !(bytes = file.bytes.next()).empty();)
        temporary_->append(bytes);
    gathered_.push_back(
        {file.name, temporary_, begin, temporary_->status().size - begin, file.modified, true});
}

void LogReader::readLater(std::vector<LogPiece> pieces, ReadMeter& meter) {
    dropCopies(pieces, meter, notes_);
    LogProgress progress;
    for (const LogPiece& piece : pieces)
        progress.bytesInAll += piece.size;
    meter.restart(progress);
    for (const auto& [piece, finishesLine] : inWrittenOrder(pieces, notes_)) {
        startFile(piece.name, piece.opening(), finishesLine);
        place_.emplace();
        readOn(piece, meter);
    }
    temporary_.reset();
}

void LogReader::readOn(const LogPiece& grown, ReadMeter& meter) {
    const std::uint64_t done = place_->piece.size;
    if (grown.size <= done)
        return;
    if (done < LogPiece::openingSize)
        place_->opening = grown.opening();
    FileSource source{*grown.file, meter, grown.begin + done, grown.begin + grown.size};
    place_->piece = grown;
    place_->piece.size = done + feedAll(source);
}

void LogReader::startFile(const std::string& name, std::string_view head, bool finishesLine) {
    if (feed_ && !finishesLine)
        parser_.endFile();
    feed_.emplace(parser_, name, head);
    files_.push_back(name);
}

std::uint64_t LogReader::feedAll(ByteSource& source) {
    std::uint64_t count = 0;
    for (std::string_view bytes; !(bytes = source.next()).empty(); count += bytes.size())
        feed_->feed(bytes);
    return count;
}

void LogReader::finish() {
    if (files_.empty())
        throw FileError{
            fmt::format("'{}' is no GC log: it {}. A JVM writes one when started with "
                        "-Xlog:gc*:file=gc.log.",
                        logTitleOf(paths_), notes_.empty() ? "is empty" : "holds no text")};
    parser_.finish();
    if (isJumbled())
        notes_.push_back(fmt::format(
            "The log goes back {} times with no start of a JVM, so its runs may be mere scraps. If several "
            "JVMs wrote to it at once, pick out the lines of one with grep, or give each a file of its own "
            "with -Xlog:gc*:file=gc-%p.log. If its newest line comes first, reverse it with tac.",
            formatCount(parser_.stepsBack())));
}

bool LogReader::isJumbled() const {
    constexpr std::size_t mostLostStarts = 2;
    return parser_.stepsBack() > mostLostStarts;
}

}  // namespace gclab
