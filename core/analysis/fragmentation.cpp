#include "core/analysis/fragmentation.h"

namespace gclab {

double Fragmentation::share() const {
    return wasted == 0_B ? 0
                         : static_cast<double>(wasted.count()) / static_cast<double>((wasted + used).count());
}

}  // namespace gclab
