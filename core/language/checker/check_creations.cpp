#include <algorithm>
#include <unordered_set>

#include "core/language/checker/conversions.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/generics.h"
#include "core/language/checker/operators.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"

namespace gclab::language {
namespace {

constexpr std::int64_t unknownLength = -1;

}  // namespace

const Expression* ExpressionChecker::check(const syntax::ObjectCreation& written, Span span) {
    const Type* named = written.type ? context_.lookup.type(*written.type) : nullptr;
    const auto create = [&context = context_, &written, given = arguments(written.arguments),
                         span](const Type* type) {
        ExpressionChecker checker(context);
        const Expression* object = checker.construction(written.type ? type : withoutNull(type), given, span);
        return convert(context, checker.initialized(object, written.initializers, span), type);
    };
    return named ? create(named)
                 : makeUntyped(context_, {[](const Type*) { return true; }, create}, "new()", span);
}

const Expression* ExpressionChecker::check(const syntax::With& written, Span span) {
    const Expression* copy = value(*written.original);
    const TypeSymbol& type = symbolOf(copy->type).definition();
    if (!type.parts.empty() && type.parts.front().declaration->isRecord && type.isReference())
        copy = context_.callSupport("Clone", {copy->type}, {copy}, span);
    else if (type.kind != TypeKind::Struct && !isMistake(copy))
        return context_.error(span, "'with' needs a record or a struct, which '{}' is not", copy->type->name);
    return initialized(copy, written.initializers, span);
}

const Expression* ExpressionChecker::check(const syntax::AnonymousCreation& written, Span span) {
    Arguments given;
    Types types;
    for (const syntax::Expression* each : written.values) {
        given.push_back({value(*each)});
        types.push_back(inferredType(given.back().value));
    }
    const TypeSymbol& definition =
        *context_.model().global.user.types.at(keyOf(written.className, types.size()));
    return initialized(construction(instantiate(definition, std::move(types)), given, span), {}, span);
}

/// Makes the New node.
const Expression* ExpressionChecker::initialized(const Expression* object,
                                                 const std::vector<syntax::MemberInitializer>& written,
                                                 Span span) {
    if (!written.empty()) {
        Expressions steps;
        object = context_.keep(object, steps);
        initializeMembers(object, written, steps);
        object = context_.sequence(std::move(steps), object);
    }
    return context_.counted(object, NodeKind::New, span);
}

const Expression* ExpressionChecker::construction(const Type* type, const Arguments& arguments, Span span) {
    const TypeSymbol& symbol = symbolOf(type);
    if (isError(type) || (isValueType(type) && arguments.empty()))
        return context_.zero(type, span);
    if (symbol.parameter)
        return symbol.parameter->needsConstructor && arguments.empty()
                   ? context_.callSupport("Create", {type}, {}, span)
                   : context_.error(
                         span, "'new {0}()' needs the constraint 'where {0} : new()', and takes no arguments",
                         type->name);
    if (isDelegate(type))
        return arguments.size() == 1 && arguments.front().value
                   ? convert(context_, arguments.front().value, type)
                   : context_.error(span, "a new delegate takes one method or lambda");
    if (type->kind == TypeKind::Interface || symbol.modifiers.has(Modifier::Abstract))
        return context_.error(span, "'new' cannot be used with '{}', which is {}", type->name,
                              type->kind == TypeKind::Interface ? "an interface" : "abstract");
    // A string's size is not known until its constructor has run, so the library has functions instead.
    const bool isString = type == context_.model().string();
    const std::optional<Overload> overload =
        isString ? chooseOverload(context_, symbol.membersNamed("Create"), arguments, span)
                 : chooseConstructor(context_, symbol, type, arguments, span);
    if (!overload)
        return context_.mistake(span);
    Expressions passed = passArguments(context_, *overload, arguments, span);
    if (isString)
        return context_.call(overload->member->method, nullptr, std::move(passed), span);
    return context_.make(NewObject{overload->member->method, std::move(passed)}, type, span);
}

void ExpressionChecker::initializeMembers(const Expression* object,
                                          const std::vector<syntax::MemberInitializer>& written,
                                          Expressions& steps) {
    std::unordered_set<std::string_view> names;
    for (const syntax::MemberInitializer& each : written) {
        const Span span = each.member.span;
        if (each.kind == syntax::MemberInitializer::Kind::Add) {
            steps.push_back(context_.counted(callNamed(object, {"Add", span}, arguments(each.arguments)),
                                             NodeKind::Call, span));
            // The other elements would most likely repeat the mistake.
            if (isMistake(steps.back()))
                return;
            continue;
        }
        const bool isIndex = each.kind == syntax::MemberInitializer::Kind::Index;
        if (!isIndex && !names.insert(each.member.text).second)
            context_.error(span, "'{}' is initialised twice", each.member.text);
        const Receiver receiver{Receiver::Kind::Value, object};
        const Expression* target =
            isIndex
                ? indexing(receiver, each.arguments, span)
                : placeOf({.found = context_.lookup.requireMember(object->type, each.member, Want::Anything),
                           .receiver = receiver},
                          span);
        if (!each.value) {
            // It is read again for each of its own members, so it is no node.
            const Expression* inner = context_.withNode(target, std::nullopt, span);
            initializeMembers(readPlace(context_, isIndex ? pinPlace(context_, inner, steps) : inner),
                              each.nested, steps);
            continue;
        }
        {
            const Temporarily initializing(context_.initializesObject, true);
            target = writePlace(context_, target, false);
        }
        steps.push_back(context_.counted(context_.assign(target, valueOfType(*each.value, target->type)),
                                         NodeKind::Assign, span));
    }
}

const Expression* ExpressionChecker::check(const syntax::ArrayCreation& written, Span span) {
    const Type* type = written.type ? context_.lookup.type(*written.type) : nullptr;
    if (type && isError(type))
        return context_.mistake(span);
    if (written.initializer)
        return initializedArray(written, type, span);
    NewArray array;
    for (const syntax::Expression* each : written.lengths) {
        const Expression* length = indexOrLength(*each);
        if (length->constant && std::get<std::int64_t>(*length->constant) < 0)
            context_.error(each->span, "an array's length cannot be negative");
        array.lengths.push_back(length);
    }
    return context_.counted(context_.make(std::move(array), type, span), NodeKind::NewArray, span);
}

const Expression* ExpressionChecker::check(const syntax::ArrayInitializer& /*written*/, Span span) {
    return context_.error(
        span, "braces can initialise only a variable that is declared as an array; write 'new[] {{ ... }}'");
}

/// `type` is null if the elements decide it.
const Expression* ExpressionChecker::initializedArray(const syntax::ArrayCreation& written, const Type* type,
                                                      Span span) {
    NewArray array;
    std::vector<std::int64_t> lengths(static_cast<std::size_t>(written.rank), unknownLength);
    for (const syntax::Expression* each : written.lengths) {
        const Expression* length = indexOrLength(*each);
        if (length->constant)
            lengths[array.lengths.size()] =
                std::max(std::get<std::int64_t>(*length->constant), std::int64_t{0});
        else if (!isMistake(length))
            context_.error(each->span, "the length of an array with an initialiser must be a constant");
        array.lengths.push_back(length);
    }
    arrayElements(*written.initializer, 0, lengths, array.elements);
    while (array.lengths.size() < lengths.size())
        array.lengths.push_back(
            context_.integer(std::max(lengths[array.lengths.size()], std::int64_t{0}), span));
    const Type* element = type ? type->element : commonType(array.elements, span);
    for (const Expression*& each : array.elements)
        each = convert(context_, each, element);
    return context_.counted(
        context_.make(std::move(array), context_.model().arrayOf(element, written.rank, span), span),
        NodeKind::NewArray, span);
}

void ExpressionChecker::arrayElements(const syntax::Expression& written, std::size_t dimension,
                                      std::vector<std::int64_t>& lengths, Expressions& elements) {
    if (dimension == lengths.size()) {
        elements.push_back(operand(written));
        return;
    }
    const auto* row = written.as<syntax::ArrayInitializer>();
    if (!row) {
        context_.error(written.span, "expected '{{' to start a row of the array");
        return;
    }
    if (lengths[dimension] == unknownLength)
        lengths[dimension] = std::ssize(row->elements);
    if (lengths[dimension] != std::ssize(row->elements))
        context_.error(written.span, "expected {} elements here, found {}", lengths[dimension],
                       row->elements.size());
    for (const syntax::Expression* each : row->elements)
        arrayElements(*each, dimension + 1, lengths, elements);
}

const Type* ExpressionChecker::commonType(const Expressions& elements, Span span) {
    if (std::ranges::any_of(elements, isMistake))
        return context_.typeOf(TypeKind::Error);
    const Type* widest = bestCommonType(elements);
    if (!widest)
        return context_.error(span, "the elements have no common type; write it after 'new'")->type;
    return widest;
}

}  // namespace gclab::language
