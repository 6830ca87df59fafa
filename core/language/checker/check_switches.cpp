#include <algorithm>

#include "core/language/checker/conversions.h"
#include "core/language/checker/operators.h"
#include "core/language/checker/statement_checker.h"
#include "core/language/checker/type_relations.h"

namespace gclab::language {
namespace {

/// As an int, uint, long or ulong.
const Expression* switchNumber(Context& context, const Expression* value) {
    const Type* type = context.typeOf(std::max(value->type->storedKind(), TypeKind::Int));
    if (value->type->kind != TypeKind::Bool)
        return cast(context, value, type);
    const Conditional choice{value, context.integer(1, value->span), context.integer(0, value->span)};
    return context.make(choice, type, value->span, value->constant);
}

}  // namespace

void StatementChecker::check(const syntax::Switch& written, Span span, Statements& out) {
    const Expression* value = expressions_.value(*written.value);
    const TypeKind kind = value->type->storedKind();
    if (!isIntegral(kind) && kind != TypeKind::Bool && value->type != context_.model().string() &&
        !isMistake(value))
        value = context_.refuse(
            value->span, fmt::format("patterns, which a switch on '{}' would need", value->type->name));

    const BlockScope scope(*this);
    SwitchLabels labels{value->type};
    std::vector<const Label*> sectionLabels;
    for (const syntax::Switch::Section& section : written.sections) {
        declareAhead(section.statements, true);
        sectionLabels.push_back(declareCases(section, labels));
    }
    const Temporarily current(switch_, &labels);
    const Temporarily exit(breakTarget_, newLabel());

    Statements statements;
    dispatch(value, labels, labels.otherwise ? labels.otherwise : breakTarget_, statements);
    for (std::size_t index = 0; index < written.sections.size(); ++index) {
        const syntax::Switch::Section& section = written.sections[index];
        placeLabel(sectionLabels[index], section.labels.front().span, statements);
        for (const syntax::Statement* statement : section.statements)
            add(*statement, statements);
        sectionEnds_.emplace(statements.back(), section.labels.back().span);
    }
    placeLabel(breakTarget_, span, statements);
    out.push_back(context_.makeStatement(Block{std::move(statements)}, span, NodeKind::Switch));
}

const StatementChecker::LabelSymbol* StatementChecker::declareCases(const syntax::Switch::Section& written,
                                                                    SwitchLabels& labels) {
    const LabelSymbol* label = newLabel();
    for (const syntax::Switch::Label& each : written.labels) {
        bool isNew = true;
        if (!each.value)
            isNew = std::exchange(labels.otherwise, label) == nullptr;
        else if (const Expression* value = expressions_.constantOfType(*each.value, labels.type);
                 value->constant)
            isNew = labels.cases.emplace(*value->constant, label).second;
        if (!isNew)
            context_.error(each.span, "the switch already has this label");
    }
    return label;
}

void StatementChecker::dispatch(const Expression* value, const SwitchLabels& labels, const Label* otherwise,
                                Statements& out) {
    const Span span = value->span;
    if (isMistake(value))
        return;
    if (value->type != context_.model().string()) {
        Switch form{.value = switchNumber(context_, value), .otherwise = otherwise};
        for (const auto& [constant, label] : labels.cases)
            form.cases.push_back({std::get<std::int64_t>(constant), label});
        out.push_back(context_.makeStatement(std::move(form), span));
        return;
    }
    Expressions steps;
    const Expression* kept = context_.keep(value, steps);
    out.push_back(context_.evaluate(steps.front()));
    if (value->constant)
        kept = context_.literal(value->type, *value->constant, span);
    for (const auto& [constant, label] : labels.cases) {
        const Expression* matches = applyBinary(context_, *syntax::binaryOperator("=="), kept,
                                                context_.literal(value->type, constant, span), span);
        out.push_back(context_.makeStatement(If{matches, context_.makeStatement(Goto{label}, span)}, span));
    }
    out.push_back(context_.makeStatement(Goto{otherwise}, span));
}

}  // namespace gclab::language
