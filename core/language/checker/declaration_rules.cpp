#include "core/language/checker/declaration_rules.h"

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>

#include "core/language/checker/generics.h"
#include "core/language/checker/type_relations.h"
#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

bool isConversionOperator(const Member& member) {
    return member.kind == MemberKind::Operator &&
           (member.name == syntax::implicitConversionName || member.name == syntax::explicitConversionName);
}

bool clash(const Member& one, const Member& other) {
    if (!one.isOverloadable() || !other.isOverloadable())
        return true;
    if (one.typeParameters.size() != other.typeParameters.size())
        return false;
    // Overloads cannot differ in `ref` and `out` alone.
    const auto same = [&](const Parameter& a, const Parameter& b) {
        return isSameType(a.type, inTermsOf(one, other, b.type)) && !isError(a.type) &&
               (a.passing == Passing::Value) == (b.passing == Passing::Value);
    };
    return std::ranges::equal(one.parameters, other.parameters, same) &&
           (!isConversionOperator(one) || one.type == other.type);
}

/// The kind of member, for messages, and the modifiers that it may have.
std::pair<std::string_view, Modifiers> allowedModifiers(const Member& member) {
    using enum Modifier;
    const bool inStruct = member.owner->kind != TypeKind::Class;
    const Modifiers access = inStruct ? Modifiers{Public, Internal, Private} : accessModifiers;
    if (member.owner->kind == TypeKind::Interface)
        return {"a member of an interface", {New, Public, Abstract}};
    if (member.declaration->explicitInterface)
        return {"an explicit implementation", {}};
    if (member.name == syntax::destructorName)
        return {"a destructor", {}};
    switch (member.kind) {
        case MemberKind::Constant: return {"this constant", access | Modifiers{New}};
        case MemberKind::Field: return {"this field", access | Modifiers{New, Static, Readonly, Volatile}};
        case MemberKind::Operator: return {"an operator", {Public, Static}};
        case MemberKind::Constructor:
            if (member.isStatic())
                return {"a static constructor", {Static}};
            return {"this constructor", access};
        default: break;
    }
    if (member.isStatic() && member.name != syntax::indexerName)
        return {"this static member", access | Modifiers{New, Static, Extern}};
    if (inStruct)
        return {"this member of a struct", access | Modifiers{New, Override, Extern, Readonly}};
    if (member.modifiers.has(Override))
        return {"an override", access | Modifiers{Override, Abstract, Sealed}};
    if (member.modifiers.has(Abstract))
        return {"an abstract member", access | Modifiers{New, Abstract}};
    return {"this member", access | Modifiers{New, Virtual, Extern}};
}

void checkPlacement(Reporter& reporter, const Member& member) {
    const TypeSymbol& owner = *member.owner;
    const bool hasInitializer = member.declaration->initializer != nullptr;
    const auto forbid = [&](bool isWrong, std::string_view why) {
        if (isWrong)
            reporter.error(member.span, "{}", why);
    };
    if (owner.kind == TypeKind::Interface) {
        forbid(member.kind != MemberKind::Method && member.kind != MemberKind::Property &&
                   member.kind != MemberKind::Event,
               "an interface can have only methods, properties, indexers and events");
    } else {
        forbid(member.modifiers.has(Modifier::Abstract) && !owner.modifiers.has(Modifier::Abstract),
               "only an abstract class can have an abstract member");
        forbid(member.modifiers.has(Modifier::Virtual) && owner.isSealed(),
               "a sealed class cannot have a new virtual member");
    }
    forbid(member.name == syntax::destructorName && owner.kind == TypeKind::Struct,
           "only a class can have a destructor");
    forbid(owner.isStatic() && !member.isStatic(), "a member of a static class must be static");
    forbid(member.isVirtual() && member.access == Access::Private,
           "a virtual, abstract or overriding member cannot be private");
    forbid(owner.modifiers.has(Modifier::Readonly) && member.field != nullptr && !member.isStatic() &&
               !member.field->isReadOnly &&
               !(member.declaration->setter && member.declaration->setter->isInit),
           "a readonly struct can have only readonly fields, and properties with no 'set'");
    forbid(member.kind == MemberKind::Constant && !hasInitializer, "a constant needs a value");
    forbid(member.kind == MemberKind::Property && hasInitializer && member.field == nullptr,
           "only an automatic property can have an initial value");
    forbid(member.kind == MemberKind::Property && member.field != nullptr && member.getter == nullptr,
           "an automatic property needs a 'get' accessor");
    const bool isOfStructValue = !member.isStatic() && owner.kind == TypeKind::Struct;
    if (isOfStructValue && member.field != nullptr && hasInitializer)
        reporter.refuse(member.span, "initial values for a struct's instance members");
    if (member.kind != MemberKind::Constructor)
        return;
    forbid(member.isStatic() && (!member.parameters.empty() || member.declaration->constructorCall),
           "a static constructor has no parameters, and calls no other constructor");
    if (isOfStructValue && member.parameters.empty())
        reporter.refuse(member.span, "struct constructors with no parameters");
}

void checkBodyPresence(Reporter& reporter, const Member& member, const MethodSymbol& method) {
    const bool needsNone = method.isAbstract() || method.isNative;
    if (method.isNative && !member.owner->isLibrary)
        reporter.refuse(member.span, "'extern' methods");
    else if (method.body.exists() && member.owner->kind == TypeKind::Interface)
        reporter.refuse(method.span, "interface members with bodies");
    else if (method.body.exists() && needsNone)
        reporter.error(method.span, "'{}' is abstract, so it cannot have a body", describe(member));
    else if (!method.body.exists() && !needsNone && !member.field)
        reporter.error(method.span, "'{}' needs a body, because it is not abstract", describe(member));
}

void checkOperatorRules(Reporter& reporter, const Member& member) {
    const Type* owner = member.owner;
    const Type* first = withoutNull(member.parameters.front().type);
    const Type* last = withoutNull(member.parameters.back().type);
    if (isError(first) || isError(last) || isError(member.type))
        return;
    if (!member.isStatic() || member.access != Access::Public) {
        reporter.error(member.span, "an operator must be 'public static'");
    } else if (isConversionOperator(member)) {
        const Type* other = first == owner ? member.type : first;
        if ((first != owner && member.type != owner) || other->kind == TypeKind::Interface ||
            isSubtype(owner, other) || isSubtype(other, owner))
            reporter.error(member.span, "a conversion must be between '{}' and an unrelated class or struct",
                           owner->name);
    } else if (first != owner && last != owner) {
        reporter.error(member.span, "an operator of '{0}' needs a parameter of type '{0}'", owner->name);
    } else if (member.type->kind == TypeKind::Void) {
        reporter.error(member.span, "an operator must return a value");
    }
}

/// Whether a type can be named everywhere that a member can.
bool isAsAccessible(const Type* type, const Member& member) {
    while (type->kind == TypeKind::Array)
        type = type->element;
    if (!std::ranges::all_of(symbolOf(type).typeArguments,
                             [&](const Type* each) { return isAsAccessible(each, member); }))
        return false;
    for (const TypeSymbol* part = &symbolOf(type); part; part = part->outer) {
        // The member must be confined at least as closely, by itself or by a type around it.
        Access access = member.access;
        const TypeSymbol* around = member.owner;
        const auto confines = [&] {
            return access == Access::Private || access == part->access ||
                   (part->access == Access::ProtectedInternal && access != Access::Public);
        };
        for (; part->access != Access::Public && !confines(); around = around->outer) {
            if (!around)
                return false;
            access = around->access;
        }
    }
    return true;
}

void checkExposedTypes(Reporter& reporter, const Member& member) {
    const auto check = [&](const Type* type) {
        if (!isAsAccessible(type, member))
            reporter.error(member.span, "'{}' is {}, but uses the less accessible type '{}'",
                           describe(member), describe(member.access), type->name);
    };
    check(member.type);
    for (const Parameter& parameter : member.parameters)
        check(parameter.type);
}

}  // namespace

void allowOnly(Reporter& reporter, Modifiers written, Modifiers allowed, Span span, std::string_view what) {
    for (std::size_t index = 0; index < syntax::modifierWords.size(); ++index) {
        const auto modifier = static_cast<Modifier>(index);
        if (written.has(modifier) && !allowed.has(modifier))
            reporter.error(span, "{} cannot be '{}'", what, syntax::modifierWords.at(index));
    }
}

Access accessOf(Reporter& reporter, Modifiers written, Access otherwise, Span span) {
    using enum Modifier;
    const std::array all{Public, Protected, Internal, Private};
    const auto count = std::ranges::count_if(all, [&](Modifier each) { return written.has(each); });
    if (count == 2 && written.has(Protected) && written.has(Internal))
        return Access::ProtectedInternal;
    if (count == 2 && written.has(Protected) && written.has(Private))
        reporter.refuse(span, "'private protected'");
    else if (count > 1)
        reporter.error(span, "this has more than one access modifier");
    if (written.has(Public))
        return Access::Public;
    if (written.has(Internal))
        return Access::Internal;
    if (written.has(Protected))
        return Access::Protected;
    return count == 0 ? otherwise : Access::Private;
}

void addMember(Reporter& reporter, TypeSymbol& type, Member& member) {
    member.index = type.members.size();
    type.members.push_back(&member);
    const bool isStaticConstructor = member.kind == MemberKind::Constructor && member.isStatic();
    if (isStaticConstructor || (member.declaration && member.declaration->explicitInterface))
        return;
    if (type.kind != TypeKind::Enum && type.kind != TypeKind::Interface &&
        member.name == type.parts.front().declaration->name.text)
        reporter.error(member.span, "a member cannot have the name of its type, '{}'", member.name);

    std::vector<const Member*>& namesakes = type.membersByName[member.name];
    if (namesakes.size() == limits::breadth)
        reporter.exceed(member.span, "overloads of one name", limits::breadth);
    if (std::ranges::any_of(namesakes, [&](const Member* other) { return clash(member, *other); }))
        reporter.error(member.span, "'{}' is already declared{}", describe(member),
                       member.isOverloadable() && namesakes.front()->isOverloadable()
                           ? " with the same parameter types"
                           : "");
    else
        namesakes.push_back(&member);
}

const Type* inTermsOf(const Member& one, const Member& other, const Type* type) {
    if (other.typeParameters.empty())
        return type;
    Substitution rename;
    rename.add(other.typeParameters, one.typeParameters);
    return rename(type);
}

bool haveSameParameters(const Member& one, const Member& other) {
    return one.typeParameters.size() == other.typeParameters.size() &&
           std::ranges::equal(one.parameters, other.parameters, [&](const Parameter& a, const Parameter& b) {
               return (isSameType(a.type, inTermsOf(one, other, b.type)) || isError(a.type) ||
                       isError(b.type)) &&
                      a.passing == b.passing;
           });
}

void checkMemberRules(Reporter& reporter, const Member& member) {
    if (member.owner->kind == TypeKind::Interface && member.declaration->modifiers.has(Modifier::Static))
        return reporter.refuse(member.span, "static members of interfaces");
    const auto [what, allowed] = allowedModifiers(member);
    allowOnly(reporter, member.declaration->modifiers, allowed, member.span, what);
    checkPlacement(reporter, member);
    checkParameterRules(reporter, member);
    for (const MethodSymbol* method : {member.method, member.getter, member.setter}) {
        if (method)
            checkBodyPresence(reporter, member, *method);
    }
    if (member.kind == MemberKind::Operator)
        checkOperatorRules(reporter, member);
    checkExposedTypes(reporter, member);
}

void checkParameterRules(Reporter& reporter, const Member& member) {
    std::unordered_set<std::string_view> names;
    bool followsOptional = false;
    for (std::size_t index = 0; index < member.parameters.size(); ++index) {
        const Parameter& parameter = member.parameters[index];
        const bool isOptional = parameter.defaultValue != nullptr;
        const auto forbid = [&](bool isWrong, std::string_view why) {
            if (isWrong && !isError(parameter.type))
                reporter.error(parameter.name.span, "the parameter '{}' {}", parameter.name.text, why);
        };
        forbid(member.parameters.size() > 1 && !names.insert(parameter.name.text).second,
               "is declared twice");
        forbid(parameter.isParams && (index + 1 != member.parameters.size() || parameter.type->rank != 1),
               "has 'params', so it must be the last, and an array of one dimension");
        forbid(isOptional && (parameter.isParams || parameter.passing != Passing::Value),
               "cannot have a default value");
        forbid(followsOptional && !isOptional && !parameter.isParams,
               "needs a default value, because an earlier one has one");
        forbid(parameter.passing != Passing::Value && member.kind != MemberKind::Method &&
                   member.kind != MemberKind::Constructor,
               "cannot be 'ref' or 'out'");
        forbid(member.declaration->parameters[index].isThis &&
                   (index > 0 || !member.owner->isStatic() || member.owner->isOpen ||
                    member.owner->outer != nullptr),
               "can have 'this' only as the first of a method in a static class that is not nested");
        followsOptional = followsOptional || isOptional;
    }
}

void checkOperatorPairs(Reporter& reporter, const TypeSymbol& type) {
    static constexpr auto partners = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"==", "!="}, {"!=", "=="}, {"<", ">"}, {">", "<"}, {"<=", ">="}, {">=", "<="}});
    for (const auto& [symbol, partner] : partners) {
        const auto& matches = type.membersNamed(syntax::binaryOperator(partner)->methodName);
        for (const Member* member : type.membersNamed(syntax::binaryOperator(symbol)->methodName)) {
            if (member->kind == MemberKind::Operator &&
                std::ranges::none_of(matches,
                                     [&](const Member* each) { return haveSameParameters(*member, *each); }))
                reporter.error(member->span, "the operator '{}' needs a matching operator '{}'", symbol,
                               partner);
        }
    }
}

}  // namespace gclab::language
