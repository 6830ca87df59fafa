#include "core/language/checker/declared_symbols.h"

#include <array>

#include <fmt/core.h>

namespace gclab::language {

std::string describe(const Member& member) {
    if (member.kind == MemberKind::Constructor)
        return member.owner->name;
    if (member.name == syntax::destructorName)
        return "~" + member.owner->name;
    return fmt::format("{}.{}", member.owner->name, member.name);
}

std::string_view describe(Access access) {
    static constexpr auto words =
        std::to_array<std::string_view>({"private", "protected", "internal", "protected internal", "public"});
    return words.at(static_cast<std::size_t>(access));
}

}  // namespace gclab::language
