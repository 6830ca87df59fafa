#include "core/language/lowering/iterators.h"

#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/language/checker/generics.h"
#include "core/language/checker/type_relations.h"
#include "core/language/lowering/made_classes.h"
#include "core/language/lowering/tree_rewriter.h"

namespace gclab::language {
namespace {

/// The values of `state` that the library's Iterator knows. From 1 up, it is the `yield return` to go on
/// from.
constexpr std::int64_t notEnumerated = -2;
constexpr std::int64_t finished = -1;
constexpr std::int64_t atStart = 0;

/// MoveNext jumps to just after the `yield return` that it last left by, even into a loop or a try.
class IteratorLowering : public TreeRewriter {
public:
    IteratorLowering(Model& model, const MethodSymbol& method)
        : TreeRewriter(model),
          method_(method),
          span_(method.span),
          base_(symbolOf(libraryInstance(model, "GcLab.Internal.Iterator",
                                         {&symbolOf(yieldedType(method.result)).erased()}))),
          type_(makeClass(model, "iterator of " + writtenNameOf(method), &base_, span_)),
          moveNext_(addOverride(type_, *base_.membersNamed("MoveNext").at(0)->method)),
          isYielding_(temporary(typeOf(TypeKind::Bool), span_)) {
        moveNext_.name = method.name;
        moveNext_.owner = method.owner;
    }

    const Statement* lower(const Statement* body) {
        Expressions steps;
        const Expression* iterator = keep(blank(&type_, span_), steps);
        const bool isEnumerable = !symbolOf(method_.result).membersNamed("GetEnumerator").empty();
        steps.push_back(
            assign(baseField(iterator, "state"), integer(isEnumerable ? notEnumerated : atStart, span_)));
        if (method_.self)
            steps.push_back(assign(fieldOf(iterator, hoist(method_.self)), read(method_.self, span_)));
        // Each enumeration starts again from the arguments, so it works on copies of them.
        Statements start;
        for (const Variable* parameter : method_.parameters) {
            const Field* copy = hoist(parameter);
            const Field* given =
                isEnumerable ? addField(type_, parameter->name + " as given", parameter->type) : copy;
            steps.push_back(assign(fieldOf(iterator, given), read(parameter, span_)));
            if (isEnumerable)
                start.push_back(evaluate(assign(fieldOf(self(), copy), fieldOf(self(), given))));
        }
        findVariables(body);
        moveNext_.loweredBody = moveNextBody(std::move(start), body);
        return makeStatement(Return{sequence(std::move(steps), iterator)}, span_);
    }

    const Expression* rewrite(const Expression* expression) override {
        const auto* access = formOf<VariableAccess>(expression);
        if (const auto field = fields_.find(access ? access->variable : nullptr); field != fields_.end())
            return inPlaceOf(expression, fieldOf(self(), field->second));
        return &withRewrittenParts(expression);
    }

    const Statement* rewrite(const Statement* statement) override {
        const std::size_t earlierYields = resumptions_.size();
        Statement& copy = withRewrittenParts(statement);
        if (const auto* evaluated = std::get_if<Evaluate>(&copy.form);
            evaluated && formOf<Yield>(evaluated->expression))
            return inPlaceOf(statement, yield(formOf<Yield>(evaluated->expression)->value));
        if (const auto* declaration = std::get_if<Declare>(&copy.form);
            declaration && fields_.contains(declaration->variable)) {
            if (!declaration->value)
                return inPlaceOf(statement, Block{});
            return inPlaceOf(statement, Evaluate{assign(fieldOf(self(), fields_.at(declaration->variable)),
                                                        declaration->value)});
        }
        if (auto* exit = std::get_if<Return>(&copy.form))
            exit->value = boolean(false, copy.span);
        // A `yield return` leaves a try by returning, but must not run its finally block.
        if (auto* attempt = std::get_if<Try>(&copy.form);
            attempt && attempt->finally && resumptions_.size() > earlierYields)
            attempt->finally = makeStatement(If{negated(isYielding_), attempt->finally}, copy.span);
        return &copy;
    }

private:
    const Expression* self() { return read(moveNext_.self, span_); }

    const Expression* fieldOf(const Expression* object, const Field* field) {
        return accessField(object, field, span_);
    }

    const Expression* baseField(const Expression* object, std::string_view name) {
        return fieldOf(object, base_.membersNamed(name).at(0)->field);
    }

    const Field* hoist(const Variable* variable) {
        const Field*& field = fields_[variable];
        if (!field)
            field = addField(type_, variable->name.empty() ? "temporary" : variable->name, variable->type);
        return field;
    }

    /// A temporary that one statement keeps to itself cannot outlast a `yield`, and stays in the frame.
    void findVariables(const Statement* statement) {
        if (const auto* declaration = std::get_if<Declare>(&statement->form))
            hoist(declaration->variable);
        if (const auto* attempt = std::get_if<Try>(&statement->form))
            for (const Try::Catch& clause : attempt->catches)
                exceptions_.insert(clause.exception);
        forEachChild(*statement, [&](const auto* part) { this->findVariables(part, statement); });
    }

    void findVariables(const Statement* statement, const Statement* /*around*/) { findVariables(statement); }

    void findVariables(const Expression* expression, const Statement* statement) {
        const auto* access = formOf<VariableAccess>(expression);
        if (access != nullptr && !exceptions_.contains(access->variable) &&
            firstUses_.try_emplace(access->variable, statement).first->second != statement)
            hoist(access->variable);
        forEachChild(*expression, [&](const auto* part) { this->findVariables(part, statement); });
    }

    const Statement* returning(bool hasElement, Span span) {
        return makeStatement(Return{boolean(hasElement, span)}, span);
    }

    /// To dispose of an iterator is to resume it and return at once, which runs the finally blocks that are
    /// open.
    Block yield(const Expression* value) {
        const Span span = value->span;
        const Label* label = &model().arena.add(Label{});
        resumptions_.push_back({std::ssize(resumptions_) + 1, label});
        return {{evaluate(assign(baseField(self(), "current"), value)),
                 evaluate(assign(baseField(self(), "state"), integer(resumptions_.back().value, span))),
                 evaluate(assign(isYielding_, boolean(true, span))), returning(true, span),
                 makeStatement(PlaceLabel{label}, span),
                 makeStatement(If{baseField(self(), "isDisposed"), returning(false, span)}, span)}};
    }

    const Statement* moveNextBody(Statements start, const Statement* body) {
        start.push_back(rewrite(body));
        const Label* begin = &model().arena.add(Label{});
        const Label* end = &model().arena.add(Label{});
        resumptions_.push_back({atStart, begin});
        Expressions steps{assign(isYielding_, boolean(false, span_))};
        const Expression* state = keep(baseField(self(), "state"), steps);
        steps.push_back(assign(baseField(self(), "state"), integer(finished, span_)));
        return block({makeStatement(Switch{sequence(std::move(steps), state), resumptions_, end}, span_),
                      makeStatement(PlaceLabel{begin}, span_), block(std::move(start), span_),
                      makeStatement(PlaceLabel{end}, span_), returning(false, span_)},
                     span_);
    }

    const MethodSymbol& method_;
    Span span_;
    const TypeSymbol& base_;
    TypeSymbol& type_;
    MethodSymbol& moveNext_;
    const Expression* isYielding_;
    std::unordered_map<const Variable*, const Field*> fields_;
    std::unordered_map<const Variable*, const Statement*> firstUses_;
    /// The variables of catch clauses, in which nothing is yielded.
    std::unordered_set<const Variable*> exceptions_;
    std::vector<Switch::Case> resumptions_;
};

}  // namespace

const Statement* lowerIterator(Model& model, const MethodSymbol& method, const Statement* body) {
    return IteratorLowering(model, method).lower(body);
}

}  // namespace gclab::language
