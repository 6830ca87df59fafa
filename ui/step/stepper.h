#pragma once

#include <QTimer>
#include <QVariantAnimation>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/replay/lockstep.h"
#include "ui/scenes/scene.h"

namespace gclab::ui {

/// Where the Step page stands in a recorded run, what is selected, and how it moves on. It has no widgets.
/// While it has no run, it ignores what it is told.
class Stepper {
public:
    using Position = Lockstep::Position;

    Stepper();

    void load(Lockstep run, Position position);
    void clear();

    /// Null if there is none.
    const Lockstep* run() const { return run_ ? &*run_ : nullptr; }
    std::size_t sideCount() const { return scenes_.size(); }
    Position position() const { return position_; }
    bool atEnd() const { return run_ && position_ + 1 == run_->size(); }
    const StepScene& scene(std::size_t side) const { return *scenes_.at(side); }
    const Step& step(std::size_t side) const;
    /// The step of the side that has got furthest through the program.
    const Step& leadingStep() const;

    /// These stop any playing.
    void goTo(Position position);
    void move(Stride stride, Direction direction);
    /// Returns whether any statement of the record is on that line.
    bool runToLine(std::uint32_t file, std::uint32_t line);

    /// From the start, if it is at the end.
    void togglePlaying();
    /// Plays forwards, in a few seconds however far it is. Unless it is stopped, it then calls `arrived`.
    void playTo(Position destination, std::function<void()> arrived);
    bool playing() const { return beat_.isActive(); }
    /// Whether `playTo` is under way.
    bool travelling() const { return playing() && arrived_; }
    /// Goes straight to where it is playing to.
    void skip() { advanceTo(destination_); }
    /// In steps a second.
    double speed() const { return speed_; }
    void setSpeed(double speed);

    ObjectId selected() const { return selected_; }
    /// The side whose variables, output and card are shown.
    std::size_t chosenSide() const { return chosenSide_ < sideCount() ? chosenSide_ : 0; }
    void select(ObjectId object) { select(object, chosenSide_); }
    void select(ObjectId object, std::size_t side);
    /// See `StepScene::revealGarbage`.
    void revealGarbage(bool reveals);
    /// Goes round the objects that any side has, by number.
    void selectNeighbour(Direction direction);

    std::function<void()> changed = [] {};
    /// Only the scenes' progress has changed.
    std::function<void()> glided = [] {};

private:
    void show(Position position, int glideMilliseconds);
    void play(Position destination, double leastSpeed, std::function<void()> arrived);
    void setBeat();
    void advanceTo(Position position);
    void setProgress(double progress);

    std::optional<Lockstep> run_;
    std::vector<std::unique_ptr<StepScene>> scenes_;
    Position position_ = 0;
    ObjectId selected_ = ObjectId::None;
    std::size_t chosenSide_ = 0;

    double speed_ = 2;
    double leastSpeed_ = 0;
    Position destination_ = 0;
    Position stepsPerBeat_ = 1;
    std::function<void()> arrived_;
    QTimer beat_;
    QVariantAnimation glide_;
};

}  // namespace gclab::ui
