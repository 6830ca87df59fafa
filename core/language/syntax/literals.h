#pragma once

#include <string>

#include "core/language/syntax/cursor.h"
#include "core/language/syntax/token.h"

// Each of these reads from the cursor, and reports what is wrong with what it reads.

namespace gclab::language::syntax {

inline bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

Literal scanNumber(Cursor& cursor);
Literal scanCharacter(Cursor& cursor);

struct StringStyle {
    bool isVerbatim = false;
    bool isInterpolated = false;
};

/// The inside of a string, up to its closing quote, a single brace if it is interpolated, or the point where
/// it is seen to have no end.
std::u16string scanText(Cursor& cursor, StringStyle style);
/// What follows the colon in an interpolated string's hole.
std::u16string scanFormat(Cursor& cursor, StringStyle style);

}  // namespace gclab::language::syntax
