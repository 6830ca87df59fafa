#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/files/logs/log_parser.h"
#include "core/files/logs/log_piece.h"
#include "core/files/logs/text_feed.h"
#include "core/files/logs/unpacking.h"

namespace gclab {

/// Brings the files of a log to a parser, in order and once each. Members throw FileError and ReadingStopped.
class LogReader {
public:
    /// How far a file has been read.
    struct Place {
        /// Its `size` is what has been read.
        LogPiece piece;
        /// As it was then.
        std::string opening;
    };

    LogReader(const std::vector<std::string>& paths, const LogParser::ListenerForNextRun& listenerForNextRun);

    /// Reads all that the paths hold. A last line that is unfinished waits.
    void readPaths(ReadMeter& meter);
    /// Reads files that were written after those.
    void readLater(std::vector<LogPiece> pieces, ReadMeter& meter);
    /// Reads what `grown`, the latest file or a copy of it, has beyond the place.
    void readOn(const LogPiece& grown, ReadMeter& meter);
    /// Ends the last run. Throws FileError if there was none.
    void finish();
    /// As in `OpenedLog`.
    bool isJumbled() const;

    LogParser& parser() { return parser_; }
    /// In the latest file. None if there has been none, or if it was read as it was unpacked.
    const std::optional<Place>& place() const { return place_; }
    const std::vector<std::string>& files() const { return files_; }
    const std::vector<std::string>& notes() const { return notes_; }

private:
    void gather(const std::string& path, bool wasNamed, ReadMeter& meter);
    /// Whether to read it. A file that is no text is refused if the user named it, and else left out.
    bool admits(const std::string& name, std::string_view head, bool wasNamed);
    void setAside(const UnpackedFile& file);
    void startFile(const std::string& name, std::string_view head, bool finishesLine);
    /// Returns how many bytes there were.
    std::uint64_t feedAll(ByteSource& source);

    std::vector<std::string> paths_;
    LogParser parser_;
    /// Found, and not yet read.
    std::vector<LogPiece> gathered_;
    std::shared_ptr<InputFile> temporary_;
    std::optional<TextFeed> feed_;
    std::optional<Place> place_;
    std::vector<std::string> files_;
    std::vector<std::string> notes_;
};

}  // namespace gclab
