#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/logs/input_file.h"
#include "core/files/logs/log_watch.h"

namespace gclab {

/// Small enough to stay in the processor's cache between being read and being parsed.
inline constexpr std::size_t logBlockSize = 128 << 10;
/// How much of a text is looked at to learn what it is, and when it begins or ends.
inline constexpr std::size_t logGlanceSize = 64 << 10;

/// The watch asked to stop.
struct ReadingStopped : std::exception {};

/// Counts the bytes that come from files, for a watch.
class ReadMeter {
public:
    explicit ReadMeter(const LogWatch& watch) : watch_{watch} {}

    void restart(const LogProgress& progress) { progress_ = progress; }
    /// Throws ReadingStopped.
    void advance(std::size_t bytes);
    std::uint64_t bytesDone() const { return progress_.bytesDone; }

private:
    const LogWatch& watch_;
    LogProgress progress_;
};

/// Bytes, a block at a time.
class ByteSource {
public:
    ByteSource() = default;
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;
    virtual ~ByteSource() = default;

    /// Empty at the end. It is good until the next call.
    virtual std::string_view next() = 0;
};

/// A stretch of a regular file, or all that comes through a pipe.
class FileSource : public ByteSource {
public:
    FileSource(const InputFile& file, ReadMeter& meter, std::uint64_t begin, std::uint64_t end)
        : file_{file}, meter_{meter}, regular_{file.status().regular}, offset_{begin}, end_{end} {}

    std::string_view next() override;

private:
    std::string_view nextOfPipe();

    const InputFile& file_;
    ReadMeter& meter_;
    bool regular_;
    std::uint64_t offset_;
    std::uint64_t end_;
    std::vector<char> block_ = std::vector<char>(logBlockSize);
};

/// Shows how another source begins, without using that up.
class PeekedSource : public ByteSource {
public:
    explicit PeekedSource(ByteSource& source);

    std::string_view head() const { return std::string_view{head_}.substr(0, logGlanceSize); }
    std::string_view next() override;

private:
    ByteSource& source_;
    std::string head_;
    bool headGiven_ = false;
};

}  // namespace gclab
