#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace gclab::ui {

/// Which line of an edited text was which line before. Lines count from 1, and 0 stands for none.
///
/// After Heckel (1978): a line that occurs once in each text is the same line, wherever it has moved, and
/// matches then spread to neighbours that are the same or much alike. It keeps no history, so it is as right
/// after an undo or a reload as after typing.
class LineMap {
public:
    LineMap() = default;
    LineMap(std::string_view before, std::string_view now);

    std::uint32_t lineNow(std::uint32_t before) const { return before < now_.size() ? now_[before] : 0; }
    std::uint32_t lineBefore(std::uint32_t now) const { return now < before_.size() ? before_[now] : 0; }

private:
    using Lines = std::vector<std::string_view>;
    using Likeness = bool (*)(std::string_view, std::string_view);

    void link(std::size_t before, std::size_t now);
    void linkUnique(const Lines& before, const Lines& now);
    void spread(const Lines& before, const Lines& now, Likeness matches);

    /// Each is indexed by a line of the other text.
    std::vector<std::uint32_t> now_;
    std::vector<std::uint32_t> before_;
};

}  // namespace gclab::ui
