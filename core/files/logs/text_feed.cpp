#include "core/files/logs/text_feed.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/files/file_error.h"
#include "core/files/logs/log_limits.h"
#include "core/files/logs/unpacking.h"

namespace gclab {

// With no byte-order mark, the bracket that opens a log's first line shows the encoding as well.
LogDecoder::LogDecoder(std::string_view head)
    : encoding_{QStringConverter::encodingForData(head, u'[').value_or(QStringConverter::Utf8)},
      decoder_{encoding_},
      endsLinesWithReturn_{head.find('\n') == std::string_view::npos && std::ranges::count(head, '\r') > 1} {}

std::string_view LogDecoder::decode(std::string_view bytes) {
    const std::string_view text = withPlainSpaces(toUtf8(bytes));
    if (!endsLinesWithReturn_)
        return text;
    withLineFeeds_ = text;
    std::ranges::replace(withLineFeeds_, '\r', '\n');
    return withLineFeeds_;
}

std::string_view LogDecoder::toUtf8(std::string_view bytes) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    if (encoding_ == QStringConverter::Utf8)
        return std::exchange(atStart_, false) && bytes.starts_with(byteOrderMark)
                   ? bytes.substr(byteOrderMark.size())
                   : bytes;
    const QString text = decoder_.decode(QByteArrayView{bytes});
    decoded_ = encoder_.encode(text);
    return {decoded_.constData(), static_cast<std::size_t>(decoded_.size())};
}

// A no-break space is C2 A0 in UTF-8, and A0 alone in Windows-1252, so one quick search rules out both.
std::string_view LogDecoder::withPlainSpaces(std::string_view text) {
    constexpr char lead = '\xc2';
    constexpr char noBreak = '\xa0';
    if (text.empty())
        return text;
    if (last_ != lead && text.back() != lead && text.find(noBreak) == std::string_view::npos) {
        last_ = text.back();
        return text;
    }
    withPlainSpaces_.clear();
    for (const char byte : text) {
        const bool isSpace = byte == noBreak && (last_ == lead || static_cast<unsigned char>(last_) < 0x80);
        if (last_ == lead && !isSpace)
            withPlainSpaces_ += lead;
        last_ = isSpace ? ' ' : byte;
        if (last_ != lead)
            withPlainSpaces_ += last_;
    }
    return withPlainSpaces_;
}

bool isTelling(const LogBeginning& beginning) {
    return beginning.startsRun || beginning.id || beginning.uptimeNanoseconds || beginning.dateNanoseconds;
}

bool isBinary(std::string_view head) {
    LogDecoder decoder{head};
    const std::string_view text = decoder.decode(head);
    // A crash can leave zero bytes in a log, and a program can print them beside it.
    return text.find('\0') != std::string_view::npos &&
           (packingOf(head) != FilePacking::None || !isTelling(beginningOf(text)));
}

void TextFeed::feed(std::string_view bytes) {
    const std::string_view text = decoder_.decode(bytes);
    // A block is far shorter than the limit, so only the line that runs into it can be too long.
    const std::size_t firstEnd = text.find('\n');
    if (Bytes{openLine_ + std::min(firstEnd, text.size())} > longestLogLine)
        throw FileError{fmt::format("'{}' is no GC log: it has a line longer than the limit of {}.", name_,
                                    formatBytes(longestLogLine))};
    openLine_ =
        firstEnd == std::string_view::npos ? openLine_ + text.size() : text.size() - text.rfind('\n') - 1;
    parser_.feed(text);
}

}  // namespace gclab
