#include "core/language/checker/lambdas.h"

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
        const Trial& trial = trialWith(invokeOf(type).parameterTypes());
        if (trial.hasFailed)
            return false;
        const bool suits = returnsSuitably(trial, invokeOf(type));
        hasFitted_ = hasFitted_ || suits;
        if (!suits && !firstMisfit_)
            firstMisfit_ = type;
        return suits;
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
            return reportNeedsDelegate();
        const Member& invoke = invokeOf(type);
        if (!takes(invoke))
            return context_.error(span_, "this lambda does not have the parameters of '{}'",
                                  signatureOf(invoke));
        const MethodSymbol& method = declare(invoke.parameterTypes(), invoke.type, &invoke);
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
        return explain() ? context_.mistake(span_) : reportNeedsDelegate();
    }

    bool explain() {
        if (firstMisfit_ && !hasFitted_)
            return isMistake(convert(firstMisfit_));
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
                 std::ranges::equal(statedTypes_, invoke.parameterTypes(), isSameType)));
    }

    bool returnsSuitably(const Trial& trial, const Member& invoke) const {
        if (invoke.type->kind == TypeKind::Void)
            return function_.body.expression ? canStandAlone(*function_.body.expression)
                                             : trial.returned.empty();
        // An untyped result may mention the lambda's locals, so it can be tried only among them.
        if (std::ranges::any_of(trial.returned, isUntyped))
            return !attempt(invoke.parameterTypes(), invoke.type).hasFailed;
        return std::ranges::all_of(
            trial.returned, [&](const Expression* each) { return convertsImplicitly(each, invoke.type); });
    }

    const Expression* reportNeedsDelegate() const {
        return context_.error(
            span_, "this lambda needs a delegate type to convert to, such as 'Action' or 'Func<int, int>'");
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
    /// The first delegate type whose parameters suited it, but whose result did not.
    const Type* firstMisfit_ = nullptr;
    bool hasFitted_ = false;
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

}  // namespace gclab::language
