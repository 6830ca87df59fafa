#include <algorithm>
#include <array>
#include <map>

#include "core/language/checker/declaration_rules.h"
#include "core/language/checker/declarations.h"
#include "core/language/checker/generics.h"
#include "core/language/checker/name_lookup.h"
#include "core/language/checker/type_parameters.h"
#include "core/language/checker/type_relations.h"

namespace gclab::language {
namespace {

using MethodSlot = const MethodSymbol* Member::*;
constexpr std::array<MethodSlot, 3> methodSlots{&Member::method, &Member::getter, &Member::setter};

bool haveSameType(const Member& one, const Member& other) {
    return isSameType(one.type, inTermsOf(one, other, other.type)) || isError(one.type) ||
           isError(other.type);
}

/// The type's own member with the kind, name and parameters of `other`, or null.
const Member* counterpartIn(const TypeSymbol& type, const Member& other) {
    for (const Member* member : type.membersNamed(other.name)) {
        if (member->kind == other.kind && haveSameParameters(*member, other))
            return member;
    }
    return nullptr;
}

class InheritanceLinker {
public:
    InheritanceLinker(Model& model, TypeSymbol& type)
        : model_(model), reporter_(model.reporter), type_(type) {}

    void link() {
        for (Member* member : type_.members) {
            if (member->modifiers.has(Modifier::Override))
                linkOverride(*member);
            else if (member->declaration && member->declaration->explicitInterface)
                linkExplicitImplementation(*member);
            else if (member->name == syntax::destructorName)
                linkDestructor(*member->method);
        }
        if (type_.kind == TypeKind::Interface)
            return;
        for (const TypeSymbol* interface : type_.ownInterfaces) {
            for (const Member* required : interface->completed().members)
                implement(*required);
        }
        if (!type_.modifiers.has(Modifier::Abstract))
            requireAbstractMembers();
    }

private:
    const Member* overriddenBy(const Member& member) const {
        for (const Type* base = type_.base; base; base = base->base) {
            const Member* candidate = counterpartIn(symbolOf(base), member);
            if (candidate && isAccessible(candidate->access, *candidate->owner, *member.scope))
                return candidate;
        }
        return nullptr;
    }

    void linkOverride(Member& member) {
        const Member* inherited = overriddenBy(member);
        if (!inherited && member.name == "Finalize")
            reporter_.error(member.span, "'Finalize' cannot be overridden: write a destructor, '~{}()'",
                            type_.name);
        else if (!inherited)
            reporter_.error(member.span,
                            "'{}' has nothing to override: no base class has it with these parameters",
                            describe(member));
        else if (!inherited->isVirtual() || inherited->modifiers.has(Modifier::Sealed))
            reporter_.error(member.span, "'{}' cannot be overridden, because it is {}", describe(*inherited),
                            inherited->isVirtual() ? "sealed" : "not virtual or abstract");
        else
            replace(member, *inherited);
    }

    /// It overrides a method of `object` that only the library can name.
    void linkDestructor(const MethodSymbol& destructor) {
        destructor.overridden = symbolOf(model_.object()).membersNamed("Finalize").at(0)->method;
        type_.dispatch[destructor.overridden] = &destructor;
    }

    void replace(Member& member, const Member& inherited) {
        if (!haveSameType(member, inherited) && member.type->isReference() &&
            isSubtype(member.type, inherited.type))
            reporter_.refuse(member.span, "overrides that return a more derived type");
        else if (!haveSameType(member, inherited))
            reporter_.error(member.span, "'{}' must have the type '{}', like what it overrides",
                            describe(member), inherited.type->name);
        if (member.access != inherited.access)
            reporter_.error(member.span, "'{}' must be {}, like what it overrides", describe(member),
                            describe(inherited.access));
        member.overridden = &inherited.original();
        inheritConstraints(member, inherited);
        for (const MethodSlot slot : methodSlots) {
            const MethodSymbol*& method = member.*slot;
            if (!method) {
                method = inherited.*slot;
            } else if (const MethodSymbol* replaced = inherited.*slot) {
                method->overridden = &replaced->original();
                type_.dispatch[&erased(*method->overridden)] = method;
            } else {
                reporter_.error(method->span, "'{}' has no such accessor to override", describe(inherited));
            }
        }
    }

    void linkExplicitImplementation(const Member& member) {
        const syntax::TypeName& name = *member.declaration->explicitInterface;
        const Type* interface = NameLookup(model_, *member.scope).type(name);
        if (isError(interface))
            return;
        if (type_.kind == TypeKind::Interface ||
            std::ranges::none_of(type_.ownInterfaces,
                                 [&](const Type* own) { return isSameType(own, interface); }))
            return reporter_.error(name.span, "'{}' does not list '{}' among its interfaces", type_.name,
                                   interface->name);
        const Member* required = counterpartIn(symbolOf(interface), member);
        const auto bothOrNeither = [&](MethodSlot slot) {
            return (member.*slot == nullptr) == (required->*slot == nullptr);
        };
        if (!required || !haveSameType(member, *required) || !std::ranges::all_of(methodSlots, bothOrNeither))
            return reporter_.error(member.span, "'{}' has no member '{}' with this signature",
                                   interface->name, member.name);
        inheritConstraints(member, *required);
        for (const MethodSlot slot : methodSlots) {
            if (member.*slot != nullptr &&
                !type_.dispatch.emplace(&erased(*(required->*slot)), member.*slot).second)
                reporter_.error(member.span, "'{}' is already implemented", describe(*required));
        }
    }

    const MethodSymbol* implementationOf(const Member& required, MethodSlot slot) const {
        for (const TypeSymbol* ancestor : type_.ancestry) {
            if (const auto known = ancestor->completed().dispatch.find(&erased(*(required.*slot)));
                known != ancestor->dispatch.end())
                return known->second;
            const Member* candidate = counterpartIn(*ancestor, required);
            if (candidate && candidate->*slot && (candidate->*slot)->access == Access::Public &&
                !candidate->isStatic() && haveSameType(*candidate, required))
                return candidate->*slot;
        }
        return nullptr;
    }

    void implement(const Member& required) {
        for (const MethodSlot slot : methodSlots) {
            if (!(required.*slot))
                continue;
            if (const MethodSymbol* method = implementationOf(required, slot))
                type_.dispatch[&erased(*(required.*slot))] = method;
            else
                reporter_.error(type_.span,
                                "'{}' must implement '{}', with a public member of the same signature",
                                type_.name, describe(required));
        }
    }

    void requireAbstractMembers() const {
        for (const Type* base = type_.base; base && symbolOf(base).modifiers.has(Modifier::Abstract);
             base = base->base) {
            for (const MethodSymbol* method : symbolOf(base).completed().methods) {
                if (method->isAbstract() && !findOverride(*method, &type_))
                    reporter_.error(type_.span, "'{}' must override the abstract '{}', or be abstract too",
                                    type_.name, describe(*method->member));
            }
        }
    }

    Model& model_;
    Reporter& reporter_;
    TypeSymbol& type_;
};

}  // namespace

void linkInheritedMembers(Model& model, const std::vector<TypeSymbol*>& types) {
    // A base class has fewer ancestors than what inherits from it, so it comes first.
    std::multimap<std::size_t, TypeSymbol*> byAncestors;
    for (TypeSymbol* type : types)
        byAncestors.emplace(type->ancestry.size(), type);
    for (const auto& [ancestors, type] : byAncestors)
        InheritanceLinker(model, *type).link();
}

}  // namespace gclab::language
