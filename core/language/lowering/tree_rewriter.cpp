#include "core/language/lowering/tree_rewriter.h"

#include <utility>

namespace gclab::language {

Expression& TreeRewriter::withRewrittenParts(const Expression* expression) {
    Expression& copy = model().arena.add(*expression);
    forEachChild(copy, [this](auto& part) { part = this->rewrite(part); });
    return copy;
}

Statement& TreeRewriter::withRewrittenParts(const Statement* statement) {
    Statement& copy = model().arena.add(*statement);
    forEachChild(copy, [this](auto& part) { part = this->rewrite(part); });
    return copy;
}

const Expression* TreeRewriter::inPlaceOf(const Expression* original, const Expression* replacement) {
    if (!original->node)
        return replacement;
    Expression& copy = model().arena.add(*(replacement->node ? copyOf(replacement) : replacement));
    copy.node = original->node;
    copy.span = original->span;
    return &copy;
}

const Statement* TreeRewriter::inPlaceOf(const Statement* original, StatementForm replacement) {
    return &model().arena.add(Statement{std::move(replacement), original->span, original->node});
}

}  // namespace gclab::language
