#include "core/language/lowering/specializer.h"

#include <utility>

#include "core/language/checker/constant_folding.h"
#include "core/language/checker/context.h"
#include "core/language/lowering/lowering.h"

namespace gclab::language {

Specializer::Specializer(Model& model, const MethodSymbol& method)
    : TreeRewriter(model),
      isLibrary_(model.reporter.sources().isLibrary(method.span)),
      outermost_{method.member ? Substitution(*method.member) : Substitution(symbolOf(method.owner))} {
    const MethodSymbol& written = method.definition();
    outermost_.variables[written.self] = method.self;
    for (std::size_t index = 0; index < method.parameters.size(); ++index)
        outermost_.variables[written.parameters[index]] = method.parameters[index];
}

const Type* Specializer::concrete(const Type* type) const {
    return readyToRun(&symbolOf(frame_->substitute(type)).erased());
}

const Variable* Specializer::concrete(const Variable* variable) {
    for (const Frame* frame = frame_; frame; frame = frame->outer)
        if (const auto known = frame->variables.find(variable); known != frame->variables.end())
            return known->second;
    LocalSymbol& copy = model().arena.add(symbolOf(variable));
    copy.type = concrete(variable->type);
    return frame_->variables[variable] = &copy;
}

const Field* Specializer::concrete(const Field* field) const {
    const Field* own = fieldIn(concrete(field->owner), field);
    readyToRun(own->type);
    return own;
}

const Method* Specializer::concrete(const Method* method) {
    const MethodSymbol& symbol = symbolOf(method);
    if (!symbol.isLocal())
        return readyToRun(&erased(*frame_->substitute(method)));
    const MethodSymbol& written = symbol.definition();
    Frame frame{.substitute = frame_->substitute, .outer = frame_};
    if (symbol.isLambda()) {
        const MethodSymbol* copy = copyFunction(written, frame);
        copyBody(*copy, frame);
        return copy;
    }
    Types arguments;
    for (const Type* argument : symbol.member->typeArguments)
        arguments.push_back(concrete(argument));
    LocalFunctions& functions = *localFunctions_.at(&written);
    const Method*& copy = functions.copies[{&written, arguments}];
    if (!copy) {
        // Instantiating it counts it against the limits.
        if (!arguments.empty())
            instantiate(*written.member, arguments);
        frame.substitute.add(written.member->typeParameters, arguments);
        const MethodSymbol* made = copyFunction(written, frame);
        copy = made;
        functions.waiting.emplace_back(made, std::move(frame));
    }
    return copy;
}

/// All but its body, for which it has the written one meanwhile.
const MethodSymbol* Specializer::copyFunction(const MethodSymbol& function, Frame& frame) {
    const Temporarily outer(frame.outer, nullptr);
    const Temporarily inside(frame_, &frame);
    MethodSymbol& copy = model().arena.add(function);
    copy.owner = concrete(function.owner);
    copy.result = concrete(function.result);
    for (const Variable*& parameter : copy.parameters)
        parameter = concrete(parameter);
    return &copy;
}

void Specializer::copyBody(const MethodSymbol& copy, Frame& frame) {
    frame.outer = frame_;
    const Temporarily inside(frame_, &frame);
    copy.checkedBody = rewrite(copy.checkedBody);
}

/// Local functions come last, when every variable that they could capture has its copy.
const Statement* Specializer::rewriteBlock(const Statement* statement, const Block& block) {
    sawFunctions_ = true;
    LocalFunctions functions;
    for (const Method* function : block.functions)
        localFunctions_[function] = &functions;
    Statement& copy = withRewrittenParts(statement);
    std::vector<const Method*>& used = std::get<Block>(copy.form).functions;
    used.clear();
    while (!functions.waiting.empty()) {
        auto [function, frame] = std::move(functions.waiting.back());
        functions.waiting.pop_back();
        copyBody(*function, frame);
        used.push_back(function);
    }
    return &copy;
}

const Statement* Specializer::rewrite(const Statement* statement) {
    if (const auto* block = std::get_if<Block>(&statement->form); block && !block->functions.empty())
        return rewriteBlock(statement, *block);
    if (const auto* choice = std::get_if<If>(&statement->form); choice && isLibrary_) {
        If form{rewrite(choice->condition)};
        const bool isTrue = form.condition->constant == Constant{std::int64_t{1}};
        form.then = !form.condition->constant || isTrue ? rewrite(choice->then) : block({}, statement->span);
        form.otherwise = choice->otherwise && !isTrue ? rewrite(choice->otherwise) : nullptr;
        return inPlaceOf(statement, form);
    }
    // A lambda in its initial value may use the variable, which must not be taken for the lambda's own.
    const auto* written = std::get_if<Declare>(&statement->form);
    const Variable* declared = written ? concrete(written->variable) : nullptr;
    Statement& copy = withRewrittenParts(statement);
    if (declared)
        std::get<Declare>(copy.form).variable = declared;
    if (auto* attempt = std::get_if<Try>(&copy.form))
        for (Try::Catch& clause : attempt->catches)
            clause.exception = concrete(clause.exception);
    return &copy;
}

/// The library asks about its type arguments, as in `x is IEquatable<T> ? a : b`. Only the branch that the
/// answer leads to is kept, as a JIT compiler would have it. Null for any other expression.
const Expression* Specializer::decidedBranch(const Expression* expression) {
    const auto* choice = formOf<Conditional>(expression);
    if (!choice || !isLibrary_ || expression->constant)
        return nullptr;
    const Expression* condition = rewrite(choice->condition);
    if (condition->constant)
        return copyOf(
            rewrite(condition->constant == zeroOf(TypeKind::Bool) ? choice->whenFalse : choice->whenTrue));
    return make(Conditional{condition, rewrite(choice->whenTrue), rewrite(choice->whenFalse)},
                concrete(expression->type), expression->span);
}

void Specializer::replaceSymbols(Expression& expression) {
    expression.type = concrete(expression.type);
    std::visit(
        [&](auto& form) {
            const auto replace = [&](auto& symbol) { symbol = symbol ? this->concrete(symbol) : nullptr; };
            if constexpr (requires { form.variable; })
                replace(form.variable);
            if constexpr (requires { form.field; })
                replace(form.field);
            if constexpr (requires { form.method; })
                replace(form.method);
            if constexpr (requires { form.constructor; })
                replace(form.constructor);
            if constexpr (requires { form.type; })
                replace(form.type);
            if constexpr (requires { form.getter; }) {
                replace(form.getter);
                replace(form.setter);
            }
        },
        expression.form);
}

const Expression* Specializer::rewrite(const Expression* expression) {
    if (const Expression* branch = decidedBranch(expression))
        return inPlaceOf(expression, branch);
    Expression& copy = withRewrittenParts(expression);
    if (!isLibrary_)
        model().site = expression->span;
    replaceSymbols(copy);
    const Expression* settled = copy.constant ? nullptr : settle(copy, *expression);
    return settled ? inPlaceOf(expression, settled) : &copy;
}

}  // namespace gclab::language
