#include <algorithm>

#include "core/language/checker/statement_checker.h"
#include "core/language/checker/type_relations.h"

namespace gclab::language {

const StatementChecker::LabelSymbol* StatementChecker::newLabel() {
    return &context_.model().arena.add(LabelSymbol{{tryDepth_}, finallyDepth_});
}

void StatementChecker::placeLabel(const Label* label, Span span, Statements& out) {
    out.push_back(context_.makeStatement(PlaceLabel{label}, span));
}

void StatementChecker::jump(const LabelSymbol* label, NodeKind kind, Span span, Statements& out) {
    if (label->finallyDepth < finallyDepth_)
        context_.error(span, "a jump cannot leave a finally block");
    if (label->tryDepth > tryDepth_)
        context_.error(span, "a jump cannot pass over a 'using' declaration");
    out.push_back(context_.makeStatement(Goto{label}, span, kind));
}

void StatementChecker::check(const syntax::Labeled& written, Span span, Statements& out) {
    placeLabel(labels_.find(written.label.text), span, out);
    add(*written.statement, out);
}

void StatementChecker::check(const syntax::Goto& written, Span span, Statements& out) {
    if (const LabelSymbol* label = labels_.find(written.label.text))
        jump(label, NodeKind::Goto, span, out);
    else
        context_.error(written.label.span, "there is no label '{}' in this block or one around it",
                       written.label.text);
}

void StatementChecker::check(const syntax::GotoCase& written, Span span, Statements& out) {
    if (!switch_) {
        context_.error(span, "'goto case' and 'goto default' belong inside a switch");
        return;
    }
    const LabelSymbol* label = switch_->otherwise;
    if (written.value) {
        const Expression* value = expressions_.constantOfType(*written.value, switch_->type);
        if (isMistake(value))
            return;
        const auto found = switch_->cases.find(*value->constant);
        label = found == switch_->cases.end() ? nullptr : found->second;
    }
    if (label)
        jump(label, NodeKind::Goto, span, out);
    else
        context_.error(span, "the switch has no such label to go to");
}

void StatementChecker::check(const syntax::Break& /*written*/, Span span, Statements& out) {
    if (breakTarget_)
        jump(breakTarget_, NodeKind::Break, span, out);
    else
        context_.error(span, "'break' belongs inside a loop or a switch");
}

void StatementChecker::check(const syntax::Continue& /*written*/, Span span, Statements& out) {
    if (continueTarget_)
        jump(continueTarget_, NodeKind::Continue, span, out);
    else
        context_.error(span, "'continue' belongs inside a loop");
}

void StatementChecker::check(const syntax::Return& written, Span span, Statements& out) {
    const Type* result = context_.method->result;
    const bool isVoid = result->kind == TypeKind::Void;
    Return form;
    if (finallyDepth_ > 0)
        context_.error(span, "'return' cannot leave a finally block");
    else if (context_.method->body.isIterator)
        context_.error(span, "an iterator cannot 'return': write 'yield return' or 'yield break'");
    else if (written.value && isVoid)
        context_.error(written.value->span, "'{}' returns nothing, so 'return' takes no value",
                       describe(*context_.method->member));
    else if (written.value)
        form.value = returnedValue(*written.value);
    else if (!isVoid && !isError(result) && !context_.returned)
        context_.error(span, "expected a value of type '{}' after 'return'", result->name);
    out.push_back(context_.makeStatement(form, span, NodeKind::Return));
}

const Expression* StatementChecker::returnedValue(const syntax::Expression& written) {
    if (!context_.returned)
        return expressions_.valueOfType(written, context_.method->result);
    return context_.returned->emplace_back(expressions_.operand(written));
}

void StatementChecker::check(const syntax::Yield& written, Span span, Statements& out) {
    const MethodSymbol& method = *context_.method;
    const Type* element = yieldedType(method.result);
    if (!element || !method.body.isIterator) {
        context_.error(span, "'yield' belongs in a method that returns IEnumerable<T> or IEnumerator<T>");
        return;
    }
    if (std::ranges::any_of(method.parameters, &Variable::byReference))
        context_.error(method.span, "an iterator cannot have 'ref' or 'out' parameters");
    if (finallyDepth_ > 0 || (written.value && mayCatch_))
        context_.error(span,
                       "'yield' cannot be in a finally block, nor 'yield return' in a try that has a catch");
    StatementForm form = Return{};
    if (written.value)
        form = Evaluate{context_.make(Yield{expressions_.valueOfType(*written.value, element)},
                                      context_.typeOf(TypeKind::Void), span)};
    out.push_back(context_.makeStatement(std::move(form), span, NodeKind::Yield));
}

}  // namespace gclab::language
