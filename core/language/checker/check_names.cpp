#include <algorithm>

#include "core/language/checker/conversions.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/method_groups.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"

namespace gclab::language {

const Expression* ExpressionChecker::check(const syntax::Name& written, Span span) {
    return placeOf(meaningOfName(written.identifier, Want::Anything), span);
}

const Expression* ExpressionChecker::check(const syntax::TypeOrNamespace& written, Span span) {
    return placeOf(meaningOfType(*written.name), span);
}

const Expression* ExpressionChecker::check(const syntax::MemberAccess& written, Span span) {
    return placeOf(meaningOfMember(written, Want::Anything), span);
}

const Expression* ExpressionChecker::check(const syntax::This& /*written*/, Span span) {
    if (!context_.self && context_.depth > 0 && context_.scope.type->kind == TypeKind::Struct)
        return context_.error(
            span, "a lambda or local function in a struct cannot use 'this'; copy it to a local first");
    if (!context_.self)
        return context_.error(span, "there is no 'this' in a static member or an initialiser");
    return context_.counted(context_.read(context_.self, span), NodeKind::This, span);
}

const Expression* ExpressionChecker::check(const syntax::Base& /*written*/, Span span) {
    return context_.error(span, "expected '.' or '[' after 'base'");
}

ExpressionChecker::Meaning ExpressionChecker::meaningOf(const syntax::Expression& written, Want want) {
    if (const auto* name = written.as<syntax::Name>())
        return meaningOfName(name->identifier, want);
    if (const auto* access = written.as<syntax::MemberAccess>())
        return meaningOfMember(*access, want);
    if (const auto* type = written.as<syntax::TypeOrNamespace>())
        return meaningOfType(*type->name);
    return {.value = value(written)};
}

ExpressionChecker::Meaning ExpressionChecker::meaningOfName(const syntax::Identifier& name, Want want) {
    const LocalSymbol* symbol = context_.locals.find(name.text);
    if (symbol != nullptr && symbol->function)
        return {.found = context_.lookup.withTypeArguments({.members = {symbol->function}}, name)};
    if (symbol != nullptr && name.typeArguments.empty() &&
        (want != Want::Method || isDelegate(symbol->type) || !context_.lookup.find(name, want).exists()))
        return {.value = local(*symbol, name.span)};
    return {.found = context_.lookup.require(name, want)};
}

ExpressionChecker::Meaning ExpressionChecker::meaningOfType(const syntax::TypeName& name) {
    if (!name.keyword)
        return {.found = context_.lookup.requirePath(name)};
    return {
        .found = {.type = context_.model().libraryType(context_.model().typeOf(*name.keyword)->fullName)}};
}

ExpressionChecker::Meaning ExpressionChecker::meaningOfMember(const syntax::MemberAccess& written,
                                                              Want want) {
    const NameLookup& lookup = context_.lookup;
    const syntax::Expression& target = *written.target;
    if (target.as<syntax::Base>()) {
        const Receiver receiver = baseReceiver(target.span);
        if (isMistake(receiver.value))
            return {};
        return {.found = lookup.requireMember(receiver.value->type->base, written.member, want),
                .receiver = receiver};
    }
    Meaning left{.found = {.type = typeNamedLikeValue(written)}};
    if (!left.found.type)
        left = meaningOf(target, Want::Anything);
    if (left.found.space)
        return {.found = lookup.requireIn(*left.found.space, written.member)};
    if (left.found.type)
        return {.found = lookup.requireMember(left.found.type, written.member, want),
                .receiver = {Receiver::Kind::Type}};

    // `s.Trim.Length` is a slip, not a use of a delegate.
    const Expression* value = readPlace(context_, placeOf(left, target.span));
    return memberOfValue(isUntyped(value) ? convert(context_, value, context_.model().object()) : value,
                         written.member, want);
}

ExpressionChecker::Meaning ExpressionChecker::memberOfValue(const Expression* value,
                                                            const syntax::Identifier& name, Want want) {
    const NameLookup& lookup = context_.lookup;
    const Receiver receiver{Receiver::Kind::Value, value};
    const Found own = lookup.findMember(value->type, name, want);
    if (!own.type &&
        std::ranges::all_of(own.members, [](const Member* each) { return each->method != nullptr; })) {
        if (ExtensionGroups extensions = lookup.findExtensions(value->type, name); !extensions.empty())
            return {.found = lookup.withTypeArguments(own, name),
                    .receiver = receiver,
                    .extensions = std::move(extensions)};
    }
    const Found found = lookup.requireMember(value->type, name, want);
    if (found.type)
        return {.value = context_.error(name.span, "'{}' is a type, so write a type's name before the dot",
                                        found.type->name)};
    return found.exists() ? Meaning{.found = found, .receiver = receiver} : Meaning{};
}

const Expression* ExpressionChecker::readNamed(const Expression* receiver, const syntax::Identifier& name) {
    const Temporarily uncounted(context_.countsNodes, false);
    return settled(context_,
                   readPlace(context_, placeOf(memberOfValue(receiver, name, Want::Anything), name.span)));
}

/// In `Colour.Red`, where `Colour` is both a type and a value of that type, the member says which is meant.
TypeSymbol* ExpressionChecker::typeNamedLikeValue(const syntax::MemberAccess& written) const {
    const auto* name = written.target->as<syntax::Name>();
    if (!name)
        return nullptr;
    const Type* valueType = nullptr;
    if (const LocalSymbol* symbol = context_.locals.find(name->identifier.text))
        valueType = symbol->type;
    else if (const Found found = context_.lookup.find(name->identifier, Want::Anything);
             !found.members.empty())
        valueType = found.members.front()->type;
    if (!valueType || !valueType->fullName.ends_with(name->identifier.text))
        return nullptr;
    TypeSymbol* type = context_.lookup.find(name->identifier, Want::Type).type;
    if (type != valueType)
        return nullptr;
    const Found member = context_.lookup.findMember(type, written.member.text, Want::Anything);
    const bool meansType =
        context_.self ? std::ranges::all_of(member.members, &Member::isStatic)
                      : member.type != nullptr || std::ranges::any_of(member.members, &Member::isStatic);
    return member.exists() && meansType ? type : nullptr;
}

Receiver ExpressionChecker::baseReceiver(Span span) {
    if (!context_.self || !context_.self->type->base)
        return {Receiver::Kind::Base,
                context_.error(span, "there is no 'base' in a static member or an initialiser")};
    return {Receiver::Kind::Base, check(syntax::This{}, span)};
}

const Expression* ExpressionChecker::local(const LocalSymbol& symbol, Span span) {
    if (symbol.declaration == Progress::NotStarted)
        return context_.error(span, "the local '{}' is used before it is declared", symbol.name);
    if (symbol.byReference && symbol.depth < context_.depth)
        return context_.error(
            span, "'{}' is a 'ref' or 'out' variable, so a lambda or local function cannot use it",
            symbol.name);
    // A local function may be called from above the declaration of a variable that it uses.
    if (symbol.declaration == Progress::Started ||
        (symbol.isDeclaredInBody && symbol.depth < context_.localFunctionDepth))
        symbol.needsProof = true;
    if (const Expression* constant = symbol.constant)
        return context_.counted(context_.make(Literal{}, constant->type, span, constant->constant),
                                NodeKind::Constant, span);
    return context_.counted(
        symbol.alias ? context_.make(symbol.alias->form, symbol.type, span) : context_.read(&symbol, span),
        NodeKind::Variable, span);
}

const Expression* ExpressionChecker::placeOf(const Meaning& meaning, Span span) {
    const Found& found = meaning.found;
    if (meaning.value)
        return meaning.value;
    if (found.space)
        return context_.error(span, "'{}' is a namespace, not a value", found.space->fullName);
    if (found.type)
        return context_.error(span, "'{}' is a type, not a value", found.type->name);
    if (found.members.empty() && meaning.extensions.empty())
        return context_.mistake(span);
    if (found.members.empty() || found.members.front()->method)
        return methodValue(context_, found.members, meaning.extensions, meaning.receiver, span);
    const Member& member = *found.members.front();
    NodeKind kind = member.kind == MemberKind::Property ? NodeKind::Property : NodeKind::Field;
    if (member.constant)
        kind = NodeKind::Constant;
    return context_.counted(useMember(context_, member, meaning.receiver, span), kind, span);
}

}  // namespace gclab::language
