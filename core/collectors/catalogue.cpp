#include "core/collectors/catalogue.h"

#include <array>

#include "core/collectors/g1/g1.h"
#include "core/collectors/serial/serial.h"
#include "core/collectors/sgen/sgen.h"
#include "core/collectors/textbook/textbook.h"

namespace gclab {

std::span<const CollectorInfo> collectors() {
    static const std::array all{sgen::info(),
                                serial::info(),
                                g1::info(),
                                textbook::noneInfo(),
                                textbook::refcountInfo(),
                                textbook::markSweepInfo(),
                                textbook::markCompactInfo(),
                                textbook::semispaceInfo()};
    return all;
}

}  // namespace gclab
