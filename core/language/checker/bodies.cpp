#include "core/language/checker/bodies.h"

#include <algorithm>
#include <vector>

#include "core/language/checker/flow_analysis.h"
#include "core/language/checker/operators.h"
#include "core/language/checker/statement_checker.h"
#include "core/language/checker/type_relations.h"
#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

/// `parameters` are a record's, which its initialisers may use.
const Statement* checkFieldInitializers(Context& outer, const TypeSymbol& type, const Variable* self,
                                        const std::vector<const Variable*>& parameters = {}) {
    Block block;
    for (const Member* member : type.members) {
        if (!member->field || !member->declaration->initializer || member->isStatic() != (self == nullptr))
            continue;
        Context context(outer.model(), *member->scope);
        for (const Variable* parameter : parameters)
            context.locals.add(parameter->name, &symbolOf(parameter));
        const Expression* value =
            ExpressionChecker(context).valueOfType(*member->declaration->initializer, member->type);
        const Expression* field = context.accessField(self ? context.read(self, member->span) : nullptr,
                                                      member->field, member->span);
        block.statements.push_back(context.evaluate(context.assign(field, value)));
        if (context.sawMistake())
            outer.mistake(member->span);
    }
    return outer.makeStatement(std::move(block), type.span);
}

/// A function's parameters and its outermost locals are captured together.
const Statement* sharingScope(Context& context, const Statement* body) {
    Statement& shared = context.model().arena.add(*body);
    if (auto* block = std::get_if<Block>(&shared.form))
        block->isScope = false;
    return &shared;
}

class BodyChecker {
public:
    BodyChecker(Model& model, const MethodSymbol& method)
        : method_(method),
          type_(symbolOf(method.owner)),
          context_(model, method.member ? *method.member->scope : *type_.parts.front().inside),
          statements_(context_) {
        context_.method = &method;
        context_.countsNodes = method.member == nullptr || method.member->declaration == nullptr ||
                               !method.member->declaration->isImplied;
        for (const Variable* parameter : method.parameters)
            context_.locals.add(parameter->name, &symbolOf(parameter));
    }

    const Statement* check() {
        const std::size_t earlierMistakes = context_.reporter().count();
        Statements out;
        if (&method_ == type_.staticInitializer)
            out.push_back(checkFieldInitializers(context_, type_, nullptr));
        if (method_.isConstructor)
            beginConstructor(out);
        context_.self = method_.self;
        if (method_.body.exists() && method_.member->name == syntax::destructorName)
            out.push_back(statements_.destructorBody(method_));
        else if (method_.body.exists())
            out.push_back(sharingScope(context_, statements_.body(method_.body)));
        else if (type_.role == Role::Delegate && !method_.isConstructor)
            out.push_back(invokeEach());
        else if (method_.member && method_.member->field)
            out.push_back(automaticAccessor());
        else if (method_.member && method_.member->declaration)
            context_.mistake(method_.span);

        const Statement* body = context_.makeStatement(Block{std::move(out)}, method_.span);
        if (!context_.sawMistake() && context_.reporter().count() == earlierMistakes &&
            !isError(method_.result))
            checkFlow(context_.model(), method_, *body);
        return body;
    }

private:
    void beginConstructor(Statements& out) {
        const syntax::MemberDeclaration* declaration = method_.member->declaration;
        const bool isWritten = declaration != nullptr && declaration->constructorCall;
        const syntax::ConstructorCall next =
            isWritten ? *declaration->constructorCall : syntax::ConstructorCall{method_.span};
        if (next.isBase && type_.kind != TypeKind::Class) {
            if (isWritten)
                context_.error(next.span, "a struct has no base constructor to call");
            return;
        }
        if (next.isBase)
            out.push_back(fieldInitializers());
        // The constructor of `object` does nothing.
        if (next.isBase && next.arguments.empty() && (!type_.base || type_.base == context_.model().object()))
            return;
        const Expression* call = ExpressionChecker(context_).constructorCall(
            next, next.isBase ? type_.base : &type_, method_.self);
        if (const auto* form = formOf<Call>(call); form && !next.isBase)
            method_.nextConstructor = &symbolOf(form->method);
        out.push_back(
            context_.evaluate(isWritten ? context_.counted(call, NodeKind::Call, next.span) : call));
    }

    const Statement* fieldInitializers() {
        if (const auto* declaration = method_.member->declaration; declaration && declaration->isImplied)
            return checkFieldInitializers(context_, type_, method_.self, method_.parameters);
        const Statement*& shared = context_.model().fieldInitializers[&type_];
        if (!shared)
            shared = checkFieldInitializers(context_, type_, method_.self);
        return shared;
    }

    const Statement* automaticAccessor() {
        const Span span = method_.span;
        const Member& property = *method_.member;
        const Expression* field = context_.accessField(
            method_.self ? context_.read(method_.self, span) : nullptr, property.field, span);
        if (property.kind == MemberKind::Event) {
            const syntax::Operator& op = *syntax::binaryOperator(&method_ == property.getter ? "+" : "-");
            return context_.evaluate(context_.assign(
                field,
                applyBinary(context_, op, field, context_.read(method_.parameters.back(), span), span)));
        }
        if (&method_ == property.getter)
            return context_.makeStatement(Return{field}, span);
        return context_.evaluate(context_.assign(field, context_.read(method_.parameters.back(), span)));
    }

    /// A delegate of one method is of a subclass that overrides Invoke. So this is the Invoke of several:
    /// `for (i = 0; i < last; i++) list[i].Invoke(...); return list[last].Invoke(...);`
    const Statement* invokeEach() {
        const Span span = method_.span;
        const Expression* self = context_.read(method_.self, span);
        Expressions steps;
        const Expression* index = context_.keep(context_.integer(0, span), steps);
        Expressions arguments;
        for (const Variable* parameter : method_.parameters)
            arguments.push_back(context_.read(parameter, span));
        const Expression* call = context_.make(
            Call{&method_, context_.callSupport("PartOf", {&type_}, {self, index}, span), arguments, true},
            method_.result, span);
        Arena& arena = context_.model().arena;
        const Loop loop{context_.callSupport("HasPartAfter", {}, {self, index}, span),
                        context_.evaluate(call),
                        {context_.increment(index)},
                        true,
                        &arena.add(Label{}),
                        &arena.add(Label{})};
        const Statement* last = method_.result->kind == TypeKind::Void
                                    ? context_.evaluate(call)
                                    : context_.makeStatement(Return{call}, span);
        return context_.block({context_.evaluate(steps.front()), context_.makeStatement(loop, span), last},
                              span);
    }

    const MethodSymbol& method_;
    const TypeSymbol& type_;
    Context context_;
    StatementChecker statements_;
};

bool callsItself(const MethodSymbol& constructor) {
    const MethodSymbol* next = constructor.nextConstructor;
    for (std::size_t steps = 0; next && next != &constructor && steps < limits::breadth; ++steps)
        next = next->nextConstructor;
    return next == &constructor;
}

}  // namespace

const Statement& checkedBodyOf(Model& model, const MethodSymbol& method) {
    if (!method.checkedBody)
        method.checkedBody = BodyChecker(model, method).check();
    return *method.checkedBody;
}

void checkBodies(Model& model, const TypeSymbol& type) {
    for (const MethodSymbol* method : type.methods) {
        if (method->isNative || method->isAbstract())
            continue;
        checkedBodyOf(model, *method);
        if (callsItself(*method))
            model.reporter.error(method->span,
                                 "this constructor would call itself for ever, through ': this(...)'");
    }
}

void checkLocalBody(Context& inside) {
    const MethodSymbol& function = *inside.method;
    const Context::Locals::Level scope(inside.locals);
    const bool discards = std::ranges::count(function.parameters, "_", &Variable::name) > 1;
    for (const Variable* parameter : function.parameters) {
        const LocalSymbol& symbol = symbolOf(parameter);
        symbol.depth = inside.depth;
        if (const LocalSymbol* namesake = inside.locals.find(symbol.name);
            namesake && namesake->depth == inside.depth)
            inside.error(symbol.span, "the parameter '{}' is declared twice", symbol.name);
        else if (!symbol.name.empty() && !(discards && symbol.name == "_"))
            inside.locals.hide(symbol.name, &symbol);
    }
    if (const auto& written = function.member->declaration->parameters; !written.empty()) {
        for (const syntax::Identifier& name : written.front().rangeVariables) {
            const Expression* member = ExpressionChecker(inside).readNamed(
                inside.read(function.parameters.front(), name.span), name);
            inside.declareLocal(name, member->type).alias = member;
        }
    }
    function.checkedBody =
        inside.block({sharingScope(inside, StatementChecker(inside).body(function.body))}, function.span);
}

}  // namespace gclab::language
