#include <fmt/core.h>

#include "core/files/lesson.h"
#include "core/replay/facts.h"
#include "core/settings/spelling.h"

namespace gclab {
namespace {

/// "colour of Node 2 is grey", which "right:" before it makes a claim about the second side.
struct LessonClaim {
    std::size_t side = 0;
    std::string fact;
    Observation observe;
    std::string value;
};

LessonClaim claimIn(std::string_view text, const Lockstep& run) {
    constexpr std::string_view right = "right: ";
    constexpr std::string_view is = " is ";
    const std::size_t side = text.starts_with(right) ? 1 : 0;
    if (side >= run.sideCount())
        throw UnknownFact{"there is no right side, because the lesson has no second block of settings"};
    text.remove_prefix(side * right.size());
    const std::size_t split = text.find(is);
    if (split == std::string_view::npos)
        throw UnknownFact{fmt::format("expected 'FACT is VALUE', found {}", quoteTyped(text))};
    const std::string fact{text.substr(0, split)};
    return {side, fact, observationOf(*run.side(side), fact), std::string{text.substr(split + is.size())}};
}

class CueFinder {
public:
    CueFinder(const Lesson& lesson, const Lockstep& run) : lesson_{lesson}, run_{run} {}

    Cue next(const Lesson::Screen& screen) {
        try {
            for (const Lesson::Line& move : screen.moves)
                moveUntil(claimIn(read(move), run_));
            for (const Lesson::Line& claim : screen.claims)
                check(claimIn(read(claim), run_));
            return {position_,
                    screen.selection ? objectNamed(*run_.side(0), read(*screen.selection)) : ObjectId::None};
        } catch (const UnknownFact& error) {
            fail(error.what());
        }
    }

private:
    std::string_view read(const Lesson::Line& line) {
        line_ = line.number;
        return line.text;
    }

    std::string observed(const LessonClaim& claim) const {
        return claim.observe(run_.stepAt(position_, claim.side));
    }

    void moveUntil(const LessonClaim& claim) {
        do {
            if (++position_ >= run_.size())
                fail(fmt::format("the run ends before {} is {}", claim.fact, quoteTyped(claim.value)));
        } while (!run_.moved(position_, claim.side) || observed(claim) != claim.value);
    }

    void check(const LessonClaim& claim) const {
        if (const std::string found = observed(claim); found != claim.value)
            fail(fmt::format("here {} is '{}', not {}", claim.fact, found, quoteTyped(claim.value)));
    }

    [[noreturn]] void fail(const std::string& message) const {
        throw lessonError(lesson_.name, line_, message);
    }

    const Lesson& lesson_;
    const Lockstep& run_;
    Lockstep::Position position_ = 0;
    std::size_t line_ = 1;
};

}  // namespace

std::vector<Cue> cuesOf(const Lesson& lesson, const Lockstep& run) {
    CueFinder finder{lesson, run};
    std::vector<Cue> cues;
    cues.reserve(lesson.screens.size());
    for (const Lesson::Screen& screen : lesson.screens)
        cues.push_back(finder.next(screen));
    return cues;
}

}  // namespace gclab
