#include "ui/errand.h"

#include <utility>

namespace gclab::ui {

void Errand::start(Job job) {
    cancel();
    stop_ = {};
    busy_ = true;
    pool_.start([this, job = std::move(job), stop = stop_.get_token()] {
        auto finish = [this, stop, sequel = job(stop)] {
            if (stop.stop_requested())
                return;
            busy_ = false;
            sequel();
        };
        QMetaObject::invokeMethod(&receiver_, std::move(finish), Qt::QueuedConnection);
    });
}

void Errand::cancel() {
    stop_.request_stop();
    pool_.clear();
    busy_ = false;
}

}  // namespace gclab::ui
