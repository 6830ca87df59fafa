#pragma once

#include <QStringDecoder>
#include <QStringEncoder>
#include <string>
#include <string_view>

#include "core/files/logs/log_parser.h"

namespace gclab {

/// Turns one file's bytes into UTF-8, a block at a time. UTF-8 passes through uncopied and unchecked, since a
/// log is ASCII whatever the program beside it prints. No-break spaces, which web pages and mail put in,
/// become plain ones.
class LogDecoder {
public:
    /// `head` is how the file begins.
    explicit LogDecoder(std::string_view head);

    /// Good until the next call.
    std::string_view decode(std::string_view bytes);

private:
    std::string_view toUtf8(std::string_view bytes);
    std::string_view withPlainSpaces(std::string_view text);

    QStringConverter::Encoding encoding_;
    QStringDecoder decoder_;
    QStringEncoder encoder_{QStringConverter::Utf8};
    QByteArray decoded_;
    bool atStart_ = true;
    /// Whether lines end with a carriage return alone, as an editor can save them.
    bool endsLinesWithReturn_;
    std::string withLineFeeds_;
    /// The last byte so far. One that may begin a no-break space has been held back.
    char last_ = '\n';
    std::string withPlainSpaces_;
};

/// Whether the beginning tells a time or a collection, as only a GC log's does.
bool isTelling(const LogBeginning& beginning);
/// Whether a file that begins so is no text.
bool isBinary(std::string_view head);

/// Gives one file's text to a parser.
class TextFeed {
public:
    TextFeed(LogParser& parser, std::string name, std::string_view head)
        : parser_{parser}, name_{std::move(name)}, decoder_{head} {}

    /// Throws FileError if a line is longer than the limit.
    void feed(std::string_view bytes);

private:
    LogParser& parser_;
    std::string name_;
    LogDecoder decoder_;
    /// The bytes since the last line feed.
    std::size_t openLine_ = 0;
};

}  // namespace gclab
