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
    const Temporarily catches(mayCatch_, mayCatch_ || !written.catches.empty());
    Try form{embedded(*written.body)};
    Types types;
    Types covered;
    for (const syntax::Try::Catch& clause : written.catches) {
        if (types.size() == limits::breadth)
            context_.reporter().exceed(clause.span, "catch clauses", limits::breadth);
        types.push_back(caughtType(clause, covered));
    }
    for (const syntax::Try::Catch& clause : written.catches)
        form.catches.push_back(catchClause(clause, types[form.catches.size()]));
    if (written.finally) {
        const Temporarily inFinally(finallyDepth_, finallyDepth_ + 1);
        const Temporarily noRethrow(caught_, nullptr);
        form.finally = embedded(*written.finally);
    }
    const Statement* attempt = context_.makeStatement(std::move(form), span, NodeKind::Try);
    // The block is the home of the variables that filters declare.
    out.push_back(covered.size() < types.size() ? context_.block({attempt}, span) : attempt);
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

/// `covered` gathers the types of the clauses that have no filter.
const Type* StatementChecker::caughtType(const syntax::Try::Catch& written, Types& covered) {
    const Type* root = context_.model().libraryType("System.Exception");
    const Type* type = written.type ? context_.lookup.type(*written.type) : root;
    if (written.type && !isError(type)) {
        if (!isSubtype(type, root))
            context_.error(written.type->span, "'{}' is not an exception, so it cannot be caught",
                           type->name);
        else if (std::ranges::any_of(covered, [&](const Type* earlier) { return isSubtype(type, earlier); }))
            context_.error(written.type->span, "an earlier clause already catches every '{}'", type->name);
    }
    if (!written.filter)
        covered.push_back(type);
    return type;
}

Try::Catch StatementChecker::catchClause(const syntax::Try::Catch& written, const Type* type) {
    // The user's variable may be assigned, so `throw;` has one of its own.
    const Expression* exception = context_.temporary(type, written.span);
    const Temporarily inCatch(caught_, formOf<VariableAccess>(exception)->variable);
    const BlockScope scope(*this);
    Statements statements;
    const auto* variable = written.variable ? &context_.declareLocal(*written.variable, type) : nullptr;
    const Expression* filter = written.filter ? condition(*written.filter) : nullptr;
    if (variable && filter)
        filter =
            context_.sequence({context_.assign(context_.read(variable, written.span), exception)}, filter);
    else if (variable)
        statements.push_back(context_.makeStatement(Declare{variable, exception}, written.span));
    add(*written.body, statements);
    return {caught_, context_.makeStatement(Block{std::move(statements)}, written.span), filter};
}

void StatementChecker::check(const syntax::Using& written, Span span, Statements& out) {
    const BlockScope scope(*this);
    Statements acquisitions;
    Expressions resources;
    if (written.declaration) {
        declareLocalsAhead(*written.declaration, false);
        resources = acquire(std::get<syntax::LocalDeclaration>(written.declaration->form),
                            written.declaration->span, acquisitions);
    } else {
        Expressions steps;
        resources.push_back(context_.keep(expressions_.value(*written.resource), steps));
        acquisitions.push_back(context_.evaluate(steps.front()));
    }

    const Temporarily inTry(tryDepth_, tryDepth_ + static_cast<int>(resources.size()));
    out.push_back(context_.block({guard(acquisitions, resources, embedded(*written.body), span)}, span));
}

/// Declares the variables, and gives them.
Expressions StatementChecker::acquire(const syntax::LocalDeclaration& written, Span span,
                                      Statements& acquisitions) {
    declareLocals(written, span, acquisitions);
    Expressions resources;
    for (const syntax::Declarator& declarator : written.declarators) {
        LocalSymbol& local = *declaredAhead_.at(&declarator);
        local.readOnlyAs = "a using variable";
        if (!declarator.initializer)
            context_.error(local.span, "a using variable needs a value");
        resources.push_back(context_.read(&local, local.span));
    }
    return resources;
}

/// Each resource gets a Try around the later resources and the body.
const Statement* StatementChecker::guard(const Statements& acquisitions, const Expressions& resources,
                                         const Statement* body, Span span) {
    for (std::size_t index = acquisitions.size(); index-- > 0;) {
        const Statement* guarded =
            context_.makeStatement(Try{.body = body, .finally = disposal(resources[index])}, span);
        body = context_.makeStatement(Block{.statements = {acquisitions[index], guarded}, .isScope = false},
                                      span, index == 0 ? std::optional(NodeKind::Try) : std::nullopt);
    }
    return body;
}

const Statement* StatementChecker::disposal(const Expression* resource) {
    const Span span = resource->span;
    const TypeSymbol* disposable = context_.model().libraryType("System.IDisposable");
    if (!implicitConversion(resource->type, disposable))
        return context_.evaluate(
            context_.error(span, "'using' needs an IDisposable, which '{}' is not", resource->type->name));
    const MethodSymbol* dispose = disposable->completed().methods.at(0);
    const Statement* call = context_.evaluate(
        context_.make(Call{dispose, context_.unwrapped(resource), {}, true}, dispose->result, span));
    return mayBeNull(resource->type) ? context_.makeStatement(If{context_.isNotNull(resource), call}, span)
                                     : call;
}

}  // namespace gclab::language
