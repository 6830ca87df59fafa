#include "core/language/checker/declared_symbols.h"

#include <array>

#include <fmt/core.h>

namespace gclab::language {

Types Member::parameterTypes() const {
    Types types;
    for (const Parameter& parameter : parameters)
        types.push_back(parameter.type);
    return types;
}

std::string describe(const Member& member) {
    if (member.isLocal)
        return std::string(member.name);
    if (member.owner->role == Role::Delegate || member.kind == MemberKind::Constructor)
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

std::string keyOf(std::string_view name, std::size_t typeParameters) {
    return typeParameters == 0 ? std::string(name) : fmt::format("{}`{}", name, typeParameters);
}

}  // namespace gclab::language
