#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/settings/units.h"

namespace gclab {

/// "1 object", "1,250 objects".
inline std::string counted(std::uint64_t count, std::string_view noun) {
    return formatCount(count) + ' ' + std::string{noun} + (count == 1 ? "" : "s");
}

}  // namespace gclab
