#include "core/analysis/allocated.h"

namespace gclab {

Allocated totalAllocated(const Snapshot& snapshot) {
    Allocated total;
    for (const Allocated& type : snapshot.allocatedByType) {
        total.objects += type.objects;
        total.bytes += type.bytes;
    }
    return total;
}

}  // namespace gclab
