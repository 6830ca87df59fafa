#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace gclab::language {

/// Owns objects of any type, which never move. Trees point into it, so freeing a deep one takes no stack.
class Arena {
public:
    template <typename T>
    T& add(T value) {
        auto owned = std::make_shared<T>(std::move(value));
        T& object = *owned;
        objects_.push_back(std::move(owned));
        return object;
    }

private:
    std::vector<std::shared_ptr<void>> objects_;
};

}  // namespace gclab::language
