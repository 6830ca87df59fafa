#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/language/syntax/expressions.h"

// A pointer here is null where the grammar lets that part be left out.

namespace gclab::language::syntax {

struct Statement;
using Statements = std::vector<const Statement*>;

/// Also the empty statement.
struct Block {
    Statements statements;
};

struct Declarator {
    Identifier name;
    const Expression* initializer = nullptr;
};

struct LocalDeclaration {
    bool isConstant = false;
    /// `using var file = ...;`
    bool isUsing = false;
    /// `ref int cell = ref cells[i];`
    bool isRef = false;
    const TypeName* type = nullptr;
    std::vector<Declarator> declarators;
};

struct LocalFunction {
    const MemberDeclaration* function = nullptr;
};

struct Lock {
    const Expression* object = nullptr;
    const Statement* body = nullptr;
};

struct Yield {
    /// Null for `yield break`.
    const Expression* value = nullptr;
};

struct ExpressionStatement {
    const Expression* expression = nullptr;
};

struct If {
    const Expression* condition = nullptr;
    const Statement* then = nullptr;
    const Statement* otherwise = nullptr;
};

/// `while`, `do` or `for`.
struct Loop {
    NodeKind kind = NodeKind::While;
    const Statement* declaration = nullptr;
    Expressions initializers;
    const Expression* condition = nullptr;
    Expressions steps;
    const Statement* body = nullptr;
};

struct Foreach {
    const TypeName* type = nullptr;
    Identifier variable;
    /// In place of those two, a Tuple of variables to take each element apart into.
    const Expression* parts = nullptr;
    const Expression* collection = nullptr;
    const Statement* body = nullptr;
};

struct Switch {
    struct Label {
        /// Null for `default`.
        const Pattern* pattern = nullptr;
        const Expression* guard = nullptr;
        Span span;
    };
    struct Section {
        std::vector<Label> labels;
        Statements statements;
    };

    const Expression* value = nullptr;
    std::vector<Section> sections;
};

struct Labeled {
    Identifier label;
    const Statement* statement = nullptr;
};

struct Goto {
    Identifier label;
};

struct GotoCase {
    /// Null for `goto default`.
    const Expression* value = nullptr;
};

struct Break {};
struct Continue {};

struct Return {
    const Expression* value = nullptr;
};

struct Throw {
    const Expression* exception = nullptr;
};

struct Try {
    struct Catch {
        Span span;
        const TypeName* type = nullptr;
        std::optional<Identifier> variable;
        const Expression* filter = nullptr;
        const Statement* body = nullptr;
    };

    const Statement* body = nullptr;
    std::vector<Catch> catches;
    const Statement* finally = nullptr;
};

struct Using {
    /// Either a declaration or a resource.
    const Statement* declaration = nullptr;
    const Expression* resource = nullptr;
    const Statement* body = nullptr;
};

/// Or `unchecked`.
struct CheckedBlock {
    bool isChecked = false;
    const Statement* body = nullptr;
};

struct Statement {
    std::variant<Block, LocalDeclaration, ExpressionStatement, If, Loop, Foreach, Switch, Labeled, Goto,
                 GotoCase, Break, Continue, Return, Throw, Try, Using, CheckedBlock, LocalFunction, Yield,
                 Lock>
        form;
    Span span;
};

}  // namespace gclab::language::syntax
