#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gclab {

/// The end of what a program has printed: between one and two budgets of it, cut between characters.
class OutputTail {
public:
    static constexpr std::size_t defaultBudget = std::size_t{256} << 10;

    OutputTail() = default;
    explicit OutputTail(std::size_t budget) : budget_{budget} {}
    /// One that has already dropped so many bytes.
    static OutputTail after(std::uint64_t dropped);

    void append(std::string_view text);

    /// Bytes printed so far, kept or not. A view remembers this, and later asks what came `since`.
    std::uint64_t written() const { return dropped_ + text_.size(); }
    /// What is kept of the output from byte `position` on.
    std::string_view since(std::uint64_t position) const;
    std::string_view text() const { return text_; }

private:
    std::size_t budget_ = defaultBudget;
    std::uint64_t dropped_ = 0;
    std::string text_;
};

/// The last `count` bytes of UTF-8 text, or fewer if that would split a character.
std::string_view lastBytes(std::string_view text, std::size_t count);

}  // namespace gclab
