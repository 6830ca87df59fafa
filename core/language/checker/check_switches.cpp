#include <algorithm>

#include "core/language/checker/conversions.h"
#include "core/language/checker/operators.h"
#include "core/language/checker/statement_checker.h"
#include "core/language/checker/type_relations.h"

namespace gclab::language {
namespace {

bool canJumpOn(const Context& context, const Type* type) {
    return isIntegral(type->storedKind()) || type->kind == TypeKind::Bool || type == context.model().string();
}

/// As an int, uint, long or ulong.
const Expression* switchNumber(Context& context, const Expression* value) {
    const Type* type = arithmeticType(context, value->type);
    if (value->type->kind != TypeKind::Bool)
        return cast(context, value, type);
    const Conditional choice{value, context.integer(1, value->span), context.integer(0, value->span)};
    return context.make(choice, type, value->span, value->constant);
}

}  // namespace

void StatementChecker::check(const syntax::Switch& written, Span span, Statements& out) {
    const Expression* value = expressions_.value(*written.value);
    const BlockScope scope(*this);
    const bool isPlain = hasOnlyConstants(written, value->type);
    Block block;
    SwitchLabels labels{value->type};
    std::vector<const Label*> sectionLabels;
    for (const syntax::Switch::Section& section : written.sections) {
        declareAhead(section.statements, true, block);
        sectionLabels.push_back(declareCases(section, labels));
    }

    const Temporarily current(switch_, &labels);
    const Temporarily exit(breakTarget_, newLabel());
    const Label* otherwise = labels.otherwise ? labels.otherwise : breakTarget_;
    Expressions steps;
    const Expression* subject = isPlain ? nullptr : context_.keep(value, steps);
    if (isPlain)
        dispatch(value, labels, otherwise, block.statements);
    else
        block.statements.push_back(context_.evaluate(steps.front()));
    Statements sections;
    for (std::size_t index = 0; index < written.sections.size(); ++index) {
        const syntax::Switch::Section& section = written.sections[index];
        // A pattern's variables belong to its own section.
        std::optional<Context::Locals::Level> variables;
        if (!isPlain) {
            variables.emplace(context_.locals);
            testPatterns(section, subject, sectionLabels[index], block.statements);
        }
        placeLabel(sectionLabels[index], section.labels.front().span, sections);
        for (const syntax::Statement* statement : section.statements)
            add(*statement, sections);
        context_.model().sectionEnds.emplace(sections.back(), section.labels.back().span);
    }
    if (!isPlain)
        block.statements.push_back(context_.makeStatement(Goto{otherwise}, span));
    block.statements.insert(block.statements.end(), sections.begin(), sections.end());
    placeLabel(breakTarget_, span, block.statements);
    out.push_back(context_.makeStatement(std::move(block), span, NodeKind::Switch));
}

/// Whether the switch can jump on its value. Any other tries its patterns in turn.
bool StatementChecker::hasOnlyConstants(const syntax::Switch& written, const Type* type) {
    return canJumpOn(context_, type) &&
           std::ranges::all_of(written.sections, [&](const syntax::Switch::Section& section) {
               return std::ranges::all_of(section.labels, [&](const syntax::Switch::Label& label) {
                   return label.pattern == nullptr ||
                          (label.guard == nullptr && expressions_.isConstant(*label.pattern));
               });
           });
}

void StatementChecker::testPatterns(const syntax::Switch::Section& written, const Expression* subject,
                                    const Label* label, Statements& out) {
    for (const syntax::Switch::Label& each : written.labels)
        if (each.pattern)
            out.push_back(context_.makeStatement(If{expressions_.matches(subject, *each.pattern, each.guard),
                                                    context_.makeStatement(Goto{label}, each.span)},
                                                 each.span));
}

const StatementChecker::LabelSymbol* StatementChecker::declareCases(const syntax::Switch::Section& written,
                                                                    SwitchLabels& labels) {
    const LabelSymbol* label = newLabel();
    for (const syntax::Switch::Label& each : written.labels) {
        bool isNew = true;
        if (!each.pattern)
            isNew = std::exchange(labels.otherwise, label) == nullptr;
        else if (each.guard || !canJumpOn(context_, labels.type) || !expressions_.isConstant(*each.pattern))
            continue;
        else if (const Expression* value = expressions_.constantOfType(*each.pattern->value, labels.type);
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
