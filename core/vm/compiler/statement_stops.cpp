#include "core/vm/compiler/statement_stops.h"

#include <algorithm>
#include <string_view>

namespace gclab::vm {
namespace {

std::string_view sourceAt(const language::Program& program, language::Span span) {
    return std::string_view{program.files()[span.file].text}.substr(span.begin, span.end - span.begin);
}

/// Whether it is a field of a closure or an iterator, which nobody wrote.
bool isMadeField(const language::Expression& place) {
    const auto* access = std::get_if<language::FieldAccess>(&place.form);
    return access != nullptr && access->field->span.end == 0;
}

const language::Assign* assignmentIn(const language::Statement& statement) {
    const auto* evaluate = std::get_if<language::Evaluate>(&statement.form);
    return evaluate != nullptr ? std::get_if<language::Assign>(&evaluate->expression->form) : nullptr;
}

bool isSetByYield(const language::Program& program, const language::Assign& assign) {
    const auto* access = std::get_if<language::FieldAccess>(&assign.target->form);
    return access != nullptr && !assign.target->node && program.isLibrary(access->field->span);
}

const language::Statement* lastBlockIn(const language::Statement& statement) {
    const auto* block = std::get_if<language::Block>(&statement.form);
    const bool endsInBlock = block != nullptr && !block->statements.empty() &&
                             std::holds_alternative<language::Block>(block->statements.back()->form);
    return endsInBlock ? block->statements.back() : nullptr;
}

}  // namespace

std::optional<StatementStop> stopFor(const language::Program& program, const language::Statement& statement) {
    // A `yield return` has become a block.
    if (statement.node && sourceAt(program, statement.span).starts_with("yield "))
        return StatementStop{statement.span};
    if (std::holds_alternative<language::Block>(statement.form) ||
        std::holds_alternative<language::Try>(statement.form))
        return std::nullopt;
    if (const auto* choice = std::get_if<language::If>(&statement.form))
        return StatementStop{choice->condition->span, StatementKind::Condition};
    if (std::holds_alternative<language::Switch>(statement.form))
        return StatementStop{statement.span, StatementKind::Condition};
    if (std::holds_alternative<language::Declare>(statement.form) && !statement.node)
        return std::nullopt;  // The `b` of `int a = 1, b = 2;`.

    language::Span span = statement.span;
    if (const language::Assign* assign = assignmentIn(statement)) {
        const bool isLowered = isMadeField(*assign->target) || isSetByYield(program, *assign);
        if (isLowered && !statement.node)
            return std::nullopt;
        // An assignment that the checker made, as for a field's initialiser, is written from its target on.
        if (!isLowered)
            span.begin = std::min(span.begin, assign->target->span.begin);
    }
    return StatementStop{span};
}

StatementStop stopFor(const language::Program& program, const language::Loop& loop, language::Span span) {
    if (loop.condition != nullptr && !sourceAt(program, span).starts_with("foreach"))
        return {loop.condition->span, StatementKind::Condition};
    const std::size_t head = sourceAt(program, {span.file, span.begin, loop.body->span.begin}).rfind(')');
    return {{span.file, span.begin, span.begin + static_cast<std::uint32_t>(head + 1)}};
}

const language::Statement* writtenBlockOf(const language::Program& program, const language::Statement& body) {
    // Lowering may have wrapped it in further blocks.
    const language::Statement* written = nullptr;
    for (const language::Statement* block = lastBlockIn(body); block != nullptr; block = lastBlockIn(*block))
        if (written != nullptr ? block->span.begin == written->span.begin
                               : sourceAt(program, block->span).starts_with('{'))
            written = block;
    return written;
}

StatementStop stopAtEndOf(const language::Statement& block) {
    return {{block.span.file, block.span.end - 1, block.span.end}, StatementKind::ClosingBrace};
}

}  // namespace gclab::vm
