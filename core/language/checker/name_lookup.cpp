#include "core/language/checker/name_lookup.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/language/checker/declarations.h"
#include "core/language/checker/type_relations.h"

namespace gclab::language {
namespace {

/// A generic type is filed under its name and its number of type parameters, but a method under its name.
template <typename Find>
Found findTypeOrMember(const syntax::Identifier& name, Want want, Find find) {
    if (!name.typeArguments.empty() && want != Want::Method) {
        const std::string key = keyOf(name.text, name.typeArguments.size());
        if (Found found = find({key, name.span}, Want::Type); found.exists() || want == Want::Type)
            return found;
    }
    return find(name, name.typeArguments.empty() ? want : Want::Method);
}

bool derivesFromAny(const Type* type, const TypeSymbol& owner) {
    return findInstanceOf(owner.definition(), type) != nullptr;
}

/// The name that a tuple's element always has, "Item1", for the name that it was given.
std::string_view plainElementName(const TypeSymbol& type, std::string_view name) {
    const auto given = std::ranges::find(type.elementNames, name);
    return given == type.elementNames.end()
               ? name
               : type.definition()
                     .completed()
                     .fields[static_cast<std::size_t>(given - type.elementNames.begin())]
                     ->name;
}

bool isOverriddenBy(const std::vector<const Member*>& nearer, const Member& member) {
    return member.isVirtual() && std::ranges::any_of(nearer, [&](const Member* each) {
               return each->overridden == &member.original();
           });
}

}  // namespace

bool isWanted(const Member& member, Want want) {
    switch (want) {
        case Want::Type: return member.kind == MemberKind::NestedType;
        case Want::Method:
            return member.kind == MemberKind::Method ||
                   (member.kind != MemberKind::Operator && member.type != nullptr && isDelegate(member.type));
        default: return member.kind != MemberKind::Operator;
    }
}

bool isAccessible(Access access, const TypeSymbol& owner, const Scope& from, const Type* through) {
    const bool isInternal = access == Access::Internal || access == Access::ProtectedInternal;
    if (access == Access::Public || (isInternal && owner.isLibrary == from.isLibrary))
        return true;
    const bool isProtected = access == Access::Protected || access == Access::ProtectedInternal;
    for (const TypeSymbol* inside = from.type; inside; inside = inside->outer) {
        if (inside == &owner.definition() ||
            (isProtected && derivesFromAny(inside, owner) && (!through || derivesFromAny(through, *inside))))
            return true;
    }
    return false;
}

Found NameLookup::find(const syntax::Identifier& name, Want want) const {
    return findTypeOrMember(name, want,
                            [&](const syntax::Identifier& key, Want kind) { return findByKey(key, kind); });
}

Found NameLookup::findMember(const Type* type, const syntax::Identifier& name, Want want) const {
    return findTypeOrMember(name, want, [&](const syntax::Identifier& key, Want kind) {
        return findMember(type, key.text, kind);
    });
}

Found NameLookup::findByKey(const syntax::Identifier& name, Want want) const {
    for (const Scope* level = &scope_; level; level = level->outer) {
        const auto parameter = std::ranges::find(level->typeParameters, name.text, &Type::name);
        if (parameter != level->typeParameters.end() && want != Want::Method)
            return {.type = *parameter};
        if (!level->typeParameters.empty() || (!level->type && !level->space))
            continue;
        Found found = level->type ? findWithBases(*level->type, name.text, want)
                                  : findAtNamespaceLevel(*level, name, want);
        if (found.exists())
            return found;
    }
    return {};
}

Found NameLookup::findMember(const Type* type, std::string_view name, Want want) const {
    Found found;
    name = plainElementName(symbolOf(type), name);
    for (const TypeSymbol* ancestor : symbolOf(type).ancestry) {
        // Types are looked up before there are members for an instance to copy.
        for (const Member* member :
             (want == Want::Type ? ancestor->definition() : *ancestor).membersNamed(name)) {
            if (!isWanted(*member, want) || !isAccessible(member->access, *member->original().owner, scope_))
                continue;
            if (member->isOverloadable() && !isOverriddenBy(found.members, *member))
                found.members.push_back(member);
            else if (found.members.empty())
                return member->nestedType ? Found{.type = member->nestedType, .foundIn = ancestor}
                                          : Found{.members = {member}};
        }
    }
    return found;
}

/// Base classes are named by looking types up, so they may not be known yet.
Found NameLookup::findWithBases(TypeSymbol& type, std::string_view name, Want want) const {
    if (type.definition().membersNamed(name).empty())
        resolveBases(model_, type);
    return findMember(&type, name, want);
}

Found NameLookup::findIn(const Namespace::Contents& contents, std::string_view name) const {
    if (const auto type = contents.types.find(name); type != contents.types.end()) {
        if (type->second->access == Access::Public || type->second->isLibrary == scope_.isLibrary)
            return {.type = type->second};
    }
    const auto space = contents.namespaces.find(name);
    if (space == contents.namespaces.end() || (space->second->isPlaceholder && scope_.isLibrary))
        return {};
    return {.space = space->second};
}

/// All that the user declares comes before all that the library does.
Found NameLookup::findAtNamespaceLevel(const Scope& level, const syntax::Identifier& name, Want want) const {
    if (want == Want::Method)
        return findStaticallyImported(level, name, want);
    if (const auto alias = level.aliases.find(name.text); alias != level.aliases.end())
        return alias->second;
    for (const bool inLibrary : {scope_.isLibrary, true}) {
        Found found = findIn(level.space->contents(inLibrary), name.text);
        if (!found.exists())
            found = findImported(level, name, inLibrary);
        if (found.exists())
            return found;
    }
    return findStaticallyImported(level, name, want);
}

Found NameLookup::findImported(const Scope& level, const syntax::Identifier& name, bool inLibrary) const {
    TypeSymbol* found = nullptr;
    for (const Namespace* space : level.imports) {
        TypeSymbol* type = findIn(inLibrary ? space->library : space->user, name.text).type;
        if (type && found && type != found)
            model_.reporter.error(name.span, "'{}' is ambiguous between '{}' and '{}'", name.text,
                                  found->fullName, type->fullName);
        found = type ? type : found;
    }
    return {.type = found};
}

Found NameLookup::findStaticallyImported(const Scope& level, const syntax::Identifier& name,
                                         Want want) const {
    Found all;
    for (const TypeSymbol* type : level.staticImports) {
        Found found = findMember(type, name.text, want);
        if (found.type)
            return found;
        std::ranges::copy_if(found.members, std::back_inserter(all.members), [&](const Member* member) {
            return member->isStatic() && member->owner == type;
        });
    }
    if (all.members.size() > 1 && !std::ranges::all_of(all.members, &Member::isOverloadable)) {
        model_.reporter.error(name.span, "'{}' is ambiguous between '{}' and '{}'", name.text,
                              describe(*all.members.front()), describe(*all.members.back()));
        all.members.resize(1);
    }
    return all;
}

Found NameLookup::require(const syntax::Identifier& name, Want want) const {
    Found found = find(name, want);
    if (!found.exists() && want == Want::Method)
        found = find(name, Want::Anything);
    if (!found.exists() && (scope_.type == nullptr || !reportInaccessible(scope_.type, name, want)))
        reportUndeclared(name, want);
    return withTypeArguments(std::move(found), name);
}

Found NameLookup::requireIn(const Namespace& space, const syntax::Identifier& name) const {
    const std::string key = keyOf(name.text, name.typeArguments.size());
    Found found = findIn(scope_.isLibrary ? space.library : space.user, key);
    if (!found.exists())
        found = findIn(space.library, key);
    if (found.exists())
        return withTypeArguments(std::move(found), name);
    if (space.fullName.empty())
        reportUndeclared(name, Want::Type);
    else if (space.user.types.empty() && space.user.namespaces.empty())
        model_.reporter.error(name.span, "gclab's library does not have '{}.{}'", space.fullName, name.text);
    else
        model_.reporter.error(name.span, "the namespace '{}' has no '{}'", space.fullName, name.text);
    return found;
}

Found NameLookup::requireMember(const Type* type, const syntax::Identifier& name, Want want) const {
    Found found = findMember(type, name, want);
    if (!found.exists() && want == Want::Method)
        found = findMember(type, name.text, Want::Anything);
    if (found.exists() || isError(type) || reportInaccessible(type, name, want))
        return withTypeArguments(std::move(found), name);
    reportMissingMember(type, name);
    return found;
}

}  // namespace gclab::language
