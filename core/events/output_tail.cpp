#include "core/events/output_tail.h"

#include <algorithm>

namespace gclab {

OutputTail OutputTail::after(std::uint64_t dropped) {
    OutputTail tail;
    tail.dropped_ = dropped;
    return tail;
}

void OutputTail::append(std::string_view text) {
    text_ += text;
    if (text_.size() <= 2 * budget_)
        return;
    const std::size_t before = text_.size();
    std::string{lastBytes(text_, budget_)}.swap(text_);
    dropped_ += before - text_.size();
}

std::string_view OutputTail::since(std::uint64_t position) const {
    return text().substr(std::clamp(position, dropped_, written()) - dropped_);
}

std::string_view lastBytes(std::string_view text, std::size_t count) {
    const auto continuesCharacter = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
    };
    text.remove_prefix(text.size() - std::min(count, text.size()));
    while (!text.empty() && continuesCharacter(text.front()))
        text.remove_prefix(1);
    return text;
}

}  // namespace gclab
