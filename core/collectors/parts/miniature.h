#pragma once

#include "core/settings/settings.h"

// In a heap this small, a model of a real collector is scaled down until it can be drawn word by word. The
// algorithm stays. Its cards, blocks and regions shrink, and the real runtime's own objects are left out.

namespace gclab {

inline constexpr Parameter<Bytes>::Range miniatureHeaps{256_B, 16_KiB};

bool isMiniature(const Settings& settings);
/// Throws SettingError if some size is scaled down, and the heap is not.
void checkScale(const Settings& settings);

}  // namespace gclab
