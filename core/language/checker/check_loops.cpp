#include "core/language/checker/conversions.h"
#include "core/language/checker/statement_checker.h"

namespace gclab::language {
namespace {

const Member& libraryMemberOf(const Context& context, std::string_view type, std::string_view name) {
    return *context.model().libraryType(type)->membersNamed(name).at(0);
}

const Expression* compareCounter(Context& context, BinaryOperator op, const Expression* counter,
                                 const Expression* limit) {
    return context.make(Binary{op, counter, limit}, context.typeOf(TypeKind::Bool), counter->span);
}

/// The indices of an array of several dimensions turn over like the wheels of an odometer.
Expressions odometer(Context& context, const Expression* array, Loop& loop, Expressions& setUp) {
    const Span span = array->span;
    const Method* getLength = libraryMemberOf(context, "System.Array", "GetLength").method;
    Expressions indices;
    for (int dimension = 0; dimension < array->type->rank; ++dimension)
        indices.push_back(context.keep(context.integer(0, span), setUp));
    loop.steps.push_back(context.increment(indices.back()));
    for (std::size_t dimension = indices.size() - 1; dimension > 0; --dimension) {
        const Expression* number = context.integer(static_cast<std::int64_t>(dimension), span);
        const Expression* length = context.keep(context.call(getLength, array, {number}, span), setUp);
        loop.steps.push_back(
            context.onlyIf(compareCounter(context, BinaryOperator::Equal, indices[dimension], length),
                           {context.assign(indices[dimension], context.integer(0, span)),
                            context.increment(indices[dimension - 1])}));
    }
    return indices;
}

}  // namespace

void StatementChecker::check(const syntax::Loop& written, Span span, Statements& out) {
    const BlockScope scope(*this);
    Statements statements;
    if (written.declaration) {
        declareLocalsAhead(*written.declaration, false);
        add(*written.declaration, statements);
    }
    for (const syntax::Expression* initializer : written.initializers)
        statements.push_back(context_.evaluate(expressions_.effect(*initializer)));

    Loop loop{.condition = written.condition ? condition(*written.condition) : nullptr,
              .testsFirst = written.kind != NodeKind::Do};
    checkLoopBody(loop, *written.body);
    for (const syntax::Expression* step : written.steps)
        loop.steps.push_back(expressions_.effect(*step));
    statements.push_back(context_.makeStatement(std::move(loop), span));
    out.push_back(context_.makeStatement(Block{std::move(statements)}, span, written.kind));
}

void StatementChecker::checkLoopBody(Loop& loop, const syntax::Statement& written) {
    const Temporarily exit(breakTarget_, newLabel());
    const Temporarily next(continueTarget_, newLabel());
    loop.exit = breakTarget_;
    loop.next = continueTarget_;
    loop.body = embedded(written);
}

void StatementChecker::check(const syntax::Foreach& written, Span span, Statements& out) {
    const BlockScope scope(*this);
    const Expression* collection = expressions_.value(*written.collection);
    Statements statements;
    Loop loop;
    if (isMistake(collection) || collection->type->kind == TypeKind::Array ||
        collection->type == context_.model().string()) {
        const Expression* element = visitElements(collection, loop, statements);
        statements.push_back(foreachLoop(written, std::move(loop), element, span));
    } else {
        Expressions steps;
        const Expression* enumerator = context_.keep(enumeratorOf(collection), steps);
        loop.condition =
            convert(context_, expressions_.callNamed(enumerator, {"MoveNext", collection->span}, {}),
                    context_.typeOf(TypeKind::Bool));
        const Expression* element = expressions_.readNamed(enumerator, {"Current", collection->span});
        const Temporarily inTry(tryDepth_, tryDepth_ + 1);
        const Type* disposable = context_.model().libraryType("System.IDisposable");
        Try form{foreachLoop(written, std::move(loop), element, span)};
        if (isSubtype(enumerator->type, disposable)) {
            form.finally = disposal(enumerator);
        } else if (enumerator->type->isReference() && !symbolOf(enumerator->type).isSealed()) {
            form.finally =
                disposal(context_.make(Convert{Conversion::TryDowncast, enumerator}, disposable, span));
        }
        statements = {context_.evaluate(steps.front()), context_.makeStatement(std::move(form), span)};
    }
    out.push_back(context_.makeStatement(Block{std::move(statements)}, span, NodeKind::Foreach));
}

/// A type's own GetEnumerator comes before the interface's, so a struct enumerator is not boxed.
const Expression* StatementChecker::enumeratorOf(const Expression* collection) {
    const syntax::Identifier name{"GetEnumerator", collection->span};
    if (context_.lookup.findMember(collection->type, name.text, Want::Method).exists())
        return expressions_.callNamed(collection, name, {});
    for (const std::string_view interface :
         {"System.Collections.Generic.IEnumerable`1", "System.Collections.IEnumerable"})
        if (const Type* type = findInstanceOf(*context_.model().libraryType(interface), collection->type))
            return expressions_.callNamed(convert(context_, collection, type), name, {});
    return context_.error(
        name.span,
        "'foreach' needs an array, a string or a type with a GetEnumerator method, but this is '{}'",
        collection->type->name);
}

/// Each turn has its own variables, as a lambda that captures them can tell.
const Statement* StatementChecker::foreachLoop(const syntax::Foreach& written, Loop loop,
                                               const Expression* element, Span span) {
    const Statement* declaration = nullptr;
    if (written.parts) {
        declaration = context_.evaluate(expressions_.deconstruct(*written.parts, element));
    } else {
        if (const Type* type = expressions_.declaredType(*written.type))
            element = cast(context_, element, type);
        LocalSymbol& variable = context_.declareLocal(written.variable, element->type);
        variable.readOnlyAs = "a foreach variable";
        declaration = context_.makeStatement(Declare{&variable, element}, variable.span);
    }
    checkLoopBody(loop, *written.body);
    loop.body = context_.block({declaration, loop.body}, written.body->span);
    return context_.makeStatement(std::move(loop), span);
}

/// Gives the loop its condition and steps, and gives the current element.
const Expression* StatementChecker::visitElements(const Expression* collection, Loop& loop,
                                                  Statements& setUp) {
    const Span span = collection->span;
    const Type* type = collection->type;
    const bool isString = type == context_.model().string();
    if (isMistake(collection))
        return collection;

    Expressions steps;
    const Expression* kept = context_.keep(collection, steps);
    const Expression* count = context_.keep(context_.integer(0, span), steps);
    const Method* length =
        libraryMemberOf(context_, isString ? "System.String" : "System.Array", "Length").getter;
    loop.condition =
        compareCounter(context_, BinaryOperator::Less, count, context_.call(length, kept, {}, span));
    loop.steps = {context_.increment(count)};
    Expressions indices = type->rank > 1 ? odometer(context_, kept, loop, steps) : Expressions{count};
    for (const Expression* step : steps)
        setUp.push_back(context_.evaluate(step));
    if (isString)
        return context_.call(libraryMemberOf(context_, "System.String", syntax::indexerName).getter, kept,
                             std::move(indices), span);
    return context_.make(ElementAccess{kept, std::move(indices)}, type->element, span);
}

}  // namespace gclab::language
