#include <algorithm>

#include "core/language/checker/conversions.h"
#include "core/language/checker/statement_checker.h"
#include "core/language/checker/type_relations.h"
#include "core/language/source_limits.h"

namespace gclab::language {

void StatementChecker::check(const syntax::Throw& written, Span span, Statements& out) {
    const Expression* exception = nullptr;
    if (written.exception)
        exception =
            expressions_.valueOfType(*written.exception, context_.model().libraryType("System.Exception"));
    else if (caught_)
        exception = context_.read(caught_, span);
    else
        exception = context_.error(span, "'throw' needs an exception, except inside a catch block");
    out.push_back(context_.makeStatement(Throw{exception}, span, NodeKind::Throw));
}

void StatementChecker::check(const syntax::Try& written, Span span, Statements& out) {
    const Temporarily inTry(tryDepth_, tryDepth_ + 1);
    Try form{embedded(*written.body)};
    for (const syntax::Try::Catch& clause : written.catches) {
        if (form.catches.size() == limits::breadth)
            context_.reporter().exceed(clause.span, "catch clauses", limits::breadth);
        form.catches.push_back(catchClause(clause, form.catches));
    }
    if (written.finally) {
        const Temporarily inFinally(finallyDepth_, finallyDepth_ + 1);
        const Temporarily noRethrow(caught_, nullptr);
        form.finally = embedded(*written.finally);
    }
    out.push_back(context_.makeStatement(std::move(form), span, NodeKind::Try));
}

const Statement* StatementChecker::destructorBody(const MethodSymbol& destructor) {
    const Type* base = destructor.owner->base;
    const MethodSymbol* next =
        base && destructor.overridden ? findOverride(*destructor.overridden, base) : nullptr;
    if (!next || next == destructor.overridden)
        return body(destructor.body);
    const Temporarily inTry(tryDepth_, tryDepth_ + 1);
    const Span span = destructor.span;
    const Expression* call =
        context_.make(Call{next, context_.read(destructor.self, span), {}, false}, next->result, span);
    return context_.makeStatement(Try{.body = body(destructor.body), .finally = context_.evaluate(call)},
                                  span);
}

Try::Catch StatementChecker::catchClause(const syntax::Try::Catch& written,
                                         const std::vector<Try::Catch>& earlier) {
    const Type* root = context_.model().libraryType("System.Exception");
    const Type* type = written.type ? context_.lookup.type(*written.type) : root;
    const auto covers = [&](const Try::Catch& clause) { return isSubtype(type, clause.exception->type); };
    if (written.type && !isError(type)) {
        if (!isSubtype(type, root))
            context_.error(written.type->span, "'{}' is not an exception, so it cannot be caught",
                           type->name);
        else if (std::ranges::any_of(earlier, covers))
            context_.error(written.type->span, "an earlier clause already catches every '{}'", type->name);
    }

    // The user's variable may be assigned, so `throw;` has one of its own.
    const Expression* exception = context_.temporary(type, written.span);
    const Temporarily inCatch(caught_, formOf<VariableAccess>(exception)->variable);
    const BlockScope scope(*this);
    Statements statements;
    if (written.variable)
        statements.push_back(context_.makeStatement(
            Declare{&context_.declareLocal(*written.variable, type), exception}, written.span));
    add(*written.body, statements);
    return {caught_, context_.makeStatement(Block{std::move(statements)}, written.span)};
}

/// Each resource gets a Try around the later resources and the body.
void StatementChecker::check(const syntax::Using& written, Span span, Statements& out) {
    const BlockScope scope(*this);
    Statements acquisitions;
    Expressions resources;
    if (written.declaration) {
        declareLocalsAhead(*written.declaration, false);
        add(*written.declaration, acquisitions);
        for (const syntax::Declarator& declarator :
             std::get<syntax::LocalDeclaration>(written.declaration->form).declarators) {
            LocalSymbol& local = *declaredAhead_.at(&declarator);
            local.readOnlyAs = "a using variable";
            if (!declarator.initializer)
                context_.error(local.span, "a using variable needs a value");
            resources.push_back(context_.read(&local, local.span));
        }
    } else {
        Expressions steps;
        resources.push_back(context_.keep(expressions_.value(*written.resource), steps));
        acquisitions.push_back(context_.evaluate(steps.front()));
    }

    const Temporarily inTry(tryDepth_, tryDepth_ + static_cast<int>(resources.size()));
    const Statement* inner = embedded(*written.body);
    for (std::size_t index = acquisitions.size(); index-- > 0;) {
        const Statement* guarded =
            context_.makeStatement(Try{.body = inner, .finally = disposal(resources[index])}, span);
        inner = context_.makeStatement(Block{{acquisitions[index], guarded}}, span,
                                       index == 0 ? std::optional(NodeKind::Try) : std::nullopt);
    }
    out.push_back(inner);
}

const Statement* StatementChecker::disposal(const Expression* resource) {
    const Span span = resource->span;
    const TypeSymbol* disposable = context_.model().libraryType("System.IDisposable");
    if (!implicitConversion(resource->type, disposable))
        return context_.evaluate(
            context_.error(span, "'using' needs an IDisposable, which '{}' is not", resource->type->name));
    const MethodSymbol* dispose = disposable->methods.at(0);
    if (isValueType(resource->type)) {
        const MethodSymbol* own = findOverride(*dispose, resource->type);
        return context_.evaluate(own ? context_.call(own, resource, {}, span) : context_.mistake(span));
    }
    const Expression* call = context_.make(Call{dispose, resource, {}, true}, dispose->result, span);
    return context_.makeStatement(If{context_.isNotNull(resource), context_.evaluate(call)}, span);
}

}  // namespace gclab::language
