#pragma once

#include <string_view>

#include "core/language/symbols.h"

namespace gclab::language::syntax {

struct Literal {
    /// Class stands for `string`.
    TypeKind type = TypeKind::Null;
    Constant value;
};

/// `$"a{b:c}"` is InterpolationStart, InterpolationText, HoleStart, Identifier, HoleFormat, HoleEnd,
/// InterpolationText and InterpolationEnd.
enum class TokenKind {
    Identifier,
    Keyword,
    Punctuator,
    Literal,
    InterpolationStart,
    InterpolationText,
    HoleStart,
    HoleFormat,
    HoleEnd,
    InterpolationEnd,
    /// A type's braces with all that they hold, which has not been read. Only an outline has these.
    Folded,
    End
};

struct Token {
    TokenKind kind = TokenKind::End;
    Span span;
    /// Only for identifiers, keywords and punctuators, so that the parser can tell those by their text alone.
    std::string_view text;
    /// For a Literal, an InterpolationText or a HoleFormat.
    const Literal* literal = nullptr;
    bool startsLine = false;
};

}  // namespace gclab::language::syntax
