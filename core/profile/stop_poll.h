#pragma once

#include <stop_token>
#include <utility>

#include "core/heap/heap.h"

namespace gclab::profile {

/// Lets a long loop be stopped as a long collection is. It is cheap enough to call for every object.
class StopPoll {
public:
    explicit StopPoll(std::stop_token stop = {}) : stop_{std::move(stop)} {}

    void operator()() const {
        if (stop_.stop_requested())
            throw CollectionCancelled{};
    }

private:
    std::stop_token stop_;
};

}  // namespace gclab::profile
