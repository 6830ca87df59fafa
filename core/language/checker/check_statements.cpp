#include <algorithm>
#include <variant>

#include "core/language/checker/bodies.h"
#include "core/language/checker/conversions.h"
#include "core/language/checker/declarations.h"
#include "core/language/checker/statement_checker.h"
#include "core/language/checker/type_relations.h"
#include "core/language/source_limits.h"

namespace gclab::language {

const Statement* StatementChecker::body(const syntax::Body& written) {
    if (written.block)
        return embedded(*written.block);
    const syntax::Expression& expression = *written.expression;
    const Type* result = context_.method->result;
    if (const auto* thrown = expression.as<syntax::ThrowExpression>(); thrown && !context_.returned) {
        Statements out;
        check(syntax::Throw{thrown->exception}, expression.span, out);
        return out.front();
    }
    if (result->kind == TypeKind::Void)
        return context_.evaluate(expressions_.effect(expression));
    return context_.makeStatement(Return{returnedValue(expression)}, expression.span);
}

void StatementChecker::add(const syntax::Statement& written, Statements& out) {
    std::visit([&](const auto& form) { this->check(form, written.span, out); }, written.form);
}

const Statement* StatementChecker::embedded(const syntax::Statement& written) {
    const BlockScope scope(*this);
    Statements out;
    add(written, out);
    return out.size() == 1 ? out.front() : context_.makeStatement(Block{std::move(out)}, written.span);
}

/// What follows a `using` declaration is the body of its using statement.
void StatementChecker::addAll(std::span<const syntax::Statement* const> written, Statements& out) {
    for (std::size_t index = 0; index < written.size(); ++index) {
        const Span span = written[index]->span;
        const auto* declaration = std::get_if<syntax::LocalDeclaration>(&written[index]->form);
        if (!declaration || !declaration->isUsing) {
            add(*written[index], out);
            continue;
        }
        Statements acquisitions;
        const Expressions resources = acquire(*declaration, span, acquisitions);
        const Temporarily inTry(tryDepth_, tryDepth_ + static_cast<int>(resources.size()));
        if (tryDepth_ > static_cast<int>(limits::breadth))
            context_.reporter().exceed(span, "'using' declarations and 'try' blocks around one statement",
                                       limits::breadth);
        Block rest{.isScope = false};
        addAll(written.subspan(index + 1), rest.statements);
        out.push_back(guard(acquisitions, resources, context_.makeStatement(std::move(rest), span), span));
        return;
    }
}

/// Labels, locals and local functions are in scope throughout their block.
void StatementChecker::declareAhead(const syntax::Statements& written, bool mayBeJumpedOver, Block& block) {
    const Temporarily outside(tryDepth_, tryDepth_);
    const auto isLabeled = [](const syntax::Statement* each) {
        return std::holds_alternative<syntax::Labeled>(each->form);
    };
    mayBeJumpedOver = mayBeJumpedOver || std::ranges::any_of(written, isLabeled);
    for (const syntax::Statement* statement : written) {
        while (const auto* labeled = std::get_if<syntax::Labeled>(&statement->form)) {
            if (!labels_.add(labeled->label.text, newLabel()))
                context_.error(labeled->label.span, "the label '{}' is already declared",
                               labeled->label.text);
            statement = labeled->statement;
        }
        declareLocalsAhead(*statement, mayBeJumpedOver);
        if (const auto* declaration = std::get_if<syntax::LocalDeclaration>(&statement->form);
            declaration && declaration->isUsing)
            tryDepth_ += static_cast<int>(declaration->declarators.size());
        if (const auto* local = std::get_if<syntax::LocalFunction>(&statement->form)) {
            const Member& function = declareLocalFunction(context_.model(), *local->function, context_.scope);
            context_.declareLocal(local->function->name, function.type).function = &function;
            localFunctions_[local->function] = &function;
            block.functions.push_back(function.method);
        }
    }
}

void StatementChecker::declareLocalsAhead(const syntax::Statement& written, bool mayBeJumpedOver) {
    const auto* declaration = std::get_if<syntax::LocalDeclaration>(&written.form);
    if (!declaration)
        return;
    for (const syntax::Declarator& declarator : declaration->declarators) {
        LocalSymbol& local = context_.declareLocal(declarator.name, context_.typeOf(TypeKind::Error));
        local.declaration = Progress::NotStarted;
        local.needsProof = mayBeJumpedOver || declarator.initializer == nullptr;
        declaredAhead_[&declarator] = &local;
    }
}

void StatementChecker::check(const syntax::Block& written, Span span, Statements& out) {
    const BlockScope scope(*this);
    Block block;
    declareAhead(written.statements, false, block);
    addAll(written.statements, block.statements);
    out.push_back(context_.makeStatement(std::move(block), span));
}

void StatementChecker::check(const syntax::LocalFunction& written, Span span, Statements& /*out*/) {
    Context inside(context_, *localFunctions_.at(written.function)->method);
    inside.localFunctionDepth = inside.depth;
    checkLocalBody(inside);
    if (inside.sawMistake())
        context_.mistake(span);
}

void StatementChecker::check(const syntax::LocalDeclaration& written, Span span, Statements& out) {
    if (written.isUsing)
        context_.error(span, "a 'using' declaration here needs braces around it");
    declareLocals(written, span, out);
}

void StatementChecker::declareLocals(const syntax::LocalDeclaration& written, Span span, Statements& out) {
    const Type* type =
        written.isConstant ? context_.lookup.type(*written.type) : expressions_.declaredType(*written.type);
    if (!type && written.declarators.size() > 1)
        context_.error(written.declarators[1].name.span, "'var' declares only one variable at a time");
    std::optional<NodeKind> kind = NodeKind::Declaration;
    for (const syntax::Declarator& declarator : written.declarators) {
        if (written.isConstant)
            declareConstant(declarator, type);
        else if (written.isRef)
            out.push_back(declareReference(declarator, type, std::exchange(kind, std::nullopt), span));
        else
            out.push_back(declare(declarator, type, std::exchange(kind, std::nullopt), span));
    }
}

/// `type` is null for `var`.
const Statement* StatementChecker::declare(const syntax::Declarator& written, const Type* type,
                                           std::optional<NodeKind> kind, Span span) {
    LocalSymbol& local = *declaredAhead_.at(&written);
    const Expression* value = nullptr;
    if (type) {
        local.type = type;
        local.declaration = Progress::Started;
        value = written.initializer ? expressions_.valueOfType(*written.initializer, type) : nullptr;
    } else if (written.initializer) {
        value = expressions_.value(*written.initializer);
        local.type = expressions_.inferredType(value);
    } else {
        context_.error(local.span, "'var' needs an initial value to take the type from");
    }
    local.declaration = Progress::Done;
    return context_.makeStatement(Declare{&local, value}, span, kind);
}

/// A ref local is its owner and indices, in temporaries. It is read once here, so that a bad index throws
/// here.
const Statement* StatementChecker::declareReference(const syntax::Declarator& written, const Type* type,
                                                    std::optional<NodeKind> kind, Span span) {
    LocalSymbol& local = *declaredAhead_.at(&written);
    Expressions steps;
    local.alias = expressions_.reference(*written.initializer, steps);
    local.type = local.alias->type;
    local.byReference = true;
    // A jump may pass over the declaration. Its temporaries are assigned together, so one proof serves for
    // all.
    if (const auto* keeping = steps.empty() ? nullptr : formOf<Assign>(steps.back()))
        symbolOf(formOf<VariableAccess>(keeping->target)->variable).needsProof = local.needsProof;
    local.declaration = Progress::Done;
    if (type && !isError(type) && !isError(local.type) && !isSameType(type, local.type))
        context_.error(written.initializer->span, "a 'ref {}' cannot refer to a '{}'", type->name,
                       local.type->name);
    return context_.makeStatement(Evaluate{context_.sequence(std::move(steps), local.alias)}, span, kind);
}

/// A program has one thread, so there is nothing to wait for.
void StatementChecker::check(const syntax::Lock& written, Span span, Statements& out) {
    const Expression* object = expressions_.value(*written.object);
    if (isValueType(object->type))
        context_.error(object->span, "'lock' needs a reference type, but '{}' is a value type",
                       object->type->name);
    const Expression* enter =
        context_.callSupport("Lock", {}, {convert(context_, object, context_.model().object())}, span);
    out.push_back(context_.makeStatement(Block{{context_.evaluate(enter), embedded(*written.body)}}, span,
                                         NodeKind::Try));
}

void StatementChecker::declareConstant(const syntax::Declarator& written, const Type* type) {
    LocalSymbol& local = *declaredAhead_.at(&written);
    local.constant = written.initializer ? expressions_.constantOfType(*written.initializer, type)
                                         : context_.error(local.span, "a constant needs a value");
    local.declaration = Progress::Done;
}

void StatementChecker::check(const syntax::ExpressionStatement& written, Span span, Statements& out) {
    out.push_back(context_.makeStatement(Evaluate{expressions_.effect(*written.expression)}, span,
                                         NodeKind::ExpressionStatement));
}

const Expression* StatementChecker::condition(const syntax::Expression& written) {
    const Type* boolean = context_.typeOf(TypeKind::Bool);
    const Expression* test = expressions_.operand(written);
    if (const auto* assignment = written.as<syntax::Assignment>();
        assignment != nullptr && !assignment->op && !convertsImplicitly(test, boolean))
        return context_.error(written.span, "'=' assigns; to compare, write '=='");
    return convert(context_, test, boolean);
}

void StatementChecker::check(const syntax::If& written, Span span, Statements& out) {
    const If form{condition(*written.condition), embedded(*written.then),
                  written.otherwise ? embedded(*written.otherwise) : nullptr};
    out.push_back(context_.makeStatement(form, span, NodeKind::If));
}

void StatementChecker::check(const syntax::CheckedBlock& written, Span /*span*/, Statements& out) {
    const Temporarily mode(context_.overflow, written.isChecked ? Overflow::Checked : Overflow::Unchecked);
    add(*written.body, out);
}

}  // namespace gclab::language
