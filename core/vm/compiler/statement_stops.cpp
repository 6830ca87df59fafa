#include "core/vm/compiler/statement_stops.h"

#include <algorithm>
#include <string_view>

namespace gclab::vm {
namespace {

std::string_view sourceAt(const language::Program& program, language::Span span) {
    return std::string_view{program.files()[span.file].text}.substr(span.begin, span.end - span.begin);
}

}  // namespace

std::optional<StatementStop> stopFor(const language::Statement& statement) {
    if (std::holds_alternative<language::Block>(statement.form) ||
        std::holds_alternative<language::Try>(statement.form))
        return std::nullopt;
    if (const auto* choice = std::get_if<language::If>(&statement.form))
        return StatementStop{choice->condition->span, StatementKind::Condition};
    if (std::holds_alternative<language::Switch>(statement.form))
        return StatementStop{statement.span, StatementKind::Condition};
    if (std::holds_alternative<language::Declare>(statement.form) && !statement.node)
        return std::nullopt;  // The `b` of `int a = 1, b = 2;`.

    // An assignment that the checker made, as for a field's initialiser, is written from its target on.
    language::Span span = statement.span;
    if (const auto* evaluate = std::get_if<language::Evaluate>(&statement.form))
        if (const auto* assign = std::get_if<language::Assign>(&evaluate->expression->form))
            span.begin = std::min(span.begin, assign->target->span.begin);
    return StatementStop{span};
}

StatementStop stopFor(const language::Program& program, const language::Loop& loop, language::Span span) {
    if (loop.condition != nullptr && !sourceAt(program, span).starts_with("foreach"))
        return {loop.condition->span, StatementKind::Condition};
    const std::size_t head = sourceAt(program, {span.file, span.begin, loop.body->span.begin}).rfind(')');
    return {{span.file, span.begin, span.begin + static_cast<std::uint32_t>(head + 1)}};
}

const language::Statement* writtenBlockOf(const language::Program& program, const language::Statement& body) {
    if (!std::holds_alternative<language::Block>(body.form))
        return nullptr;
    const auto& parts = std::get<language::Block>(body.form).statements;
    if (parts.empty() || !std::holds_alternative<language::Block>(parts.back()->form))
        return nullptr;
    return sourceAt(program, parts.back()->span).starts_with('{') ? parts.back() : nullptr;
}

StatementStop stopAtEndOf(const language::Statement& block) {
    return {{block.span.file, block.span.end - 1, block.span.end}, StatementKind::ClosingBrace};
}

}  // namespace gclab::vm
