#include "core/language/node.h"

#include <array>

namespace gclab::language {

std::string_view nameOf(NodeKind kind) {
    static constexpr auto names =
        std::to_array<std::string_view>({"Literal",   "Constant",    "Variable",    "This",
                                         "Field",     "Property",    "Element",     "Call",
                                         "New",       "NewArray",    "Default",     "Interpolation",
                                         "Add",       "Subtract",    "Multiply",    "Divide",
                                         "Remainder", "ShiftLeft",   "ShiftRight",  "BitAnd",
                                         "BitOr",     "BitXor",      "Equal",       "NotEqual",
                                         "Less",      "LessOrEqual", "Greater",     "GreaterOrEqual",
                                         "And",       "Or",          "Coalesce",    "Conditional",
                                         "Plus",      "Negate",      "Not",         "Complement",
                                         "Increment", "Decrement",   "Assign",      "CompoundAssign",
                                         "Cast",      "Is",          "As",          "Lambda",
                                         "Tuple",     "Range",       "Declaration", "ExpressionStatement",
                                         "If",        "While",       "Do",          "For",
                                         "Foreach",   "Switch",      "Break",       "Continue",
                                         "Goto",      "Return",      "Throw",       "Try",
                                         "Yield"});
    static_assert(names.size() == static_cast<std::size_t>(NodeKind::Count));
    return names.at(static_cast<std::size_t>(kind));
}

}  // namespace gclab::language
