#pragma once

#include <optional>

#include "core/vm/compiler/assembler.h"

// Where a program that is stepped through stops, and which part of the source each stop shows.

namespace gclab::vm {

/// None for a statement that only holds others.
std::optional<StatementStop> stopFor(const language::Statement& statement);
/// For the test that decides whether the loop, which is written at `span`, goes round.
StatementStop stopFor(const language::Program& program, const language::Loop& loop, language::Span span);

/// The block between the braces of the method with this body. Null if it has none.
const language::Statement* writtenBlockOf(const language::Program& program, const language::Statement& body);
StatementStop stopAtEndOf(const language::Statement& block);

}  // namespace gclab::vm
