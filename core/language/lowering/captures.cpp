#include "core/language/lowering/captures.h"

#include "core/language/checker/context.h"
#include "core/language/lowering/tree_rewriter.h"
#include "core/language/source_limits.h"

namespace gclab::language {

Captures::Captures(Model& model, const MethodSymbol& method, const Statement* body)
    : model_(model), function_(&functions_[&method]) {
    region_ = &newRegion();
    homes_[method.self] = region_;
    function_->target = region_;
    visitFunction(method, body);
    spreadToUsers();
    placeVariables();
}

const Captures::Region* Captures::regionOf(const Statement* statement) const {
    const auto start = starts_.find(statement);
    return start == starts_.end() ? nullptr : start->second;
}

Captures::Region& Captures::newRegion() {
    return regions_.emplace_back(Region{function_, region_, region_ ? region_->depth + 1 : 0});
}

void Captures::visitFunction(const MethodSymbol& method, const Statement* body) {
    const Temporarily function(function_, &functions_[&method]);
    const Temporarily region(region_, &newRegion());
    order_.push_back(function_);
    region_->outer = nullptr;
    function_->method = &method;
    function_->body = region_;
    function_->escapes = function_->escapes || method.body.isIterator;
    for (const Variable* parameter : method.parameters)
        use(parameter);
    forEachChild(*body, [this](const auto* part) { this->visit(part); });
}

/// A variable belongs to the region in which it is first seen, whether it is declared or an expression made
/// it.
void Captures::visit(const Statement* statement) {
    const auto* block = std::get_if<Block>(&statement->form);
    const auto* loop = std::get_if<Loop>(&statement->form);
    const bool startsRegion =
        block ? block->isScope : loop != nullptr && loop->testsFirst && loop->condition != nullptr;
    const Temporarily region(region_, startsRegion ? &newRegion() : region_);
    if (startsRegion)
        starts_[statement] = region_;
    if (const auto* declaration = std::get_if<Declare>(&statement->form))
        use(declaration->variable);
    forEachChild(*statement, [this](const auto* part) { this->visit(part); });
    for (std::size_t index = 0; block && index < block->functions.size(); ++index)
        visitFunction(symbolOf(block->functions[index]), symbolOf(block->functions[index]).checkedBody);
}

void Captures::visit(const Expression* expression) {
    forEachChild(*expression, [this](const auto* part) { this->visit(part); });
    if (const auto* access = formOf<VariableAccess>(expression))
        use(access->variable);
    const auto* call = formOf<Call>(expression);
    const auto* delegate = formOf<NewDelegate>(expression);
    if (!call && !delegate)
        return;
    const MethodSymbol& method = symbolOf(call ? call->method : delegate->method);
    if (!method.isLocal())
        return;
    Function& used = functions_[&method];
    used.users.push_back(function_);
    used.escapes = used.escapes || delegate != nullptr;
    if (method.isLambda())
        visitFunction(method, method.checkedBody);
}

void Captures::use(const Variable* variable) {
    homes_.try_emplace(variable, region_);
    addNeed(*function_, variable);
}

/// Gives whether the function did not need it already.
bool Captures::addNeed(Function& function, const Variable* variable) {
    if (homeOf(variable).function == &function || !function.needsSet.insert(variable).second)
        return false;
    if (++needCount_ > limits::captures)
        model_.reporter.exceed(function.method->span, "variables captured by the functions within one method",
                               limits::captures);
    function.needs.push_back(variable);
    return true;
}

void Captures::spreadToUsers() {
    std::vector<Function*> changed = order_;
    while (!changed.empty()) {
        const Function& function = *changed.back();
        changed.pop_back();
        for (Function* user : function.users) {
            bool hasChanged = false;
            for (std::size_t index = 0; user != &function && index < function.needs.size(); ++index) {
                hasChanged = addNeed(*user, function.needs[index]) || hasChanged;
                if (function.escapes && homeOf(function.needs[index]).function != user)
                    hasChanged = !std::exchange(user->escapes, true) || hasChanged;
            }
            if (hasChanged)
                changed.push_back(user);
        }
    }
}

void Captures::placeVariables() {
    std::unordered_set<const Variable*> placed;
    for (const bool escapes : {true, false}) {
        for (Function* function : order_) {
            if (function->escapes != escapes)
                continue;
            for (const Variable* variable : function->needs) {
                Region& home = *homes_.at(variable);
                if (placed.insert(variable).second && &home != &self())
                    (escapes ? home.captured : home.zeroed).push_back(variable);
                if (escapes && (!function->target || home.depth > function->target->depth))
                    function->target = &home;
            }
        }
    }
}

}  // namespace gclab::language
