#include "core/profile/small_nursery.h"

#include <bit>
#include <cstdint>
#include <string>

namespace gclab::profile {

std::optional<Assignment> nurseryToFillOften(const RunRequest& request, Bytes allocated) {
    constexpr std::uint64_t fillings = 8;
    const std::string key = "young";
    if (!collectorFor(request).traits.generational)
        return std::nullopt;
    const Settings now = settingsFor(request);
    // Each collector has its own least size, and `sgen` takes only powers of two.
    for (Bytes size{std::bit_floor(allocated.count() / fillings)}; size >= 512_B && size * 2 <= allocated;
         size = size * 2) {
        const Assignment smaller{key, formatBytes(size)};
        if (now.value(key) > 0 && size.count() >= static_cast<std::uint64_t>(now.value(key)))
            break;
        if (allows(request, smaller))
            return smaller;
    }
    return std::nullopt;
}

}  // namespace gclab::profile
