#include "core/vm/compiler/method_compiler.h"

#include <algorithm>
#include <utility>

#include "core/vm/compiler/statement_stops.h"

namespace gclab::vm {

MethodCompiler::MethodCompiler(Context& context, const language::Method& method)
    : context_{context},
      method_{method},
      stopsAtStatements_{context.stopsIn(method)},
      code_{context, &method},
      expressions_{context, code_, method} {}

Draft MethodCompiler::compile() {
    if (method_.self)
        beginLifetime(*method_.self);
    for (const language::Variable* parameter : method_.parameters)
        beginLifetime(*parameter);
    code_.frame().endParameters();
    const language::Statement& body = context_.program.bodyOf(method_);
    if (stopsAtStatements_)
        outermostBlock_ = writtenBlockOf(context_.program, body);
    compile(body);
    compile(language::Return{});
    addInitializerChecks();
    endLifetimes(0);
    return code_.finish();
}

// They come last, because only the body tells which are needed.
void MethodCompiler::addInitializerChecks() {
    std::vector<const language::Type*> types = expressions_.typesToInitialize();
    const language::Type& owner = *method_.owner;
    // An object's existence proves that its class is initialised.
    const bool mayBeFirstUse = method_.self == nullptr || method_.isConstructor || !owner.isReference();
    if (owner.hasStaticConstructor && mayBeFirstUse && owner.staticInitializer != &method_ &&
        &owner != context_.initializedFirst)
        types.insert(types.begin(), &owner);
    if (types.empty())
        return;
    if (&method_ == &context_.program.main())
        context_.initializedFirst = types.front();
    const CodeLabel body = std::exchange(code_.draft().entry, code_.newLabel());
    code_.place(code_.draft().entry);
    for (const language::Type* type : types)
        code_.runInitializer(*type);
    code_.jump(body);
}

void MethodCompiler::beginLifetime(const language::Variable& variable) {
    const Value value = expressions_.valueOf(variable);
    if (!context_.program.isLibrary(method_.span))
        openLifetimes_.push_back({.variable = value, .begin = code_.here(), .declaration = &variable});
}

void MethodCompiler::beginUndeclaredLifetimes(const std::vector<const language::Variable*>& seen) {
    const std::size_t newest = std::min(seen.size(), openLifetimes_.size());
    const std::vector<Draft::Lifetime> declared{openLifetimes_.end() - static_cast<std::ptrdiff_t>(newest),
                                                openLifetimes_.end()};
    for (const language::Variable* variable : seen)
        if (!variable->name.empty() &&
            std::ranges::count(declared, variable, &Draft::Lifetime::declaration) == 0)
            beginLifetime(*variable);
}

void MethodCompiler::endLifetimes(std::size_t from) {
    for (; openLifetimes_.size() > from; openLifetimes_.pop_back()) {
        openLifetimes_.back().end = code_.here();
        if (context_.roots == RootPolicy::Scope)
            code_.draft().lifetimes.push_back(openLifetimes_.back());
        if (context_.isWatched)
            code_.draft().scopes.push_back(openLifetimes_.back());
    }
}

CodeLabel MethodCompiler::labelFor(const language::Label* label) {
    const auto [entry, isNew] = labels_.try_emplace(label);
    if (isNew) {
        entry->second = code_.newLabel();
        labelOrder_.push_back(label);
    }
    return entry->second;
}

void MethodCompiler::compile(const language::Statement& statement) {
    beginUndeclaredLifetimes(expressions_.takeNewVariables());
    if (stopsAtStatements_)
        code_.stopAtNextNode(stopFor(context_.program, statement));
    const Assembler::Entered entered{code_, statement};
    const FramePlan::Scope scope{code_.frame()};
    std::visit([this](const auto& form) { compile(form); }, statement.form);
}

void MethodCompiler::compile(const language::Block& form) {
    const std::size_t outer = openLifetimes_.size();
    for (const language::Statement* statement : form.statements)
        compile(*statement);
    beginUndeclaredLifetimes(expressions_.takeNewVariables());
    if (outermostBlock_ != nullptr && &form == std::get_if<language::Block>(&outermostBlock_->form))
        code_.stopBefore(stopAtEndOf(*outermostBlock_));
    endLifetimes(outer);
}

// One without a value is cleared, or in a loop it would show its last value, and keep that alive.
void MethodCompiler::compile(const language::Declare& form) {
    const Value variable = expressions_.valueOf(*form.variable);
    if (form.value)
        expressions_.evaluateInto(variable, *form.value);
    else if (context_.isWatched || !code_.shapeOf(*form.variable).referenceOffsets.empty())
        code_.clear(variable, *form.variable->type);
    beginLifetime(*form.variable);
}

void MethodCompiler::compile(const language::Evaluate& form) {
    expressions_.discard(*form.expression);
}

void MethodCompiler::compile(const language::If& form) {
    const CodeLabel otherwise = code_.newLabel();
    expressions_.branch(*form.condition, false, otherwise);
    compile(*form.then);
    if (!form.otherwise)
        return code_.place(otherwise);
    const CodeLabel end = code_.newLabel();
    code_.jump(end);
    code_.place(otherwise);
    compile(*form.otherwise);
    code_.place(end);
}

// The test stands twice, before the loop and at its bottom, so that a simple turn is one block and one
// branch.
void MethodCompiler::compile(const language::Loop& form) {
    const CodeLabel body = code_.newLabel();
    const auto placeIfUsed = [&](const language::Label* label) {
        if (labels_.contains(label))
            code_.place(labelFor(label));
    };
    if (form.testsFirst && form.condition)
        branch(form, false, labelFor(form.exit));
    code_.place(body);
    compile(*form.body);
    placeIfUsed(form.next);
    for (const language::Expression* step : form.steps) {
        if (stopsAtStatements_)
            code_.stopAtNextNode(StatementStop{step->span});
        expressions_.discard(*step);
    }
    // For the jump. If a turn could be free, an empty loop would never run out of fuel.
    code_.charge(Work::Node);
    branch(form, true, body);
    placeIfUsed(form.exit);
}

void MethodCompiler::branch(const language::Loop& loop, bool when, CodeLabel target) {
    if (stopsAtStatements_)
        code_.stopBefore(stopFor(context_.program, loop, code_.span()));
    if (loop.condition)
        expressions_.branch(*loop.condition, when, target);
    else
        code_.jump(target);
}

void MethodCompiler::compile(const language::Switch& form) {
    const Value value = expressions_.evaluate(*form.value);
    Draft::Jumps jumps{.otherwise = labelFor(form.otherwise)};
    for (const language::Switch::Case& one : form.cases)
        jumps.cases.emplace_back(one.value, labelFor(one.label));
    code_.emit({{Action::Switch}, Read{value}, 0, static_cast<std::int32_t>(code_.draft().switches.size())});
    code_.draft().switches.push_back(std::move(jumps));
}

void MethodCompiler::compile(const language::PlaceLabel& form) {
    code_.place(labelFor(form.label));
}

// Each way out of a try has its own copy of the finally block, so that liveness follows only real paths.
template <class Leave>
void MethodCompiler::leaveTries(std::size_t depth, Leave leave) {
    if (tries_.size() <= depth)
        return leave();
    const OpenTry innermost = tries_.back();
    const HandlerIndex handler = std::exchange(code_.handler, innermost.outerHandler);
    if (const language::Statement* finally = std::exchange(tries_.back().finally, nullptr)) {
        const std::size_t outerLabels = labelOrder_.size();
        compile(*finally);
        for (; labelOrder_.size() > outerLabels; labelOrder_.pop_back())  // The next copy needs its own.
            labels_.erase(labelOrder_.back());
    }
    tries_.pop_back();
    leaveTries(depth, leave);
    tries_.push_back(innermost);
    code_.handler = handler;
}

void MethodCompiler::compile(const language::Goto& form) {
    const CodeLabel target = labelFor(form.label);
    leaveTries(form.label->tryDepth, [&] { code_.jump(target); });
}

void MethodCompiler::compile(const language::Return& form) {
    if (!form.value) {
        const bool returnsThis =
            method_.isConstructor && method_.self != nullptr && method_.owner->isReference();
        const Value result = returnsThis ? expressions_.valueOf(*method_.self) : code_.frame().top();
        return leaveTries(0, [&] { code_.emit({{Action::Return}, Read{result}}); });
    }
    if (const auto* choice = std::get_if<language::Conditional>(&form.value->form);
        choice && !form.value->constant) {
        const CodeLabel otherwise = code_.newLabel();
        code_.count(form.value->node);
        expressions_.branch(*choice->condition, false, otherwise);
        compile(language::Return{choice->whenTrue});
        code_.place(otherwise);
        return compile(language::Return{choice->whenFalse});
    }
    const FramePlan::Scope scope{code_.frame()};
    const Value result = expressions_.operand(*form.value, !tries_.empty());
    leaveTries(0, [&] { code_.returnValue(result, *form.value->type); });
}

void MethodCompiler::compile(const language::Throw& form) {
    const auto* access = std::get_if<language::VariableAccess>(&form.exception->form);
    if (const auto held = caught_.find(access ? access->variable : nullptr); held != caught_.end())
        return throwValue(held->second, Throwing::Again);
    throwValue(expressions_.evaluate(*form.exception), Throwing::Anew);
}

void MethodCompiler::compile(const language::Try& form) {
    const CodeLabel done = code_.newLabel();
    const CodeLabel end = code_.newLabel();
    const HandlerIndex outer = code_.handler;
    const std::size_t depth = tries_.size();
    tries_.push_back({form.finally, outer});
    if (form.finally)
        code_.handler = code_.addHandler();
    const HandlerIndex finally = code_.handler;

    if (form.catches.empty())
        compile(*form.body);
    else
        compileCatches(form, done);
    code_.place(done);
    if (form.finally) {
        leaveTries(depth, [&] { code_.jump(end); });
        code_.handler = outer;
        const Value exception = beginHandler(finally);
        leaveTries(depth, [&] { throwValue(exception, Throwing::PassingOn); });
    }
    tries_.pop_back();
    code_.place(end);
}

void MethodCompiler::compileCatches(const language::Try& form, CodeLabel done) {
    std::optional<Filter> filter;
    if (std::ranges::any_of(form.catches, &language::Try::Catch::filter))
        filter = compileFilter(context_, method_, form, code_.frame(), expressions_);
    const HandlerIndex handler = code_.addHandler(filter ? std::optional{filter->index} : std::nullopt);
    const HandlerIndex outer = std::exchange(code_.handler, handler);
    compile(*form.body);
    code_.handler = outer;
    code_.jump(done);

    const Value exception = beginHandler(handler, filter ? filter->used : std::vector<Value>{});
    for (std::size_t index = 0; index < form.catches.size(); ++index) {
        code_.addCatch(handler, context_.linker.testFor(*form.catches[index].exception->type));
        compileClause(form, index, exception, filter, done);
    }
    if (filter) {  // As in Mono, what a filter throws replaces the first exception.
        const CodeLabel unwanted = code_.newLabel();
        code_.jumpIf(filter->choice, BinaryOperator::NotEqual, Filter::failed, unwanted);
        code_.copy(exception, filter->failure, context_.data.registerShape());
        throwValue(exception, Throwing::Again);
        code_.place(unwanted);
    }
    throwValue(exception, Throwing::PassingOn);
}

void MethodCompiler::compileClause(const language::Try& form, std::size_t index, Value exception,
                                   const std::optional<Filter>& filter, CodeLabel done) {
    const language::Try::Catch& clause = form.catches[index];
    const CodeLabel next = code_.newLabel();
    const std::size_t outerLifetimes = openLifetimes_.size();
    if (filter) {
        code_.jumpIf(filter->choice, BinaryOperator::NotEqual, static_cast<std::int32_t>(index), next);
        beginUndeclaredLifetimes(filter->declared[index]);
    }
    code_.castOrJump(expressions_.valueOf(*clause.exception), exception, *clause.exception->type, next);
    beginLifetime(*clause.exception);
    caught_.insert_or_assign(clause.exception, exception);
    compile(*clause.body);
    endLifetimes(outerLifetimes);
    code_.jump(done);
    code_.place(next);
}

Value MethodCompiler::beginHandler(HandlerIndex handler, std::vector<Value> needed) {
    const Value exception = code_.temporary(context_.program.libraryType("System.Exception"));
    code_.beginHandler(handler, exception, std::move(needed));
    expressions_.extendLentVariables();
    return exception;
}

void MethodCompiler::throwValue(Value exception, Throwing how) {
    code_.emit({.operation = {Action::Throw}, .a = Read{exception}, .d = static_cast<std::uint16_t>(how)});
}

}  // namespace gclab::vm
