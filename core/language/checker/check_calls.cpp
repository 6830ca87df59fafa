#include <algorithm>

#include "core/language/checker/conversions.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/type_relations.h"
#include "core/language/unicode.h"

namespace gclab::language {
namespace {

/// The name that a name or a member access ends in. Null for any other expression.
const syntax::Identifier* lastNameOf(const syntax::Expression& written) {
    if (const auto* access = written.as<syntax::MemberAccess>())
        return &access->member;
    const auto* name = written.as<syntax::Name>();
    return name ? &name->identifier : nullptr;
}

}  // namespace

const Expression* ExpressionChecker::check(const syntax::Invocation& written, Span span) {
    if (written.arguments.size() == 1 && isUndeclared(*written.target, "nameof"))
        return nameOf(written, span);
    const Meaning callee = meaningOf(*written.target, Want::Method);
    const Arguments given = arguments(written.arguments);
    const std::vector<const Member*>& candidates = callee.found.members;
    const syntax::Identifier* name = lastNameOf(*written.target);

    const bool mayBeExtension =
        callee.receiver.kind == Receiver::Kind::Value && !context_.lookup.findExtensions(name->text).empty();
    if (mayBeExtension && applicableOverloads(candidates, given).empty()) {
        if (const Expression* call = extensionCall(callee.receiver.value, *name, given, span))
            return context_.counted(call, NodeKind::Call, span);
        if (candidates.empty() && !isMistake(callee.receiver.value))
            context_.error(name->span,
                           "'{}' has no method '{}', and no extension method takes these arguments",
                           callee.receiver.value->type->name, name->text);
    }
    if (candidates.empty() || !candidates.front()->method) {
        abandonArguments(context_, given);
        if (callee.found.type)
            return context_.error(span, "'{}' is a type, not a method; did you leave out 'new'?",
                                  callee.found.type->name);
        const bool isReported = callee.value ? isMistake(callee.value) : !callee.found.exists();
        return isReported ? context_.mistake(span)
                          : context_.error(span, "this is not a method, so it cannot be called");
    }
    const std::optional<Overload> overload = chooseOverload(context_, candidates, given, name->span);
    if (!overload)
        return context_.mistake(span);
    Expressions passed = passArguments(context_, *overload, given, span);
    return context_.counted(callMethod(context_, *overload->member, callee.receiver, std::move(passed), span),
                            NodeKind::Call, span);
}

/// Null if none applies.
const Expression* ExpressionChecker::extensionCall(const Expression* receiver, const syntax::Identifier& name,
                                                   Arguments arguments, Span span) {
    arguments.insert(arguments.begin(), {receiver});
    if (hasMistake(arguments)) {
        abandonArguments(context_, arguments);
        return context_.mistake(span);
    }
    for (std::vector<const Member*>& group : context_.lookup.findExtensions(name.text)) {
        std::erase_if(group, [&](const Member* method) {
            return !isSubtype(receiver->type, method->parameters.front().type);
        });
        if (applicableOverloads(group, arguments).empty())
            continue;
        const std::optional<Overload> overload = chooseOverload(context_, group, arguments, name.span);
        if (!overload)
            return context_.mistake(span);
        return context_.call(overload->member->method, nullptr,
                             passArguments(context_, *overload, arguments, span), span);
    }
    return nullptr;
}

const Expression* ExpressionChecker::nameOf(const syntax::Invocation& written, Span span) {
    const syntax::Expression& named = *written.arguments.front().value;
    const syntax::Identifier* name = lastNameOf(named);
    if (!name)
        return context_.error(named.span, "expected a name in 'nameof'");
    {
        const Temporarily uncounted(context_.countsNodes, false);
        meaningOf(named, Want::Anything);
    }
    return context_.counted(context_.literal(context_.model().string(), toUtf16(name->text), span),
                            NodeKind::Constant, span);
}

const Expression* ExpressionChecker::constructorCall(const syntax::ConstructorCall& written, const Type* type,
                                                     const Variable* self) {
    const Span span = written.span;
    const Arguments given = arguments(written.arguments);
    if (type->kind == TypeKind::Struct && given.empty())
        return context_.assign(context_.read(self, span), context_.zero(type, span));
    std::vector<const Member*> candidates = symbolOf(type).membersNamed(syntax::constructorName);
    std::erase_if(candidates, [&](const Member* each) {
        return !isAccessible(each->access, *each->owner, context_.scope);
    });
    if (candidates.empty())
        return context_.error(span, "'{}' has no constructor that can be used here", type->name);
    const std::optional<Overload> overload = chooseOverload(context_, candidates, given, span);
    if (!overload)
        return context_.mistake(span);
    return context_.call(overload->member->method, context_.read(self, span),
                         passArguments(context_, *overload, given, span), span);
}

const Expression* ExpressionChecker::check(const syntax::Indexing& written, Span span) {
    const bool isBase = written.target->as<syntax::Base>() != nullptr;
    const Receiver receiver =
        isBase ? baseReceiver(written.target->span) : Receiver{Receiver::Kind::Value, value(*written.target)};
    const Type* type = receiver.value->type;
    if (type->kind == TypeKind::Array)
        return element(receiver.value, written.arguments, span);
    const Arguments given = arguments(written.arguments);
    if (isError(type))
        return receiver.value;
    const Found indexers =
        context_.lookup.findMember(isBase ? type->base : type, syntax::indexerName, Want::Anything);
    if (!indexers.exists())
        return context_.error(span, "'{}' is not an array, and has no indexer that can be used here",
                              type->name);
    const std::optional<Overload> overload = chooseOverload(context_, indexers.members, given, span);
    if (!overload)
        return context_.mistake(span);
    Expressions passed = passArguments(context_, *overload, given, span);
    return context_.counted(useMember(context_, *overload->member, receiver, span, std::move(passed)),
                            NodeKind::Element, span);
}

const Expression* ExpressionChecker::element(const Expression* array, const syntax::Arguments& indices,
                                             Span span) {
    if (std::ssize(indices) != array->type->rank)
        return context_.error(
            span, "'{}' takes {} in its brackets, not {}", array->type->name,
            array->type->rank == 1 ? "one index" : fmt::format("{} indices", array->type->rank),
            indices.size());
    ElementAccess access{array};
    for (const syntax::Argument& index : indices) {
        if (!index.name.text.empty() || index.passing != Passing::Value)
            return context_.error(index.value->span, "an array's index cannot have a name, 'ref' or 'out'");
        access.indices.push_back(indexOrLength(*index.value));
    }
    return context_.counted(context_.make(std::move(access), array->type->element, span), NodeKind::Element,
                            span);
}

const Expression* ExpressionChecker::indexOrLength(const syntax::Expression& written) {
    const Expression* number = value(written);
    const Type* narrow = context_.typeOf(TypeKind::Int);
    const Type* wide = context_.typeOf(TypeKind::Long);
    if (number->type->kind == TypeKind::ULong) {
        const Temporarily mode(context_.overflow, Overflow::Checked);
        return cast(context_, number, wide);
    }
    return convert(context_, number,
                   !convertsImplicitly(number, narrow) && convertsImplicitly(number, wide) ? wide : narrow);
}

Arguments ExpressionChecker::arguments(const syntax::Arguments& written) {
    Arguments checked;
    for (const syntax::Argument& each : written) {
        const bool followsNamed = !checked.empty() && !checked.back().name.text.empty();
        checked.push_back(argument(each));
        if (followsNamed && each.name.text.empty())
            checked.back().value =
                context_.error(each.value->span, "an argument after a named one needs a name too");
    }
    return checked;
}

Argument ExpressionChecker::argument(const syntax::Argument& written) {
    Argument result{.passing = written.passing, .name = written.name};
    const auto* declaration = written.value->as<syntax::OutVariable>();
    if (written.passing == Passing::Value)
        result.value = value(*written.value);
    else if (written.passing == Passing::Out && isUndeclared(*written.value, "_"))
        result.declares = {"_", written.value->span};
    else if (declaration && !declaredType(*declaration->type))
        result.declares = declaration->name;
    else
        result.value = referToPlace(context_, place(*written.value));
    return result;
}

const Expression* ExpressionChecker::check(const syntax::OutVariable& written, Span /*span*/) {
    return declareOutVariable(context_, written.name, context_.lookup.type(*written.type));
}

/// `nameof` and `_` are special only where nothing has that name.
bool ExpressionChecker::isUndeclared(const syntax::Expression& written, std::string_view name) const {
    const auto* simple = written.as<syntax::Name>();
    return simple != nullptr && simple->identifier.text == name && context_.locals.find(name) == nullptr &&
           !context_.lookup.find(simple->identifier, Want::Anything).exists();
}

}  // namespace gclab::language
