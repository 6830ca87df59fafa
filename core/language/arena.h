#pragma once

#include <memory>
#include <memory_resource>
#include <utility>
#include <vector>

namespace gclab::language {

/// Owns objects of any type, which never move. Trees point into it, so freeing a deep one takes no stack.
class Arena {
public:
    template <typename T>
    T& add(T value) {
        auto owned = std::allocate_shared<T>(std::pmr::polymorphic_allocator<T>(&memory_), std::move(value));
        T& object = *owned;
        objects_.push_back(std::move(owned));
        return object;
    }

private:
    std::pmr::monotonic_buffer_resource memory_;
    std::vector<std::shared_ptr<void>> objects_;
};

}  // namespace gclab::language
