#include "core/language/checker/member_use.h"

#include <string>

#include "core/language/checker/constants.h"
#include "core/language/checker/conversions.h"
#include "core/language/checker/type_relations.h"

namespace gclab::language {
namespace {

bool isSelf(const Context& context, const Expression* receiver) {
    const auto* access = receiver ? formOf<VariableAccess>(receiver) : nullptr;
    return access != nullptr && access->variable == context.self;
}

/// Whether this is the constructor that may set a readonly field.
bool isInitializing(const Context& context, const Field& field, const Expression* receiver) {
    if (field.isStatic)
        return context.method != nullptr && context.method == field.owner->staticInitializer;
    return context.method != nullptr && context.method->isConstructor &&
           context.method->owner == field.owner && isSelf(context, receiver);
}

/// Empty if it is a variable, field or element that may be written.
std::string whyNotWritable(const Context& context, const Expression* place) {
    if (isMistake(place))
        return "";
    if (const auto* access = formOf<VariableAccess>(place)) {
        const LocalSymbol& local = symbolOf(access->variable);
        return local.readOnlyAs.empty() ? "" : fmt::format("'{}' is {}", local.name, local.readOnlyAs);
    }
    if (const auto* access = formOf<FieldAccess>(place)) {
        if (symbolOf(access->field).isReadOnly && !isInitializing(context, *access->field, access->receiver))
            return fmt::format("'{}' is readonly", access->field->name);
        const bool isPartOfStruct = access->receiver != nullptr && isValueType(access->receiver->type);
        return isPartOfStruct ? whyNotWritable(context, access->receiver) : "";
    }
    if (formOf<ElementAccess>(place))
        return "";
    if (place->type->kind == TypeKind::Struct)
        return fmt::format("the '{}' here is a copy, not a variable", place->type->name);
    return place->constant ? "it is a constant" : "it is not a variable, a field or an array element";
}

/// The instance that a member is used on. Null for a static member.
const Expression* instanceFor(Context& context, const Member& member, Receiver receiver, Span span) {
    if (member.isStatic()) {
        if (receiver.kind == Receiver::Kind::Value)
            context.error(span, "'{}' is static, so write its type's name before the dot", describe(member));
        return nullptr;
    }
    const Expression* instance = receiver.value;
    if (receiver.kind == Receiver::Kind::Nothing && context.self &&
        isSubtype(context.self->type, member.owner))
        instance = context.read(context.self, span);
    if (!instance)
        return context.error(span, "'{}' is not static, so it needs an object here", describe(member));
    if (!isAccessible(member.access, *member.original().owner, context.scope, instance->type))
        return context.error(span, "'{}' is protected, so it cannot be used through '{}' here",
                             describe(member), instance->type->name);
    return instance;
}

struct Dispatch {
    const Expression* receiver = nullptr;
    bool isVirtual = false;
};

Dispatch dispatchFor(Context& context, const Member& member, Receiver receiver, Span span) {
    const Expression* instance = instanceFor(context, member, receiver, span);
    if (!instance || isMistake(instance))
        return {instance};
    if (receiver.kind == Receiver::Kind::Base && member.modifiers.has(Modifier::Abstract))
        return {context.error(span, "'{}' is abstract, so 'base' cannot call it", describe(member))};
    // Lookup finds the nearest override, and nothing can override that of a sealed type.
    const bool isVirtual = member.isVirtual() && receiver.kind != Receiver::Kind::Base &&
                           (!symbolOf(instance->type).isSealed() || isDelegate(instance->type));
    if (!mayBeValueType(instance->type))
        return {instance, isVirtual};
    // For a type parameter, whether there is a box is settled with its argument.
    const bool isParameter = instance->type->kind == TypeKind::Parameter;
    if (!isParameter && !isSameType(instance->type, member.owner))
        return {convert(context, instance, member.owner)};
    const bool mustNotChange = (isParameter || instance->type->kind == TypeKind::Struct) &&
                               formOf<FieldAccess>(instance) != nullptr &&
                               !whyNotWritable(context, instance).empty();
    return {mustNotChange ? context.copyOf(instance) : instance, isVirtual};
}

const Member& propertyOf(const PropertyTarget& target) {
    return *symbolOf(target.getter ? target.getter : target.setter).member;
}

bool requireAccessor(Context& context, const PropertyTarget& target, const Method* accessor,
                     std::string_view word, Span span) {
    const Type* through = target.receiver ? target.receiver->type : nullptr;
    if (accessor && isAccessible(symbolOf(accessor).access, symbolOf(symbolOf(accessor).original().owner),
                                 context.scope, through))
        return true;
    context.error(span, "'{}' has no '{}' accessor{}", describe(propertyOf(target)), word,
                  accessor ? " that can be used here" : "");
    return false;
}

const Expression* fieldBehind(Context& context, const Expression* place, const Member& property) {
    return context.make(FieldAccess{formOf<PropertyTarget>(place)->receiver, property.field}, place->type,
                        place->span);
}

/// The field of an automatic property, if using it directly is just the same, or is what C# says to do.
const Expression* backingField(Context& context, const Expression* place, const Member& property) {
    const PropertyTarget& target = *formOf<PropertyTarget>(place);
    if (!property.field)
        return nullptr;
    const bool isOrdinary =
        !target.isVirtual && (target.receiver == nullptr || target.receiver->type->isReference());
    const bool isBeingSetUp = !target.isVirtual && isInitializing(context, *property.field, target.receiver);
    return isOrdinary || isBeingSetUp ? fieldBehind(context, place, property) : nullptr;
}

/// Another form of the same node.
const Expression* inPlaceOf(Context& context, const Expression* place, const Expression* replacement) {
    return context.withNode(replacement, place->node, place->span);
}

const Expression* reportEventUse(Context& context, const Expression* place) {
    return context.error(place->span, "'{}' is an event, so here it can only be used with '+=' and '-='",
                         describe(propertyOf(*eventAt(place))));
}

bool isInitOnly(const Method* setter) {
    const Member* member = setter ? symbolOf(setter).member : nullptr;
    return member != nullptr && member->declaration != nullptr && member->declaration->setter &&
           member->declaration->setter->isInit;
}

bool isWithin(const Scope& scope, const TypeSymbol& type) {
    return isAccessible(Access::Private, type, scope);
}

const Expression* writeProperty(Context& context, const Expression* place, bool isAlsoRead) {
    const PropertyTarget& target = *formOf<PropertyTarget>(place);
    const Member& property = propertyOf(target);
    const bool isBeingMade =
        context.initializesObject ||
        (isSelf(context, target.receiver) && (context.method->isConstructor || isInitOnly(context.method)));
    if (isInitOnly(target.setter) && !isBeingMade)
        return context.error(place->span,
                             "'{}' is 'init', so only a constructor or an initialiser can set it",
                             describe(property));
    if (!target.setter && property.field && isInitializing(context, *property.field, target.receiver))
        return inPlaceOf(context, place, fieldBehind(context, place, property));
    if (!requireAccessor(context, target, target.setter, "set", place->span) ||
        (isAlsoRead && !requireAccessor(context, target, target.getter, "get", place->span)))
        return context.mistake(place->span);
    if (target.receiver && isValueType(target.receiver->type)) {
        if (const std::string why = whyNotWritable(context, target.receiver); !why.empty())
            return context.error(place->span, "this cannot be assigned: {}", why);
    }
    const bool hasOneOwner = symbolOf(target.setter).member == &property;
    const Expression* field = hasOneOwner ? backingField(context, place, property) : nullptr;
    return field ? inPlaceOf(context, place, field) : place;
}

}  // namespace

const Expression* useMember(Context& context, const Member& member, Receiver receiver, Span span,
                            Expressions arguments) {
    if (member.kind == MemberKind::Property ||
        (member.kind == MemberKind::Event && !(member.field && isWithin(context.scope, *member.owner)))) {
        const Dispatch dispatch = dispatchFor(context, member, receiver, span);
        if (dispatch.receiver && isMistake(dispatch.receiver))
            return dispatch.receiver;
        return context.make(PropertyTarget{member.getter, member.setter, dispatch.receiver,
                                           std::move(arguments), dispatch.isVirtual},
                            member.type, span);
    }
    const Expression* instance = instanceFor(context, member, receiver, span);
    if (instance && isMistake(instance))
        return instance;
    if (member.constant)
        return useConstant(context, *member.constant, span);
    return context.accessField(instance, member.field, span);
}

const Expression* callMethod(Context& context, const Member& member, Receiver receiver, Expressions arguments,
                             Span span) {
    const Dispatch dispatch = dispatchFor(context, member, receiver, span);
    return context.make(Call{member.method, dispatch.receiver, std::move(arguments), dispatch.isVirtual},
                        member.type, span);
}

const Expression* readPlace(Context& context, const Expression* place) {
    const auto* target = formOf<PropertyTarget>(place);
    if (!target)
        return place;
    if (eventAt(place))
        return reportEventUse(context, place);
    if (!requireAccessor(context, *target, target->getter, "get", place->span))
        return context.mistake(place->span);
    if (const Expression* field = backingField(context, place, propertyOf(*target)))
        return inPlaceOf(context, place, context.copyOf(field));
    return inPlaceOf(
        context, place,
        context.make(Call{target->getter, target->receiver, target->arguments, target->isVirtual},
                     place->type, place->span));
}

const Expression* writePlace(Context& context, const Expression* place, bool isAlsoRead) {
    if (formOf<PropertyTarget>(place))
        return eventAt(place) ? reportEventUse(context, place) : writeProperty(context, place, isAlsoRead);
    const std::string why = whyNotWritable(context, place);
    return why.empty() ? place : context.error(place->span, "this cannot be assigned: {}", why);
}

const Expression* referToPlace(Context& context, const Expression* place) {
    const std::string why =
        formOf<PropertyTarget>(place) ? "it is a property or an indexer" : whyNotWritable(context, place);
    return why.empty() ? place
                       : context.error(place->span, "this cannot be passed by 'ref' or 'out': {}", why);
}

const Expression* pinPlace(Context& context, const Expression* place, Expressions& steps) {
    if (place->node)
        steps.push_back(context.withNode(context.boolean(true, place->span), place->node, place->span));
    const auto pinReceiver = [&](const Expression*& receiver) {
        if (receiver)
            receiver = receiver->type->isReference() && !isSelf(context, receiver)
                           ? context.keep(receiver, steps)
                           : pinPlace(context, receiver, steps);
    };
    const auto keepAll = [&](Expressions& operands) {
        for (const Expression*& operand : operands)
            operand = context.keep(operand, steps);
    };
    ExpressionForm form = place->form;
    if (auto* field = std::get_if<FieldAccess>(&form)) {
        pinReceiver(field->receiver);
    } else if (auto* element = std::get_if<ElementAccess>(&form)) {
        pinReceiver(element->array);
        keepAll(element->indices);
    } else if (auto* property = std::get_if<PropertyTarget>(&form)) {
        pinReceiver(property->receiver);
        keepAll(property->arguments);
    }
    return context.make(std::move(form), place->type, place->span, place->constant);
}

const Expression* asSubscription(Context& context, const Expression* place) {
    const auto* access = formOf<FieldAccess>(place);
    if (access == nullptr || !isDelegate(place->type))
        return place;
    for (const Member* member : symbolOf(access->field->owner).members) {
        if (member->field != access->field || member->kind != MemberKind::Event)
            continue;
        const PropertyTarget event{member->getter, member->setter, access->receiver, {}, member->isVirtual()};
        return context.withNode(context.make(event, place->type, place->span), place->node, place->span);
    }
    return place;
}

const PropertyTarget* eventAt(const Expression* place) {
    const auto* target = formOf<PropertyTarget>(place);
    return target && propertyOf(*target).kind == MemberKind::Event ? target : nullptr;
}

}  // namespace gclab::language
