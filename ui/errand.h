#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <stop_token>

namespace gclab::ui {

/// One job at a time, on another thread. Only the destructor waits for it.
class Errand {
public:
    /// What to do with the result, on the window's thread.
    using Sequel = std::function<void()>;
    /// It must not throw.
    using Job = std::function<Sequel(const std::stop_token&)>;

    Errand() { pool_.setMaxThreadCount(1); }
    ~Errand() { cancel(); }

    /// Takes the place of any earlier job, whose sequel is then never called.
    void start(Job job);
    void cancel();
    bool busy() const { return busy_; }

private:
    std::stop_source stop_;
    bool busy_ = false;
    /// Sequels that are still on their way go with it.
    QObject receiver_;
    QThreadPool pool_;
};

}  // namespace gclab::ui
