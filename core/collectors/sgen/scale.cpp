#include "core/collectors/sgen/scale.h"

#include <array>
#include <span>

#include "core/collectors/parts/miniature.h"

namespace gclab::sgen {
namespace {

constexpr std::array sizeClasses{16_B,   24_B,   32_B,   40_B,   48_B,   56_B,   64_B,   80_B,  96_B,
                                 128_B,  160_B,  200_B,  256_B,  328_B,  408_B,  512_B,  664_B, 840_B,
                                 1072_B, 1336_B, 1784_B, 2296_B, 2680_B, 4016_B, 5360_B, 8000_B};

constexpr Scale asInMono{.tlabSize = 4_KiB,
                         .tolerableWaste = 512_B,
                         .cardSize = CardGrid::usualSize,
                         .blocks = {.blockSize = BlockSpace::largestBlock,
                                    .headerSize = 304_B,
                                    .cellSizes = sizeClasses,
                                    .evacuationMinimum = 5,
                                    .evacuationThreshold = 0.666},
                         .large = {.prefixSize = 24_B, .chunkSize = 4_KiB, .sectionSize = 1_MiB},
                         .runtimeBlocks = BlockSpace::largestBlock * 34,
                         .secondNurseryCharge = 4_MiB,
                         .addressGrain = Reservation::hugePageSize,
                         .firstSpan = 16_MiB};

constexpr Bytes miniatureBlock = 128_B;
constexpr auto miniatureClasses = std::span{sizeClasses}.first<10>();
static_assert(miniatureClasses.back() == miniatureBlock);

// A section of one chunk holds nothing, so each large object has chunks of its own.
constexpr Scale inMiniature{.tolerableWaste = smallestObjectSize,
                            .cardSize = 64_B,
                            .blocks = {.blockSize = miniatureBlock,
                                       .cellSizes = miniatureClasses,
                                       .evacuationMinimum = 2,
                                       .evacuationThreshold = asInMono.blocks.evacuationThreshold},
                            .large = {.chunkSize = miniatureBlock, .sectionSize = miniatureBlock},
                            .addressGrain = miniatureBlock,
                            .firstSpan = 1_KiB};

}  // namespace

const Scale& Scale::of(const Settings& settings) {
    return isMiniature(settings) ? inMiniature : asInMono;
}

}  // namespace gclab::sgen
