#include "ui/charts/theme.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>
#include <utility>

namespace gclab::ui {
namespace {

/// Where in a palette each well-known name has its colour.
using PalettePlaces = std::map<std::string_view, std::size_t>;

const PalettePlaces spacePlaces{{"nursery", 0}, {"eden", 0},      {"old", 1},
                                {"large", 2},   {"humongous", 2}, {"survivor", 3}};
const PalettePlaces phasePlaces{
    {"stop", 0},        {"pin", 1},     {"cards", 2},  {"roots", 3},  {"copy", 4},    {"mark", 5},
    {"sweep", 6},       {"regions", 6}, {"adjust", 7}, {"slide", 8},  {"compact", 8}, {"plan", 9},
    {"references", 10}, {"scan", 4},    {"counts", 5}, {"cycles", 7}, {"free", 6},    {"prepare", 1},
    {"finish", 6},      {"other", 0},   {"pause", 12}};

/// Any other name gets the first colour that is left.
template <std::size_t size>
std::array<QColor, size> coloursByName(const std::vector<Term>& terms,
                                       const std::array<QColor, size>& palette, const PalettePlaces& places) {
    std::array<QColor, size> colours;
    std::array<bool, size> taken{};
    for (std::size_t term = 0; term < terms.size(); ++term) {
        const auto place = places.find(terms[term].name);
        if (place != places.end() && !std::exchange(taken[place->second], true))
            colours[term] = palette[place->second];
    }
    for (QColor& colour : colours) {
        if (colour.isValid())
            continue;
        const auto place = std::ranges::find(taken, false);
        *place = true;
        colour = palette[place - taken.begin()];
    }
    return colours;
}

/// The first `count` run evenly from pale to black, as their legend does.
template <std::size_t size>
std::array<QColor, size> greysFor(std::size_t count) {
    constexpr std::size_t palest = 210;
    std::array<QColor, size> greys;
    for (std::size_t index = 0; index < size; ++index) {
        const auto level =
            static_cast<int>(palest - std::min(palest, palest * index / std::max<std::size_t>(count - 1, 1)));
        greys[index] = {level, level, level};
    }
    return greys;
}

}  // namespace

Fill greyFill(std::size_t part, std::size_t count) {
    constexpr std::size_t mostPlain = 3;
    if (count <= mostPlain)
        return {greysFor<maxPhases>(count)[part]};
    if (part % 2 == 0)
        return {greysFor<maxPhases>((count + 1) / 2)[part / 2]};
    constexpr std::array hatches{Hatch::Rising, Hatch::Falling, Hatch::Crossed};
    const std::array<QColor, 4> grounds{0xE0E0E0, 0x404040, 0xC8C8C8, 0x707070};
    return {grounds[part / 2 % grounds.size()], hatches[part / 2 % hatches.size()]};
}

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
            .pinCost = 0x999933,
            .spaces = {0x56B4E9, 0x1F5FA8, 0x009E73, 0x8E7CC3},
            .phases = {0x9AA3B2, 0xE69F00, 0x4B3F9E, 0xC4699C, 0x44AA99, 0x88CCEE, 0x999933, 0x882255,
                       0x117733, 0xDDCC77, 0xD55E00, 0x555555, 0x0077BB, 0xEE99AA, 0x997700, 0xAA4499},
            .referencePhases = {0xF7C873, 0xEE8434, 0xB5400C, 0x5C2306},
            .series = {0xD55E00, 0x1B2028, 0x009E73, 0xAA4499, 0xE69F00, 0x0072B2}};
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
            .pinCost = 0xB3B347,
            .spaces = {0x6BC1F0, 0x3574C4, 0x1FB389, 0xA594D9},
            .phases = {0x778092, 0xF0B030, 0x8578E0, 0xD685B2, 0x4FBBA9, 0xA5DBF5, 0xB3B347, 0xB5446E,
                       0x3C9A56, 0xE8DA90, 0xE8752A, 0xC8C8C8, 0x3399DD, 0xEE99AA, 0xB08F1F, 0xC266B3},
            .referencePhases = {0xFCE7BA, 0xF7AE5E, 0xE2661E, 0x9A3B16},
            .series = {0xFF9357, 0xF2F4F8, 0x1FB389, 0xD685B2, 0xF0B030, 0x6BC1F0}};
}

Theme Theme::greyscale() {
    return {.chrome = 0xF2F2F2,
            .surface = 0xFFFFFF,
            .border = 0xD0D0D0,
            .grid = 0xE6E6E6,
            .text = Qt::black,
            .muted = 0x555555,
            .accent = 0x303030,
            .better = 0x707070,
            .worse = Qt::black,
            .pinned = 0xA0A0A0,
            .cemented = Qt::black,
            .remembered = 0x606060,
            .pinCost = 0x808080,
            .spaces = {0xBEBEBE, 0x555555, 0x101010, 0x8A8A8A},
            .phases = greysFor<maxPhases>(maxPhases),
            .referencePhases = greysFor<referencePhaseCount>(referencePhaseCount),
            .series = {Qt::black, 0x666666, 0x333333, 0x888888, Qt::black, 0x666666},
            .grey = true};
}

std::array<QColor, maxSpaces> Theme::spaceColours(const CollectorTerms& terms) const {
    return coloursByName(terms.spaces, spaces, spacePlaces);
}

std::array<QColor, maxPhases> Theme::phaseColours(const CollectorTerms& terms) const {
    return coloursByName(terms.phases, phases, phasePlaces);
}

const QColor& Theme::old() const {
    return spaces[spacePlaces.at("old")];
}

const QColor& Theme::survivor() const {
    return spaces[spacePlaces.at("survivor")];
}

const QColor& Theme::taskColour(std::size_t task) const {
    if (grey)
        return task % 2 == 0 ? text : pinned;
    // A collector's first task is its marking.
    return phases[(phasePlaces.at("mark") + task) % maxPhases];
}

QColor Theme::tint(const QColor& colour, double strength) const {
    const auto mix = [strength](int behind, int ahead) {
        return static_cast<int>(std::lround(behind + (ahead - behind) * strength));
    };
    return {mix(surface.red(), colour.red()), mix(surface.green(), colour.green()),
            mix(surface.blue(), colour.blue())};
}

}  // namespace gclab::ui
