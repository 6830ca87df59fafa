#include "ui/step/stepper.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace gclab::ui {
namespace {

constexpr int longestGlideMilliseconds = 400;
constexpr double mostBeatsPerSecond = 60;
constexpr double longestTravelSeconds = 8;

}  // namespace

Stepper::Stepper() {
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    QObject::connect(&glide_, &QVariantAnimation::valueChanged, [this](const QVariant& progress) {
        if (glide_.state() == QAbstractAnimation::Running)
            setProgress(progress.toDouble());
    });
    QObject::connect(&beat_, &QTimer::timeout,
                     [this] { advanceTo(std::min(position_ + stepsPerBeat_, destination_)); });
}

void Stepper::load(Lockstep run, Position position) {
    beat_.stop();
    run_ = std::move(run);
    scenes_.clear();
    for (std::size_t side = 0; side < run_->sideCount(); ++side)
        scenes_.push_back(std::make_unique<StepScene>(run_->side(side)));
    selected_ = ObjectId::None;
    show(position, 0);
}

void Stepper::clear() {
    beat_.stop();
    run_.reset();
    scenes_.clear();
    position_ = 0;
    selected_ = ObjectId::None;
}

const Step& Stepper::step(std::size_t side) const {
    return run_->side(side)->steps()[run_->stepAt(position_, side)];
}

const Step& Stepper::leadingStep() const {
    const Step& last = step(sideCount() - 1);
    return step(0).action == Action::Ended || last.statement > step(0).statement ? last : step(0);
}

void Stepper::show(Position position, int glideMilliseconds) {
    position_ = std::min(position, run_->size() - 1);
    for (std::size_t side = 0; side < sideCount(); ++side)
        scenes_[side]->goTo(run_->stepAt(position_, side));
    glide_.stop();
    setProgress(glideMilliseconds > 0 ? 0 : 1);
    if (glideMilliseconds > 0) {
        glide_.setDuration(glideMilliseconds);
        glide_.start();
    }
}

void Stepper::setProgress(double progress) {
    for (const std::unique_ptr<StepScene>& scene : scenes_)
        scene->setProgress(progress);
    glided();
}

void Stepper::goTo(Position position) {
    if (!run_)
        return;
    beat_.stop();
    if (position != position_)
        show(position, longestGlideMilliseconds);
    changed();
}

void Stepper::move(Stride stride, Direction direction) {
    if (run_)
        goTo(run_->after(position_, stride, direction));
}

bool Stepper::runToLine(std::uint32_t file, std::uint32_t line) {
    const std::optional<Position> next = run_ ? run_->nextOnLine(position_, file, line) : std::nullopt;
    if (next)
        goTo(*next);
    return next.has_value();
}

void Stepper::togglePlaying() {
    if (playing()) {
        goTo(position_);
    } else if (run_) {
        if (atEnd())
            show(0, 0);
        play(run_->size() - 1, 0, {});
    }
}

void Stepper::playTo(Position destination, std::function<void()> arrived) {
    if (run_ && destination > position_) {
        play(destination, static_cast<double>(destination - position_) / longestTravelSeconds,
             std::move(arrived));
    } else {
        goTo(destination);
        arrived();
    }
}

void Stepper::play(Position destination, double leastSpeed, std::function<void()> arrived) {
    destination_ = destination;
    leastSpeed_ = leastSpeed;
    arrived_ = std::move(arrived);
    setBeat();
    beat_.start();
    advanceTo(std::min(position_ + 1, destination_));
}

void Stepper::setSpeed(double speed) {
    speed_ = speed;
    setBeat();
    changed();
}

void Stepper::setBeat() {
    const double speed = std::max(speed_, leastSpeed_);
    const double steps = std::ceil(speed / mostBeatsPerSecond);
    stepsPerBeat_ = static_cast<Position>(steps);
    beat_.setInterval(qRound(1000 * steps / speed));
}

void Stepper::advanceTo(Position position) {
    // A glide of under a few frames would only flicker.
    const int glide = std::min(longestGlideMilliseconds, beat_.interval() * 4 / 5);
    show(position, glide < 50 ? 0 : glide);
    if (position_ == destination_) {
        beat_.stop();
        if (const std::function<void()> arrived = std::exchange(arrived_, {}))
            arrived();
    }
    changed();
}

void Stepper::select(ObjectId object, std::size_t side) {
    selected_ = object;
    chosenSide_ = side;
    for (const std::unique_ptr<StepScene>& scene : scenes_)
        scene->select(object);
    changed();
}

void Stepper::revealGarbage(bool reveals) {
    for (const std::unique_ptr<StepScene>& scene : scenes_)
        scene->revealGarbage(reveals);
}

void Stepper::selectNeighbour(Direction direction) {
    std::set<ObjectId> objects;
    for (const std::unique_ptr<StepScene>& scene : scenes_) {
        for (const ObjectState& object : scene->moment().objects)
            objects.insert(object.id);
    }
    if (objects.empty())
        return;
    if (direction == Direction::Forwards) {
        const auto next = objects.upper_bound(selected_);
        select(next == objects.end() ? *objects.begin() : *next);
    } else {
        const auto next = objects.lower_bound(selected_);
        select(*std::prev(next == objects.begin() ? objects.end() : next));
    }
}

}  // namespace gclab::ui
