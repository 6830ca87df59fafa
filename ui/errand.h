#pragma once

#include <QObject>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace gclab::ui {

/// One job at a time, on another thread. Only the destructor waits for it.
class Errand : private QObject {
public:
    /// What to do with the result, on the window's thread.
    using Sequel = std::function<void()>;
    /// It must not throw.
    using Job = std::function<Sequel(const std::stop_token&)>;

    ~Errand() override { cancel(); }

    /// Takes the place of any earlier job, whose sequel is then never called.
    void start(Job job);
    void cancel();
    bool busy() const { return busy_; }

private:
    void work(const std::stop_token& end);
    void customEvent(QEvent* event) override;

    bool busy_ = false;

    /// Guards the next three. Nothing goes through Qt's queues, whose locks the thread sanitizer cannot see.
    std::mutex mutex_;
    std::stop_source stop_;
    Job waiting_;
    Sequel arrived_;

    std::condition_variable_any wake_;
    std::jthread thread_{[this](const std::stop_token& end) { work(end); }};
};

}  // namespace gclab::ui
