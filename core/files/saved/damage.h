#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace gclab::saved {

/// What is wrong inside a saved file, as a clause: "its pauses are out of order".
struct Damage : std::runtime_error {
    using runtime_error::runtime_error;
};

inline void require(bool holds, std::string_view otherwise) {
    if (!holds)
        throw Damage{std::string{otherwise}};
}

}  // namespace gclab::saved
