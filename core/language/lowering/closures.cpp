#include "core/language/lowering/closures.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/language/checker/context.h"
#include "core/language/lowering/captures.h"
#include "core/language/lowering/delegates.h"
#include "core/language/lowering/iterators.h"
#include "core/language/lowering/made_classes.h"
#include "core/language/lowering/tree_rewriter.h"

namespace gclab::language {
namespace {

class ClosureLowering : public TreeRewriter {
public:
    ClosureLowering(Model& model, const MethodSymbol& method, const Statement* body)
        : TreeRewriter(model), method_(method), captures_(model, method, body) {
        closures_[&captures_.self()] = {.variable = method.self};
    }

    const Statement* lowerMethod(const Statement* body) {
        Lowered outermost{.function = &captures_.functionOf(&method_), .target = method_.self};
        return lowerBody(outermost, body, {});
    }

    const Expression* rewrite(const Expression* expression) override {
        if (const auto* access = formOf<VariableAccess>(expression))
            return inPlaceOf(expression, placeOf(access->variable, expression->span));
        Expression& copy = withRewrittenParts(expression);
        if (const auto* delegate = formOf<NewDelegate>(&copy))
            return inPlaceOf(expression, delegateFor(*delegate, copy.type, copy.span));
        if (auto* call = std::get_if<Call>(&copy.form); call && symbolOf(call->method).isLocal())
            passOuterVariables(*call, copy.span);
        return &copy;
    }

    const Statement* rewrite(const Statement* statement) override {
        Statement& copy = withRewrittenParts(statement);
        const Region* region = captures_.regionOf(statement);
        if (auto* block = std::get_if<Block>(&copy.form)) {
            for (const Method* function : std::exchange(block->functions, {}))
                lowerLocalFunction(symbolOf(function));
            const Statements start = region ? enter(*region, copy.span) : Statements{};
            block->statements.insert(block->statements.begin(), start.begin(), start.end());
        } else if (auto* loop = std::get_if<Loop>(&copy.form); loop && region) {
            loop->condition = sequence(stepsToEnter(*region, copy.span), loop->condition);
        } else if (const auto* declaration = std::get_if<Declare>(&copy.form);
                   declaration && isCaptured(declaration->variable)) {
            if (!declaration->value)
                return inPlaceOf(statement, Block{});
            return inPlaceOf(statement,
                             Evaluate{assign(placeOf(declaration->variable, copy.span), declaration->value)});
        }
        return &copy;
    }

private:
    using Region = Captures::Region;
    using Function = Captures::Function;

    struct Closure {
        TypeSymbol* type = nullptr;
        const Variable* variable = nullptr;
        /// To the closure around it. Null until it is needed.
        const Field* link = nullptr;
    };

    /// What a function becomes.
    struct Lowered {
        const Function* function = nullptr;
        MethodSymbol* method = nullptr;
        /// It holds the closure of the function's target.
        const Variable* target = nullptr;
        /// From an outer variable to the parameter by which it is lent.
        std::unordered_map<const Variable*, const Variable*> borrowed;
    };

    Closure& closureOf(const Region& region) {
        const auto [entry, isNew] = closures_.try_emplace(&region);
        Closure& closure = entry->second;
        if (!isNew)
            return closure;
        const MethodSymbol& owner = *region.function->method;
        closure.type =
            &makeClass(model(), "closure of " + (owner.isLambda() ? lambdaName() : writtenNameOf(owner)),
                       model().object(), owner.span);
        closure.variable = makeVariable(model(), "closure", closure.type);
        for (const Variable* variable : region.captured)
            fields_[variable] = addField(*closure.type, variable->name, variable->type);
        return closure;
    }

    std::string lambdaName() const { return "lambda in " + writtenNameOf(method_); }

    bool isCaptured(const Variable* variable) {
        const Region& home = captures_.homeOf(variable);
        if (!home.captured.empty())
            closureOf(home);
        return fields_.contains(variable);
    }

    /// The nearest one around it that has a closure.
    static const Region& regionAround(const Region& region) {
        const Region* outer = region.outer;
        while (outer && outer->captured.empty())
            outer = outer->outer;
        return outer ? *outer : *region.function->target;
    }

    /// The region's closure, as the current function reaches it.
    const Expression* objectOf(const Region& wanted, Span span) {
        if (wanted.function == current_->function)
            return read(closureOf(wanted).variable, span);
        const Expression* object = read(current_->target, span);
        for (const Region* region = current_->function->target; region != &wanted;
             region = &regionAround(*region)) {
            const Region& outer = regionAround(*region);
            Closure& closure = closureOf(*region);
            if (!closure.link)
                closure.link = addField(*closure.type, &outer == &captures_.self() ? "this" : "outer closure",
                                        closureOf(outer).variable->type);
            object = accessField(object, closure.link, span);
        }
        return object;
    }

    const Expression* placeOf(const Variable* variable, Span span) {
        if (const auto borrowed = current_->borrowed.find(variable); borrowed != current_->borrowed.end())
            return read(borrowed->second, span);
        const Region& home = captures_.homeOf(variable);
        if (&home == &captures_.self())
            return objectOf(home, span);
        if (!isCaptured(variable))
            return read(variable, span);
        return accessField(objectOf(home, span), fields_.at(variable), span);
    }

    /// Comes after the region is rewritten, since only then is it known whether its closure needs a link.
    Expressions stepsToEnter(const Region& region, Span span) {
        const std::vector<const Variable*>& parameters = region.function->method->parameters;
        const auto isParameter = [&](const Variable* variable) {
            return std::ranges::count(parameters, variable) > 0;
        };
        Expressions steps;
        if (!region.captured.empty()) {
            const Closure& closure = closureOf(region);
            const Expression* object = read(closure.variable, span);
            steps.push_back(assign(object, blank(closure.type, span)));
            if (closure.link)
                steps.push_back(
                    assign(accessField(object, closure.link, span), objectOf(regionAround(region), span)));
        }
        for (const Variable* variable : region.captured)
            if (isParameter(variable))
                steps.push_back(assign(placeOf(variable, span), read(variable, span)));
        for (const Variable* variable : region.zeroed)
            if (!isParameter(variable))
                steps.push_back(assign(read(variable, span), zero(variable->type, span)));
        return steps;
    }

    /// The closure is declared, so that it lives as long as the variables in it would have.
    Statements enter(const Region& region, Span span) {
        Statements statements;
        for (const Expression* step : stepsToEnter(region, span)) {
            if (statements.empty() && !region.captured.empty())
                statements.push_back(
                    makeStatement(Declare{closureOf(region).variable, formOf<Assign>(step)->value}, span));
            else
                statements.push_back(evaluate(step));
        }
        return statements;
    }

    const Statement* lowerBody(Lowered& function, const Statement* body, Statements statements) {
        const Temporarily inside(current_, &function);
        body = rewrite(body);
        for (const Statement* statement : enter(*function.function->body, body->span))
            statements.push_back(statement);
        statements.push_back(body);
        return block(std::move(statements), body->span);
    }

    const Variable* variableForTarget(const Function& function) {
        const Variable* closure = function.target ? closureOf(*function.target).variable : nullptr;
        return closure ? makeVariable(model(), closure->name, closure->type) : nullptr;
    }

    /// A static method, whose first parameter is its closure, or whose last are the variables that it
    /// borrows.
    Lowered& localFunction(const Method* written) {
        Lowered& lowered = localFunctions_[written];
        if (lowered.method)
            return lowered;
        lowered.function = &captures_.functionOf(written);
        lowered.method = &model().arena.add(symbolOf(written));
        lowered.target = variableForTarget(*lowered.function);
        std::vector<const Variable*>& parameters = lowered.method->parameters;
        if (lowered.target)
            parameters.insert(parameters.begin(), lowered.target);
        else
            for (const Variable* variable : lowered.function->needs)
                parameters.push_back(lowered.borrowed[variable] =
                                         makeVariable(model(), variable->name, variable->type, true));
        return lowered;
    }

    void lowerLocalFunction(const MethodSymbol& written) {
        Lowered& lowered = localFunction(&written);
        const Statement* body = lowerBody(lowered, written.checkedBody, {});
        lowered.method->loweredBody =
            written.body.isIterator ? lowerIterator(model(), *lowered.method, body) : body;
    }

    const Expression* targetFor(const Function& function, Span span) {
        return function.target ? objectOf(*function.target, span) : nullptr;
    }

    void passOuterVariables(Call& call, Span span) {
        const Lowered& callee = localFunction(call.method);
        call.method = callee.method;
        if (callee.target)
            call.arguments.insert(call.arguments.begin(), targetFor(*callee.function, span));
        else
            for (const Variable* variable : callee.function->needs)
                call.arguments.push_back(placeOf(variable, span));
    }

    /// The lambda's body is the Invoke of its delegate's class.
    const Expression* lambdaDelegate(const MethodSymbol& lambda, const Type* type, Span span) {
        const DelegateClass made = makeDelegateClass(model(), type, lambdaName(), span);
        MethodSymbol& invoke = *made.invoke;
        invoke.name = lambdaName();
        invoke.owner = lambda.owner;
        invoke.parameters = lambda.parameters;
        Lowered lowered{.function = &captures_.functionOf(&lambda), .method = &invoke};
        lowered.target = variableForTarget(*lowered.function);
        Statements start;
        if (lowered.target)
            start.push_back(makeStatement(
                Declare{lowered.target, targetOfDelegate(*this, invoke, lowered.target->type)}, span));
        invoke.loweredBody = lowerBody(lowered, lambda.checkedBody, std::move(start));
        return newDelegate(*this, made, targetFor(*lowered.function, span), span);
    }

    const Expression* delegateFor(NewDelegate form, const Type* type, Span span) {
        if (symbolOf(form.method).isLambda())
            return lambdaDelegate(symbolOf(form.method), type, span);
        if (symbolOf(form.method).isLocal()) {
            const Lowered& function = localFunction(form.method);
            form = {function.method, targetFor(*function.function, span)};
        } else if (form.method->self && form.receiver->type->isReference()) {
            const Expression* checked =
                callSupport("RequireTarget", {}, {form.receiver, boolean(form.isVirtual, span)}, span);
            form.receiver = make(Convert{Conversion::Identity, checked}, form.receiver->type, span);
        }
        const Type* target = form.receiver ? form.receiver->type : nullptr;
        return newDelegate(*this, delegateClassFor(*this, type, *form.method, target, form.isVirtual),
                           form.receiver, span);
    }

    const MethodSymbol& method_;
    const Captures captures_;
    std::unordered_map<const Region*, Closure> closures_;
    std::unordered_map<const Variable*, const Field*> fields_;
    std::unordered_map<const Method*, Lowered> localFunctions_;
    const Lowered* current_ = nullptr;
};

}  // namespace

const Statement* lowerClosures(Model& model, const MethodSymbol& method, const Statement* body) {
    return ClosureLowering(model, method, body).lowerMethod(body);
}

}  // namespace gclab::language
