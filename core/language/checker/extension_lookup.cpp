// The part of NameLookup that finds extension methods.

#include <algorithm>
#include <utility>
#include <vector>

#include "core/language/checker/name_lookup.h"
#include "core/language/checker/type_relations.h"

namespace gclab::language {
namespace {

const Namespace* namespaceAround(const Scope* scope) {
    while (!scope->space)
        scope = scope->outer;
    return scope->space;
}

/// For a generic method this goes by the receiver's shape, since its type arguments are not known yet.
bool mayExtend(const Member& method, const Type* receiver) {
    const TypeSymbol& extended = symbolOf(method.parameters.front().type);
    if (extended.parameter || isError(&extended))
        return true;
    if (!extended.isOpen)
        return isSubtype(receiver, &extended);
    return extended.kind == TypeKind::Array ? receiver->rank == extended.rank
                                            : findInstanceOf(extended.definition(), receiver) != nullptr;
}

}  // namespace

/// Those whose class has a scope that `isHome` accepts.
template <typename Predicate>
std::vector<const Member*> NameLookup::extensionsWhere(Predicate isHome, const Type* receiver,
                                                       const syntax::Identifier& name) const {
    // A class of the library lists its methods only when it is completed.
    if (const auto owners = model_.libraryExtensions.find(name.text);
        owners != model_.libraryExtensions.end())
        for (const TypeSymbol* owner : owners->second)
            if (isHome(*owner->parts.front().inside))
                owner->completed();
    const auto named = model_.extensionMethods.find(name.text);
    if (named == model_.extensionMethods.end())
        return {};
    std::vector<const Member*> group = named->second;
    std::erase_if(group, [&](const Member* method) {
        const TypeSymbol& owner = *method->owner;
        const bool isVisible =
            owner.isLibrary == scope_.isLibrary || (owner.isLibrary && owner.access == Access::Public);
        const bool takesTypeArguments =
            name.typeArguments.empty() || method->typeParameters.size() == name.typeArguments.size();
        return !isVisible || !takesTypeArguments || !isAccessible(method->access, owner, scope_) ||
               !isHome(*method->scope) || !mayExtend(*method, receiver);
    });
    return group;
}

ExtensionGroups NameLookup::findExtensions(const Type* receiver, const syntax::Identifier& name) const {
    ExtensionGroups groups;
    if (!model_.libraryExtensions.contains(name.text) && !model_.extensionMethods.contains(name.text))
        return groups;
    const auto addGroup = [&](auto isHome) {
        Found group{.members = extensionsWhere(isHome, receiver, name)};
        if (group.exists())
            group = withTypeArguments(std::move(group), name);
        if (group.exists())
            groups.push_back(std::move(group.members));
    };
    for (const Scope* level = &scope_; level; level = level->outer) {
        addGroup([&](const Scope& home) { return namespaceAround(&home) == level->space; });
        addGroup([&](const Scope& home) {
            return std::ranges::count(level->imports, namespaceAround(&home)) > 0 ||
                   std::ranges::count(level->staticImports, home.type) > 0;
        });
    }
    return groups;
}

const Member* NameLookup::anyExtension(const Type* receiver, const syntax::Identifier& name) const {
    const auto all = extensionsWhere([](const Scope& /*home*/) { return true; }, receiver, name);
    return all.empty() ? nullptr : all.front();
}

}  // namespace gclab::language
