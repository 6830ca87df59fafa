#pragma once

#include <QStringList>
#include <QTimer>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/files/logs/open_log.h"
#include "core/files/logs/rotating_paths.h"
#include "ui/errand.h"
#include "ui/playback.h"

namespace gclab::ui {

/// Reads and follows GC logs on another thread, and hands their runs to the Playback. It has no widgets.
class LogSession {
public:
    explicit LogSession(Playback& playback);

    /// Reads the files as one log. What is on show stays until that has succeeded. With `settings`, it then
    /// predicts them.
    void open(const QStringList& paths, std::vector<Assignment> settings = {});
    /// Gives up reading, and forgets any refusal.
    void cancel();
    void forgetRefusal() { refusal_.clear(); }
    /// Once a frame.
    void advance();

    /// The name of what is being read, or else empty.
    const QString& reading() const { return reading_; }
    /// From 0 to 1. None if the length is not known.
    std::optional<double> progress() const;
    /// Why the last files could not be read, or the settings not predicted. Otherwise empty.
    const QString& refusal() const { return refusal_; }

    /// Null unless one of its runs, or a prediction from one, is on show.
    const OpenedLog* log() const;
    std::size_t currentRun() const { return current_; }
    void chooseRun(std::size_t index);
    /// Files of the same rotated set that were not opened.
    QStringList filesLeftOut() const { return log() ? leftOut_ : QStringList{}; }
    void addFilesLeftOut();

    /// Reads the log again, and then whatever is added to it.
    void setFollowing(bool following);
    bool isFollowing() const { return following_ != nullptr && !endsFollowing_; }

    /// Goes up whenever `log` has been read anew.
    std::uint64_t revision() const { return revision_; }
    /// Told of the files of each log that has been opened.
    std::function<void(const QStringList&)> opened = [](const QStringList&) {};

private:
    class Following;
    /// Runs on the other thread, and may throw.
    using Reading = std::function<Errand::Sequel(const LogWatch&)>;

    void start(Reading read);
    void install(OpenedLog log);
    void showUnchosenRun(std::size_t index);
    void poll();
    void takeGrowth(OpenedLog log);
    SavedRun runOnShow() const;

    Playback& playback_;
    QStringList paths_;
    RotatingPaths rotating_;
    QStringList leftOut_;
    std::optional<OpenedLog> log_;
    std::size_t current_ = 0;
    /// The user picked that run, and so vouches for it even if the log is jumbled.
    bool isChosen_ = false;
    std::uint64_t revision_ = 0;
    QString reading_;
    QString refusal_;
    std::vector<Assignment> toPredict_;
    /// Written by the other thread. Negative while it is not known.
    std::atomic<double> progress_ = -1;
    std::shared_ptr<Following> following_;
    bool endsFollowing_ = false;
    QTimer polls_;
    /// The last to be made, so that its thread has ended before anything else goes.
    Errand errand_;
};

}  // namespace gclab::ui
