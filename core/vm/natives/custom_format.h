#pragma once

#include <string>
#include <string_view>

#include "core/vm/natives/decimal.h"

namespace gclab::vm {

/// Applies a picture such as "#,##0.00;(0.00);nil". Any text is a picture, so this cannot fail.
std::u16string formatCustom(const Decimal& number, std::u16string_view format);

}  // namespace gclab::vm
