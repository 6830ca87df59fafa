#include "core/language/checker/function_values.h"

#include <algorithm>
#include <map>

#include "core/language/checker/bodies.h"
#include "core/language/checker/conversions.h"
#include "core/language/checker/declarations.h"
#include "core/language/checker/expression_checker.h"
#include "core/language/checker/generics.h"
#include "core/language/checker/operators.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"
#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

Types parameterTypesOf(const Member& member) {
    Types types;
    for (const Parameter& parameter : member.parameters)
        types.push_back(parameter.type);
    return types;
}

/// The Action or Func with this signature. Null if there is none.
const Type* naturalDelegate(Model& model, Types parameters, const Type* result) {
    const bool isAction = result->kind == TypeKind::Void;
    if (!isAction)
        parameters.push_back(result);
    const TypeSymbol* definition =
        model.findLibraryType(keyOf(isAction ? "System.Action" : "System.Func", parameters.size()));
    return definition ? instantiate(*definition, std::move(parameters)) : nullptr;
}

const Expression* reportNeedsDelegate(Context& context, std::string_view what, Span span) {
    return context.error(
        span, "this {} needs a delegate type to convert to, such as 'Action' or 'Func<int, int>'", what);
}

class LambdaChecker {
public:
    LambdaChecker(Context& context, const syntax::Lambda& written, Span span)
        : context_(context), written_(written), function_(*written.function), span_(span) {
        for (const syntax::Parameter& parameter : function_.parameters)
            if (parameter.type)
                statedTypes_.push_back(context.lookup.type(*parameter.type));
    }

    const Types& statedTypes() const { return statedTypes_; }

    bool fits(const Type* type) {
        if (!isDelegate(type) || !takes(invokeOf(type)))
            return false;
        const Member& invoke = invokeOf(type);
        const Trial& trial = trialWith(parameterTypesOf(invoke));
        if (trial.hasFailed)
            return false;
        if (invoke.type->kind == TypeKind::Void)
            return function_.body.expression ? canStandAlone(*function_.body.expression)
                                             : trial.returned.empty();
        // An untyped result may mention the lambda's locals, so it can be tried only among them.
        if (std::ranges::any_of(trial.returned, isUntyped))
            return !attempt(parameterTypesOf(invoke), invoke.type).hasFailed;
        return std::ranges::all_of(
            trial.returned, [&](const Expression* each) { return convertsImplicitly(each, invoke.type); });
    }

    const Type* resultFor(const Types& parameters) {
        if (!written_.ignoresParameters && parameters.size() != function_.parameters.size())
            return nullptr;
        const Trial& trial = trialWith(parameters);
        if (trial.hasFailed)
            return nullptr;
        const bool isVoid = trial.returned.empty() || trial.returned.front()->type->kind == TypeKind::Void;
        return isVoid ? context_.typeOf(TypeKind::Void) : bestCommonType(trial.returned);
    }

    const Expression* convert(const Type* type) {
        if (!isDelegate(type))
            return reportNeedsDelegate(context_, "lambda", span_);
        const Member& invoke = invokeOf(type);
        if (!takes(invoke))
            return context_.error(span_, "this lambda does not have the parameters of '{}'",
                                  signatureOf(invoke));
        const MethodSymbol& method = declare(parameterTypesOf(invoke), invoke.type, &invoke);
        Context inside(context_, method);
        checkLocalBody(inside);
        if (inside.sawMistake())
            return context_.mistake(span_);
        return context_.counted(context_.make(NewDelegate{&method}, type, span_), NodeKind::Lambda, span_);
    }

    const Expression* natural() {
        const bool isStated =
            !written_.ignoresParameters && statedTypes_.size() == function_.parameters.size();
        const Type* result = isStated ? resultFor(statedTypes_) : nullptr;
        if (const Type* type = result ? naturalDelegate(context_.model(), statedTypes_, result) : nullptr)
            return convert(type);
        return explain() ? context_.mistake(span_) : reportNeedsDelegate(context_, "lambda", span_);
    }

    bool explain() {
        if (trials_.empty() ||
            !std::ranges::all_of(trials_, [](const auto& each) { return each.second.hasFailed; }))
            return false;
        returnedBy(trials_.begin()->first, nullptr);
        return true;
    }

private:
    /// What comes of checking the body with one list of parameter types, and keeping quiet.
    struct Trial {
        Expressions returned;
        bool hasFailed = false;
    };

    bool takes(const Member& invoke) const {
        const auto passesAlike = [](const syntax::Parameter& one, const Parameter& other) {
            return one.passing == other.passing;
        };
        return written_.ignoresParameters ||
               (std::ranges::equal(function_.parameters, invoke.parameters, passesAlike) &&
                (statedTypes_.empty() ||
                 std::ranges::equal(statedTypes_, parameterTypesOf(invoke), isSameType)));
    }

    const MethodSymbol& declare(const Types& types, const Type* result,
                                const Member* invoke = nullptr) const {
        std::vector<Parameter> parameters;
        for (std::size_t index = 0; index < types.size(); ++index) {
            const Type* type = statedTypes_.size() == types.size() ? statedTypes_[index] : types[index];
            if (written_.ignoresParameters)
                parameters.push_back(
                    {{"", span_}, type, invoke ? invoke->parameters[index].passing : Passing::Value});
            else
                parameters.push_back(
                    {function_.parameters[index].name, type, function_.parameters[index].passing});
        }
        return *declareLambda(context_.model(), function_, context_.scope, std::move(parameters), result)
                    .method;
    }

    /// Checks the body, to throw it away. Given a result type, it converts what is returned and gives
    /// nothing.
    Expressions returnedBy(const Types& parameters, const Type* result) const {
        Model& model = context_.model();
        model.lambdaTrialText += span_.end - span_.begin;
        if (model.lambdaTrialText > limits::lambdaTrialText)
            model.reporter.exceed(
                span_, "characters in lambdas, counting each time that one is tried against a type",
                limits::lambdaTrialText);
        Expressions returned;
        Context inside(context_, declare(parameters, result ? result : model.object()));
        inside.countsNodes = false;
        inside.returned = result ? nullptr : &returned;
        checkLocalBody(inside);
        return returned;
    }

    Trial attempt(const Types& parameters, const Type* result) const {
        const Reporter::Trial quiet(context_.reporter());
        Expressions returned = returnedBy(parameters, result);
        return {std::move(returned), quiet.hasFailed};
    }

    const Trial& trialWith(const Types& parameters) {
        const auto known = trials_.find(parameters);
        return known != trials_.end() ? known->second : trials_[parameters] = attempt(parameters, nullptr);
    }

    Context& context_;
    const syntax::Lambda& written_;
    const syntax::MemberDeclaration& function_;
    Span span_;
    Types statedTypes_;
    std::map<Types, Trial> trials_;
};

/// A delegate converts nothing on the way in or out, so the types may differ only as references do.
bool passesUnchanged(const Type* from, const Type* to) {
    return isSameType(from, to) || (from->isReference() && isSubtype(from, to));
}

class MethodGroup {
public:
    MethodGroup(Context& context, std::vector<const Member*> overloads, Receiver receiver, Span span)
        : context_(context), overloads_(std::move(overloads)), receiver_(receiver), span_(span) {}

    /// The overload that a call with such arguments would choose. Null if there is none.
    const Member* overloadFor(const Types& types, const Member* invoke = nullptr) const {
        Arguments arguments;
        for (const Type* type : types)
            arguments.push_back({context_.temporary(type, span_),
                                 invoke ? invoke->parameters[arguments.size()].passing : Passing::Value});
        std::vector<Overload> applicable = applicableOverloads(overloads_, arguments);
        std::erase_if(applicable, [&](const Overload& each) {
            return each.isExpanded ||
                   !std::ranges::equal(types, parameterTypesOf(*each.member), passesUnchanged);
        });
        const Overload* best = unrivalledOverload(applicable, arguments);
        return best ? best->member : nullptr;
    }

    const Member* overloadFor(const Type* type) const {
        if (!isDelegate(type))
            return nullptr;
        const Member& invoke = invokeOf(type);
        const Member* member = overloadFor(parameterTypesOf(invoke), &invoke);
        return member && passesUnchanged(member->type, invoke.type) ? member : nullptr;
    }

    const Expression* convert(const Type* type) const {
        if (!isDelegate(type))
            return reportNotCalled();
        const Member* member = overloadFor(type);
        if (!member)
            return context_.error(span_, "'{}' does not have the parameters and result of '{}'",
                                  describe(*overloads_.front()), type->name);
        const Call call = *formOf<Call>(callMethod(context_, *member, receiver_, {}, span_));
        return context_.counted(
            context_.make(NewDelegate{call.method, call.receiver, call.isVirtual}, type, span_),
            NodeKind::Lambda, span_);
    }

    const Expression* natural() const {
        const Member& only = *overloads_.front();
        const Type* type = overloads_.size() == 1 && !only.awaitsTypeArguments()
                               ? naturalDelegate(context_.model(), parameterTypesOf(only), only.type)
                               : nullptr;
        return type ? convert(type) : reportNotCalled();
    }

private:
    const Expression* reportNotCalled() const {
        return context_.error(span_,
                              "'{}' is a method, so it needs '(...)', or a delegate type to convert to",
                              describe(*overloads_.front()));
    }

    Context& context_;
    std::vector<const Member*> overloads_;
    Receiver receiver_;
    Span span_;
};

}  // namespace

const Expression* lambdaValue(Context& context, const syntax::Lambda& written, Span span) {
    if (written.function->body.isIterator)
        return context.error(span, "a lambda cannot use 'yield'; write a local function");
    LambdaChecker* lambda = &context.model().arena.add(LambdaChecker(context, written, span));
    if (std::ranges::any_of(lambda->statedTypes(), isError))
        return context.mistake(span);
    return makeUntyped(context,
                       {.fits = [=](const Type* type) { return lambda->fits(type); },
                        .convert = [=](const Type* type) { return lambda->convert(type); },
                        .natural = [=] { return lambda->natural(); },
                        .resultFor = [=](const Types& parameters) { return lambda->resultFor(parameters); },
                        .explain = [=] { return lambda->explain(); },
                        .parameterTypes = lambda->statedTypes()},
                       "lambda", span);
}

const Expression* methodValue(Context& context, const std::vector<const Member*>& overloads,
                              Receiver receiver, Span span) {
    const MethodGroup* group = &context.model().arena.add(MethodGroup(context, overloads, receiver, span));
    const auto resultFor = [=](const Types& parameters) {
        const Member* member = group->overloadFor(parameters);
        return member ? member->type : nullptr;
    };
    return makeUntyped(context,
                       {.fits = [=](const Type* type) { return group->overloadFor(type) != nullptr; },
                        .convert = [=](const Type* type) { return group->convert(type); },
                        .natural = [=] { return group->natural(); },
                        .resultFor = resultFor},
                       "method", span);
}

}  // namespace gclab::language
