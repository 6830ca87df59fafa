#include "core/files/logs/byte_source.h"

#include <algorithm>
#include <span>
#include <utility>

namespace gclab {

void ReadMeter::advance(std::size_t bytes) {
    progress_.bytesDone += bytes;
    if (watch_.onProgress)
        watch_.onProgress(progress_);
    if (watch_.stop.stop_requested())
        throw ReadingStopped{};
}

std::string_view FileSource::next() {
    const std::string_view bytes =
        regular_ ? file_.readAt(offset_, std::span{block_}.first(std::min(block_.size(), end_ - offset_)))
                 : nextOfPipe();
    offset_ += bytes.size();
    meter_.advance(bytes.size());
    return bytes;
}

std::string_view FileSource::nextOfPipe() {
    while (true) {
        if (const auto bytes = file_.readNext(block_))
            return *bytes;
        meter_.advance(0);
    }
}

PeekedSource::PeekedSource(ByteSource& source) : source_{source} {
    while (head_.size() < logGlanceSize) {
        const std::string_view bytes = source_.next();
        if (bytes.empty())
            break;
        head_ += bytes;
    }
}

std::string_view PeekedSource::next() {
    if (!std::exchange(headGiven_, true))
        return head_;
    const bool ended = head_.size() < logGlanceSize;
    return ended ? std::string_view{} : source_.next();
}

}  // namespace gclab
