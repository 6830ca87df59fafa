#include "ui/step/step_session.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "core/files/rehearsal.h"
#include "ui/step/setups.h"

namespace gclab::ui {
namespace {

/// Call it only while an exception is being handled.
StepSession::Problem problemInHand() {
    try {
        throw;
    } catch (const language::CompileError& error) {
        return {error.what(), error.diagnostics()};
    } catch (const std::exception& error) {
        return {error.what()};
    }
}

/// A collection is demanded at a statement's number, which means nothing in another source.
Scenario withDraft(const Scenario& side, const StepSession::Files& draft) {
    const bool isSame = haveSameSource({.files = draft}, side.request.workload);
    return {withSource(side.request, draft), isSame ? side.demands : decltype(side.demands){}};
}

void checkSettingsOf(const SavedMoment& moment) {
    for (const Scenario& side : moment.sides)
        settingsFor(side.request);
}

/// The statement at which the first side's record filled up.
std::optional<std::uint64_t> cutOf(const Lockstep& run) {
    std::optional<std::uint64_t> cut;
    for (std::size_t side = 0; side < run.sideCount(); ++side) {
        const std::uint64_t last = run.side(side)->steps().back().statement;
        if (run.side(side)->ending().isCutShort)
            cut = std::min(last, cut.value_or(last));
    }
    return cut;
}

}  // namespace

StepSession::StepSession() {
    open(classroomRequest(exampleProgram()));
}

void StepSession::open(RunRequest request) {
    lesson_.reset();
    start({{Scenario{std::move(request)}}});
}

void StepSession::open(Lesson lesson) {
    lesson_ = std::make_shared<const Lesson>(std::move(lesson));
    screen_ = 0;
    start({lesson_->sides, {std::nullopt}});
}

void StepSession::open(const SavedMoment& moment) {
    checkSettingsOf(moment);
    takeLessonOf(moment);
    start({moment.sides, {moment.bookmark, ObjectId{moment.selected}}});
}

void StepSession::restore(const SavedMoment& moment) {
    checkSettingsOf(moment);
    takeLessonOf(moment);
    replaceProgram(moment.sides);
    lastRun_.clear();
    record({moment.sides});
}

void StepSession::takeLessonOf(const SavedMoment& moment) {
    lesson_ = moment.lesson
                  ? std::make_shared<const Lesson>(parseLesson(moment.lesson->name, moment.lesson->text))
                  : nullptr;
    screen_ = lesson_ ? std::min<std::size_t>(moment.lesson->screen, lesson_->screens.size() - 1) : 0;
}

void StepSession::replaceProgram(const std::vector<Scenario>& sides) {
    draft_ = lastRun_ = sides.front().request.workload.files;
    past_.clear();
    future_.clear();
    earlierRecords_.clear();
    stepper_.clear();
    sides_ = sides;
    replaced();
}

void StepSession::start(Setup setup) {
    replaceProgram(setup.sides);
    record(std::move(setup));
}

SavedMoment StepSession::moment() const {
    SavedMoment moment{sides_};
    if (lesson_)
        moment.lesson = {lesson_->name, lesson_->text, static_cast<std::uint32_t>(screen_)};
    if (stepper_.run() && !isStale()) {
        moment.bookmark = bookmarkAt(*stepper_.run(), stepper_.position());
        moment.selected = static_cast<std::uint32_t>(stepper_.selected());
        return moment;
    }
    for (Scenario& side : moment.sides) {
        try {
            side = withDraft(side, draft_);
        } catch (const std::runtime_error&) {
            // Its declarations are wrong, and the text must be kept all the same.
            side = {withUnreadSource(side.request, draft_)};
        }
    }
    return moment;
}

void StepSession::edit(std::size_t file, std::string text) {
    draft_.at(file).text = std::move(text);
    if (stepper_.playing())
        stepper_.togglePlaying();
    changed();
}

bool StepSession::isStale() const {
    return !std::ranges::equal(draft_, lastRun_, {}, &language::SourceFile::text,
                               &language::SourceFile::text);
}

void StepSession::run() {
    const bool edited = isStale();
    lastRun_ = draft_;
    std::vector<Scenario> sides = sides_;
    try {
        for (Scenario& side : sides)
            side = withDraft(side, draft_);
    } catch (const std::exception&) {
        recorder_.cancel();
        fail(problemInHand());
        return;
    }
    earlierRecords_.clear();
    if (edited) {
        past_.clear();
        future_.clear();
        stepper_.clear();
    }
    record({std::move(sides)});
    launched();
}

void StepSession::move(Stride stride, Direction direction) {
    if (isStale())
        run();
    else
        stepper_.move(stride, direction);
}

StepSession::Landing StepSession::here() const {
    if (recording() || !stepper_.run())
        return {landing_.bookmark.value_or(Bookmark{}), landing_.selected};
    const bool stayed = stepper_.position() == landedAt_ && landing_.bookmark && stepper_.atEnd();
    return {stayed ? landing_.bookmark : bookmarkAt(*stepper_.run(), stepper_.position()),
            stepper_.selected()};
}

void StepSession::chooseCollector(std::size_t side, const std::string& collector) {
    std::vector<Scenario> sides = sides_;
    sides.at(side).request = withCollector(sides.at(side).request, collector);
    changeTo({std::move(sides), here()});
}

void StepSession::change(std::size_t side, const Assignment& setting) {
    std::vector<Scenario> sides = sides_;
    // Both sides must run the same program.
    const bool ofProgram =
        std::ranges::count(sides.front().request.workload.parameters, setting.key, &ParameterInfo::key) > 0;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        if (index == side || ofProgram)
            sides[index].request = withSetting(sides[index].request, setting);
    }
    changeTo({std::move(sides), here()});
}

void StepSession::addSide(const std::string& collector) {
    Scenario second = sides_.front();
    if (collector != collectorFor(second.request).name)
        second.request = withCollector(second.request, collector);
    changeTo({{sides_.front(), std::move(second)}, here()});
}

void StepSession::removeSide(std::size_t side) {
    if (sides_.size() == 2)
        changeTo({{sides_.at(1 - side)}, here()});
}

bool StepSession::canCollect() const {
    return stepper_.run() != nullptr && !isStale() && stepper_.leadingStep().statement > 0;
}

void StepSession::collectNow(Reach reach) {
    if (!canCollect())
        return;
    const Scenario::Demand demand{stepper_.leadingStep().statement, reach};
    std::vector<Scenario> sides = sides_;
    Landing landing = here();
    if (std::ranges::count(sides.front().demands, demand.statement, &Scenario::Demand::statement) == 0)
        landing.bookmark = {demand.statement, 1};
    for (Scenario& side : sides)
        side.demands.insert(
            std::ranges::upper_bound(side.demands, demand.statement, {}, &Scenario::Demand::statement),
            demand);
    changeTo({std::move(sides), landing});
}

void StepSession::changeTo(Setup setup) {
    if (drag_ != Drag::Moved)
        past_.push_back({sides_, here()});
    if (drag_ == Drag::Begun)
        drag_ = Drag::Moved;
    future_.clear();
    record(std::move(setup));
}

void StepSession::travel(std::vector<Setup>& from, std::vector<Setup>& to) {
    if (from.empty())
        return;
    to.push_back({sides_, here()});
    Setup setup = std::move(from.back());
    from.pop_back();
    record(std::move(setup));
}

bool StepSession::isCutShort() const {
    return stepper_.run() != nullptr && cutOf(*stepper_.run());
}

void StepSession::recordLater() {
    if (!isCutShort() || recording())
        return;
    earlierRecords_.push_back(sides_.front().firstStatement);
    // One statement may fill a record by itself.
    const std::uint64_t first = std::max(*cutOf(*stepper_.run()), earlierRecords_.back() + 1);
    recordFrom(first, {first});
}

void StepSession::recordEarlier() {
    const std::uint64_t first = sides_.front().firstStatement;
    std::erase_if(earlierRecords_, [&](std::uint64_t earlier) { return earlier >= first; });
    if (earlierRecords_.empty())
        recordFrom(0, {});
    else
        recordFrom(earlierRecords_.back(), {first - 1});
}

void StepSession::recordFrom(std::uint64_t statement, Bookmark bookmark) {
    std::vector<Scenario> sides = sides_;
    for (Scenario& side : sides)
        side.firstStatement = statement;
    record({std::move(sides), {bookmark, here().selected}});
}

void StepSession::record(Setup setup) {
    sides_ = std::move(setup.sides);
    landing_ = setup.landing;
    cues_.clear();
    problem_.reset();
    if (hasNeverRun()) {  // A change of settings must not set off restored source.
        recorder_.cancel();
        changed();
        return;
    }
    lastRun_ = sides_.front().request.workload.files;
    const bool ofLesson = lesson_ && std::ranges::equal(sides_, lesson_->sides, isSameScenario);
    recorder_.start([this, sides = sides_,
                     lesson = ofLesson ? lesson_ : nullptr](const std::stop_token& stop) -> Errand::Sequel {
        try {
            const Lockstep run = lockstepOf(sides, stop);
            const bool wanted = lesson && !stop.stop_requested();
            return
                [this, run, cues = wanted ? cuesOf(*lesson, run) : std::vector<Cue>{}] { arrive(run, cues); };
        } catch (const std::exception&) {
            return [this, problem = problemInHand()] { fail(problem); };
        }
    });
    changed();
}

void StepSession::arrive(Lockstep run, std::vector<Cue> cues) {
    // Under other settings the record may fill up sooner.
    if (const auto cut = cutOf(run); cut && landing_.bookmark && landing_.bookmark->statement > *cut &&
                                     landing_.bookmark->statement > sides_.front().firstStatement) {
        recordFrom(landing_.bookmark->statement, *landing_.bookmark);
        return;
    }
    cues_ = lesson_ ? std::move(cues) : std::vector<Cue>{};
    const bool atScreen = !landing_.bookmark && !cues_.empty();
    landedAt_ =
        atScreen ? cues_.at(screen_).position : positionAt(run, landing_.bookmark.value_or(Bookmark{}));
    stepper_.load(std::move(run), landedAt_);
    const bool present = stepper_.scene(0).moment().find(landing_.selected) != nullptr ||
                         stepper_.scene(stepper_.sideCount() - 1).moment().find(landing_.selected) != nullptr;
    changed();
    if (atScreen || present)
        stepper_.select(atScreen ? cues_[screen_].selected : landing_.selected);
}

void StepSession::fail(Problem problem) {
    problem_ = std::move(problem);
    cues_.clear();
    stepper_.clear();
    changed();
}

bool StepSession::isAtScreen() const {
    return !cues_.empty() && !isStale() && cues_[screen_].position == stepper_.position();
}

Answers StepSession::answers() const {
    return isAtScreen() && lesson_->screens[screen_].asks ? Answers::Withheld : Answers::Given;
}

void StepSession::showScreen(std::size_t screen) {
    if (!lesson_)
        return;
    screen_ = std::min(screen, lesson_->screens.size() - 1);
    if (cues_.empty() || isStale()) {
        start({lesson_->sides, {std::nullopt}});
        return;
    }
    stepper_.goTo(cues_[screen_].position);
    stepper_.select(cues_[screen_].selected);
}

void StepSession::advanceLesson() {
    // An impatient press must not start the recording again.
    if (recording())
        return;
    if (cues_.empty() || isStale()) {
        showScreen(screen_);
    } else if (stepper_.travelling()) {
        stepper_.skip();
    } else if (const std::size_t next = screen_ + 1; next < cues_.size()) {
        if (stepper_.position() < cues_[screen_].position)
            stepper_.goTo(cues_[screen_].position);
        stepper_.playTo(cues_[next].position, [this, next] {
            screen_ = next;
            if (next < cues_.size())
                stepper_.select(cues_[next].selected);
        });
    }
}

void StepSession::closeLesson() {
    lesson_.reset();
    cues_.clear();
    changed();
}

}  // namespace gclab::ui
