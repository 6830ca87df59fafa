#include "ui/errand.h"

#include <QCoreApplication>
#include <utility>

namespace gclab::ui {

void Errand::start(Job job) {
    cancel();
    busy_ = true;
    const std::scoped_lock lock{mutex_};
    stop_ = {};
    waiting_ = std::move(job);
    wake_.notify_one();
}

void Errand::cancel() {
    busy_ = false;
    const std::scoped_lock lock{mutex_};
    stop_.request_stop();
    waiting_ = nullptr;
    arrived_ = nullptr;
}

void Errand::work(const std::stop_token& end) {
    std::unique_lock lock{mutex_};
    while (wake_.wait(lock, end, [this] { return waiting_ != nullptr; })) {
        const Job job = std::exchange(waiting_, nullptr);
        const std::stop_token stop = stop_.get_token();
        lock.unlock();
        Sequel sequel = job(stop);
        lock.lock();
        if (!stop.stop_requested()) {
            arrived_ = std::move(sequel);
            QCoreApplication::postEvent(this, new QEvent{QEvent::User});
        }
    }
}

void Errand::customEvent(QEvent* /*event*/) {
    std::unique_lock lock{mutex_};
    const Sequel sequel = std::exchange(arrived_, nullptr);
    lock.unlock();
    if (sequel) {
        busy_ = false;
        sequel();
    }
}

}  // namespace gclab::ui
