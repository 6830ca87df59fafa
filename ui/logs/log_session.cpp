#include "ui/logs/log_session.h"

#include <QFileInfo>
#include <algorithm>
#include <chrono>
#include <exception>
#include <string>
#include <utility>

#include "core/files/logs/log_follower.h"
#include "core/files/logs/log_paths.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

constexpr std::chrono::milliseconds pollInterval{250};

std::vector<std::string> plainPathsOf(const QStringList& paths) {
    std::vector<std::string> plain;
    for (const QString& path : paths)
        plain.push_back(path.toStdString());
    return plain;
}

/// The other files of the rotated set that the first of `paths` belongs to.
QStringList rotatedFilesBeside(const QStringList& paths) {
    const auto unpacked = [](const QString& path) {
        const QString whole = QFileInfo{path}.absoluteFilePath();
        return whole.endsWith(".gz") ? whole.chopped(3) : whole;
    };
    QStringList others;
    for (const std::string& file : rotatedSetOf(paths.front().toStdString())) {
        if (std::ranges::count(paths, unpacked(textOf(file)), unpacked) == 0)
            others << textOf(file);
    }
    return others;
}

}  // namespace

/// A follower, and the timelines that it fills. Only the reading thread touches it.
class LogSession::Following {
public:
    explicit Following(std::vector<std::string> paths)
        : follower_{std::move(paths), [this]() -> Listener& { return startRun(); }} {}

    /// None if nothing is new.
    std::optional<OpenedLog> poll(const LogWatch& watch, bool last) {
        const bool grew = follower_.poll(watch);
        ended_ = last || !follower_.canGrow();
        if (watch.stop.stop_requested() || !(grew || ended_))
            return std::nullopt;
        if (ended_)
            follower_.finish();
        OpenedLog log{.account = follower_.account(),
                      .files = follower_.files(),
                      .notes = follower_.notes(),
                      .isJumbled = follower_.isJumbled()};
        for (std::size_t run = 0; run < timelines_.size(); ++run) {
            const std::shared_ptr<Timeline>& timeline = timelines_[run];
            log.runs.push_back(
                {firstFiles_[run], timeline->ending() ? timeline : std::make_shared<Timeline>(*timeline)});
        }
        nameRuns(log.runs);
        return log;
    }

    bool hasEnded() const { return ended_; }

private:
    Listener& startRun() {
        firstFiles_.push_back(follower_.files().back());
        return *timelines_.emplace_back(std::make_shared<Timeline>());
    }

    std::vector<std::string> firstFiles_;
    std::vector<std::shared_ptr<Timeline>> timelines_;
    bool ended_ = false;
    LogFollower follower_;
};

LogSession::LogSession(Playback& playback) : playback_{playback} {
    polls_.setInterval(pollInterval);
    polls_.setSingleShot(true);
    polls_.callOnTimeout([this] { poll(); });
}

void LogSession::open(const QStringList& paths, std::vector<Assignment> settings) {
    cancel();
    reading_ = textOf(logTitleOf(plainPathsOf(paths)));
    if (playback_.running())
        playback_.togglePlaying();
    start([this, paths, settings = std::move(settings)](const LogWatch& watch) -> Errand::Sequel {
        const RotatingPaths rotating{plainPathsOf(paths)};
        return [this, paths, settings, rotating, log = openLog(plainPathsOf(paths), watch),
                leftOut = rotatedFilesBeside(paths)] {
            paths_ = paths;
            rotating_ = rotating;
            leftOut_ = leftOut;
            toPredict_ = settings;
            install(log.value());  // A read that was stopped has no sequel.
            opened(paths);
        };
    });
}

void LogSession::addFilesLeftOut() {
    QStringList paths;
    for (const std::string& path : rotating_.now())
        paths << textOf(path);
    open(paths + rotatedFilesBeside(paths));
}

void LogSession::start(Reading read) {
    progress_ = -1;
    errand_.start([this, read = std::move(read)](const std::stop_token& stop) -> Errand::Sequel {
        const auto note = [this](const LogProgress& now) {
            progress_ = now.bytesInAll == 0
                            ? -1
                            : static_cast<double>(now.bytesDone) / static_cast<double>(now.bytesInAll);
        };
        try {
            return read({.onProgress = note, .stop = stop});
        } catch (const std::exception& error) {
            return [this, why = textOf(error.what())] {
                cancel();
                refusal_ = why;
            };
        }
    });
}

void LogSession::cancel() {
    errand_.cancel();
    polls_.stop();
    following_.reset();
    reading_.clear();
    refusal_.clear();
    toPredict_.clear();
}

void LogSession::install(OpenedLog log) {
    reading_.clear();
    log_ = std::move(log);
    ++revision_;
    // The newest run is the one that is wanted, unless it has hardly begun.
    std::size_t newest = log_->runs.size() - 1;
    while (newest > 0 && log_->runs[newest].timeline->pauses().count() == 0)
        --newest;
    showUnchosenRun(newest);
}

SavedRun LogSession::runOnShow() const {
    SavedRun run = log_->savedRun(current_);
    run.isScrap = run.isScrap && !isChosen_;
    return run;
}

void LogSession::chooseRun(std::size_t index) {
    current_ = index;
    isChosen_ = true;
    playback_.showLog(runOnShow());
}

void LogSession::showUnchosenRun(std::size_t index) {
    current_ = index;
    isChosen_ = false;
    playback_.showLog(runOnShow());
}

const OpenedLog* LogSession::log() const {
    const SavedRun* onShow = playback_.whatIf().log();
    return log_ && onShow && onShow->timeline == log_->runs[current_].timeline ? &*log_ : nullptr;
}

std::optional<double> LogSession::progress() const {
    const double share = progress_;
    return share < 0 ? std::nullopt : std::optional{share};
}

void LogSession::advance() {
    if (following_ && !log())
        cancel();
    const WhatIf& whatIf = playback_.whatIf();
    if (toPredict_.empty() || (log() && !whatIf.model() && !whatIf.refusal()))
        return;
    const std::vector<Assignment> settings = std::exchange(toPredict_, {});
    try {
        if (log() && whatIf.model())
            playback_.adopt({.workload = playback_.request().workload, .settings = settings});
    } catch (const SettingError& error) {
        refusal_ = textOf(error.what());
    }
}

void LogSession::setFollowing(bool following) {
    if (following == isFollowing() || !log())
        return;
    endsFollowing_ = !following;
    if (following) {
        cancel();
        reading_ = textOf(logTitleOf(plainPathsOf(paths_)));
        following_ = std::make_shared<Following>(rotating_.now());
        poll();
    }
}

void LogSession::poll() {
    start([this, following = following_, last = endsFollowing_](const LogWatch& watch) -> Errand::Sequel {
        const std::optional<OpenedLog> grown = following->poll(watch, last);
        return [this, grown, last, ended = following->hasEnded()] {
            reading_.clear();
            if (grown && !grown->runs.empty() && log())
                takeGrowth(*grown);
            if (!ended) {
                polls_.start();
                return;
            }
            following_.reset();
            if (!last)
                refusal_ =
                    "This log is compressed, or came through a pipe, so nothing more can be added to it.";
        };
    });
}

void LogSession::takeGrowth(OpenedLog log) {
    const bool onNewest = current_ + 1 == log_->runs.size();
    const bool restarted = log.runs.size() != log_->runs.size();
    log_ = std::move(log);
    ++revision_;
    if ((restarted && onNewest) || current_ >= log_->runs.size())
        showUnchosenRun(log_->runs.size() - 1);
    else
        playback_.extendLog(runOnShow());
}

}  // namespace gclab::ui
