#include "core/collectors/catalogue.h"

#include <array>

// A line for each collector: the namespace and the name of the function that describes it.
#define GCLAB_COLLECTORS(ENTRY)      \
    ENTRY(sgen, info)                \
    ENTRY(serial, info)              \
    ENTRY(g1, info)                  \
    ENTRY(textbook, noneInfo)        \
    ENTRY(textbook, refcountInfo)    \
    ENTRY(textbook, markSweepInfo)   \
    ENTRY(textbook, markCompactInfo) \
    ENTRY(textbook, semispaceInfo)

#define GCLAB_DECLARE_COLLECTOR(space, function) \
    namespace space {                            \
    CollectorInfo function();                    \
    }
#define GCLAB_DESCRIBE_COLLECTOR(space, function) space::function(),

namespace gclab {

GCLAB_COLLECTORS(GCLAB_DECLARE_COLLECTOR)

std::span<const CollectorInfo> collectors() {
    static const std::array all{GCLAB_COLLECTORS(GCLAB_DESCRIBE_COLLECTOR)};
    return all;
}

}  // namespace gclab
