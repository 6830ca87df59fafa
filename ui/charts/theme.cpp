#include "ui/charts/theme.h"

#include <cmath>

namespace gclab::ui {

Theme Theme::light() {
    return {.chrome = 0xF3F4F7,
            .surface = 0xFFFFFF,
            .border = 0xD8DCE3,
            .grid = 0xEBEDF1,
            .text = 0x1B2028,
            .muted = 0x5D6675,
            .accent = 0x0B6BCB,
            .better = 0x0072B2,
            .worse = 0xBF4500,
            .pinned = 0xE69F00,
            .cemented = 0x2B303A,
            .remembered = 0xC4699C,
            .spaces = {0x56B4E9, 0x1F5FA8, 0x009E73, 0x8E7CC3},
            .phases = {0x9AA3B2, 0xE69F00, 0x4B3F9E, 0xC4699C, 0x44AA99, 0x88CCEE, 0x999933, 0x882255,
                       0x117733, 0xDDCC77, 0xD55E00, 0x555555}};
}

Theme Theme::dark() {
    return {.chrome = 0x1D2129,
            .surface = 0x14171D,
            .border = 0x313743,
            .grid = 0x232832,
            .text = 0xE6E9EF,
            .muted = 0x98A1B1,
            .accent = 0x4C9FF0,
            .better = 0x6BC1F0,
            .worse = 0xFF9357,
            .pinned = 0xF0B030,
            .cemented = 0xF2F4F8,
            .remembered = 0xD685B2,
            .spaces = {0x6BC1F0, 0x3574C4, 0x1FB389, 0xA594D9},
            .phases = {0x778092, 0xF0B030, 0x8578E0, 0xD685B2, 0x4FBBA9, 0xA5DBF5, 0xB3B347, 0xB5446E,
                       0x3C9A56, 0xE8DA90, 0xE8752A, 0xC8C8C8}};
}

QColor Theme::tint(const QColor& colour, double strength) const {
    const auto mix = [strength](int behind, int ahead) {
        return static_cast<int>(std::lround(behind + (ahead - behind) * strength));
    };
    return {mix(surface.red(), colour.red()), mix(surface.green(), colour.green()),
            mix(surface.blue(), colour.blue())};
}

}  // namespace gclab::ui
