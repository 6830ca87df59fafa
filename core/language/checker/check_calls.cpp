#include <algorithm>

#include "core/language/checker/conversions.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/operators.h"
#include "core/language/checker/type_relations.h"
#include "core/language/unicode.h"

namespace gclab::language {

const Expression* ExpressionChecker::check(const syntax::Invocation& written, Span span) {
    if (written.arguments.size() == 1 && isUndeclared(*written.target, "nameof"))
        return nameOf(written, span);
    Meaning callee = meaningOf(*written.target, Want::Method);
    const bool isValue = callee.value != nullptr ||
                         (!callee.found.members.empty() && callee.found.members.front()->method == nullptr);
    const syntax::Identifier* last = written.target->lastName();
    syntax::Identifier name = last ? *last : syntax::Identifier{"", written.target->span};
    if (isValue) {
        const Expression* target = readPlace(context_, placeOf(callee, written.target->span));
        callee = {.value = target};
        if (isDelegate(target->type)) {
            callee = {.found = {.members = {&invokeOf(target->type)}},
                      .receiver = {Receiver::Kind::Value, target}};
            name.span = written.target->span;
        }
    }
    return context_.counted(invoke(callee, name, arguments(written.arguments), span), NodeKind::Call, span);
}

const Expression* ExpressionChecker::callNamed(const Expression* receiver, const syntax::Identifier& name,
                                               const Arguments& arguments) {
    return invoke(memberOfValue(receiver, name, Want::Method), name, arguments, name.span);
}

const Expression* ExpressionChecker::invoke(const Meaning& callee, const syntax::Identifier& name,
                                            const Arguments& given, Span span) {
    const std::vector<const Member*>& candidates = callee.found.members;
    if (!callee.extensions.empty() && applicableOverloads(candidates, given).empty()) {
        if (const Expression* call = extensionCall(callee, name, given, span))
            return call;
        if (candidates.empty() && !explainFunctions(given))
            context_.error(name.span,
                           "'{}' has no method '{}', and no extension method takes these arguments",
                           callee.receiver.value->type->name, name.text);
    }
    if (candidates.empty() || !candidates.front()->method) {
        abandonArguments(context_, given);
        if (callee.found.type)
            return context_.error(span, "'{}' is a type, not a method; did you leave out 'new'?",
                                  callee.found.type->name);
        const bool isReported = callee.value ? isMistake(callee.value) : !callee.found.exists();
        if (isReported)
            return context_.mistake(span);
        return name.text.empty()
                   ? context_.error(span, "this is not a method, so it cannot be called")
                   : context_.error(name.span, "'{}' is not a method, so it takes no '(...)'", name.text);
    }
    const std::optional<Overload> overload = chooseOverload(context_, candidates, given, name.span);
    if (!overload)
        return context_.mistake(span);
    return callMethod(context_, *overload->member, callee.receiver,
                      passArguments(context_, *overload, given, span), span);
}

/// Null if none applies.
const Expression* ExpressionChecker::extensionCall(const Meaning& callee, const syntax::Identifier& name,
                                                   Arguments arguments, Span span) {
    arguments.insert(arguments.begin(), {callee.receiver.value});
    if (hasMistake(arguments)) {
        abandonArguments(context_, arguments);
        return context_.mistake(span);
    }
    for (const std::vector<const Member*>& group : callee.extensions) {
        const std::vector<Overload> applicable = applicableExtensions(group, arguments);
        if (applicable.empty())
            continue;
        const std::optional<Overload> overload = bestOverload(context_, applicable, arguments, name.span);
        if (!overload) {
            abandonArguments(context_, arguments);
            return context_.mistake(span);
        }
        return context_.call(overload->member->method, nullptr,
                             passArguments(context_, *overload, arguments, span), span);
    }
    return nullptr;
}

const Expression* ExpressionChecker::nameOf(const syntax::Invocation& written, Span span) {
    const syntax::Expression& named = *written.arguments.front().value;
    const syntax::Identifier* name = named.lastName();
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
    const std::optional<Overload> overload =
        chooseConstructor(context_, symbolOf(type), nullptr, given, span);
    if (!overload)
        return context_.mistake(span);
    return context_.call(overload->member->method, context_.read(self, span),
                         passArguments(context_, *overload, given, span), span);
}

const Expression* ExpressionChecker::check(const syntax::Indexing& written, Span span) {
    if (written.target->as<syntax::Base>())
        return indexing(baseReceiver(written.target->span), written.arguments, span);
    const Expression* target = value(*written.target);
    const syntax::Expression& index = *written.arguments.front().value;
    const auto* range = index.as<syntax::Range>();
    if (written.arguments.size() > 1 || (!range && !index.as<syntax::FromEnd>()))
        return indexing({Receiver::Kind::Value, target}, written.arguments, span);
    Expressions steps;
    const Expression* kept = context_.keep(target, steps);
    target = context_.sequence(std::move(steps), kept);
    if (range)
        return slice(target, kept, *range, span);
    const Temporarily counted(context_.indexed, kept);
    return indexing({Receiver::Kind::Value, target}, written.arguments, span);
}

const Expression* ExpressionChecker::lengthOf(const Expression* collection) {
    const bool hasCount = context_.lookup.findMember(collection->type, "Count", Want::Anything).exists();
    return readNamed(collection, {hasCount ? "Count" : "Length", collection->span});
}

const Expression* ExpressionChecker::check(const syntax::FromEnd& written, Span span) {
    if (!context_.indexed)
        return context_.refuse(span, "'^' as a value of its own, outside an index");
    const Expression* length = lengthOf(context_.indexed);
    const Temporarily used(context_.indexed, nullptr);
    const Expression* distance = valueOfType(*written.distance, context_.typeOf(TypeKind::Int));
    return context_.counted(applyBinary(context_, *syntax::binaryOperator("-"), length, distance, span),
                            NodeKind::Range, span);
}

const Expression* ExpressionChecker::check(const syntax::Range& /*written*/, Span span) {
    return context_.refuse(span, "ranges, except of strings and arrays");
}

/// `again` reads the value of `whole` once more.
const Expression* ExpressionChecker::slice(const Expression* whole, const Expression* again,
                                           const syntax::Range& written, Span span) {
    const bool isString = whole->type == context_.model().string();
    if (!isString && whole->type->rank != 1)
        return isMistake(whole) ? whole : check(written, span);
    const auto bound = [&](const syntax::Expression& each) {
        const Temporarily counted(context_.indexed, each.as<syntax::FromEnd>() ? again : nullptr);
        return valueOfType(each, context_.typeOf(TypeKind::Int));
    };
    const Expressions arguments{whole, written.from ? bound(*written.from) : context_.integer(0, span),
                                written.to ? bound(*written.to) : lengthOf(again)};
    return context_.counted(isString
                                ? context_.callSupport("SliceString", {}, arguments, span)
                                : context_.callSupport("SliceArray", {whole->type->element}, arguments, span),
                            NodeKind::Range, span);
}

const Expression* ExpressionChecker::indexing(Receiver receiver, const syntax::Arguments& written,
                                              Span span) {
    const bool isBase = receiver.kind == Receiver::Kind::Base;
    const Type* type = receiver.value->type;
    if (type->kind == TypeKind::Array)
        return element(receiver.value, written, span);
    const Arguments given = arguments(written);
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
    ElementAccess access{.array = array,
                         .isFoundBeforeValue = array->type->element->kind == TypeKind::Struct};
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
        result.value = operand(*written.value);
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
