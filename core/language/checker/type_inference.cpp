#include "core/language/checker/type_inference.h"

#include <algorithm>
#include <vector>

#include "core/language/checker/conversions.h"
#include "core/language/checker/generics.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"

namespace gclab::language {
namespace {

bool mentions(const Type* type, const Type* parameter) {
    const TypeSymbol& symbol = symbolOf(type);
    if (!symbol.isOpen || symbol.parameter)
        return type == parameter;
    return type->kind == TypeKind::Array ? mentions(type->element, parameter)
                                         : std::ranges::any_of(symbol.typeArguments, [&](const Type* each) {
                                               return mentions(each, parameter);
                                           });
}

/// Each argument bounds the type parameters in its parameter's type. A lambda has to wait until the types of
/// its own parameters are fixed, and then its result gives more bounds.
class TypeInference {
public:
    explicit TypeInference(const Member& method)
        : method_(method),
          unknowns_(method.typeParameters),
          bounds_(unknowns_.size()),
          fixed_(unknowns_.size()) {}

    void addArgument(const Expression* value, const Type* parameter, Passing passing) {
        const auto* tuple = formOf<NewTuple>(value);
        const UntypedValue* untyped = meaningOfUntyped(value);
        if (tuple && isTuple(parameter) &&
            tuple->elements.size() == symbolOf(parameter).typeArguments.size()) {
            for (std::size_t index = 0; index < tuple->elements.size(); ++index)
                addArgument(tuple->elements[index], symbolOf(parameter).typeArguments[index], passing);
        } else if (untyped && untyped->resultFor && isDelegate(parameter)) {
            addFunction(*untyped, invokeOf(parameter));
        } else if (!isUntyped(value)) {
            infer(value->type, parameter, passing == Passing::Value ? Bound::Lower : Bound::Exact);
        }
    }

    std::optional<Types> solve() {
        while (!waiting_.empty() && (useReadyFunctions() || fixAnInput(false) || fixAnInput(true))) {
        }
        for (std::size_t index = 0; index < unknowns_.size(); ++index)
            if (!fixed_[index] && !fix(index))
                return std::nullopt;
        return fixed_;
    }

private:
    enum class Bound { Exact, Lower, Upper };

    struct Function {
        const UntypedValue* value = nullptr;
        const Member* invoke = nullptr;

        bool takes(const Type* unknown) const {
            return std::ranges::any_of(invoke->parameters,
                                       [&](const Parameter& each) { return mentions(each.type, unknown); });
        }
    };

    void addFunction(const UntypedValue& value, const Member& invoke) {
        for (std::size_t index = 0; index < std::min(value.parameterTypes.size(), invoke.parameters.size());
             ++index)
            infer(value.parameterTypes[index], invoke.parameters[index].type, Bound::Exact);
        waiting_.push_back({&value, &invoke});
    }

    void infer(const Type* from, const Type* to, Bound bound) {
        if (!symbolOf(to).isOpen || from->kind == TypeKind::Null || from->kind == TypeKind::Void)
            return;
        if (const auto unknown = std::ranges::find(unknowns_, to); unknown != unknowns_.end())
            bounds_[static_cast<std::size_t>(unknown - unknowns_.begin())].emplace_back(from, bound);
        else if (to->kind == TypeKind::Array && from->rank == to->rank)
            infer(from->element, to->element, from->element->isReference() ? bound : Bound::Exact);
        else if (!symbolOf(to).typeArguments.empty())
            inferFromArguments(from, symbolOf(to), bound);
    }

    void inferFromArguments(const Type* from, const TypeSymbol& to, Bound bound) {
        const TypeSymbol* instance = findInstanceOf(to.definition(), from);
        for (std::size_t index = 0; instance && index < to.typeArguments.size(); ++index) {
            const Type* argument = instance->typeArguments[index];
            const syntax::Variance variance = from->rank == 1 ? syntax::Variance::Out : varianceOf(to, index);
            Bound inner = bound;
            if (!argument->isReference() || variance == syntax::Variance::None)
                inner = Bound::Exact;
            else if (variance == syntax::Variance::In && bound != Bound::Exact)
                inner = bound == Bound::Lower ? Bound::Upper : Bound::Lower;
            infer(argument, to.typeArguments[index], inner);
        }
    }

    bool isReady(const Function& function) const {
        for (std::size_t index = 0; index < unknowns_.size(); ++index)
            if (!fixed_[index] && function.takes(unknowns_[index]))
                return false;
        return true;
    }

    /// Gives whether any had all of its parameters' types.
    bool useReadyFunctions() {
        Substitution substitute(*method_.owner);
        substitute.add(unknowns_, fixed_);
        return std::erase_if(waiting_, [&](const Function& function) {
                   if (!isReady(function))
                       return false;
                   const Types parameters = substitute(function.invoke->parameterTypes());
                   if (const Type* result = function.value->resultFor(parameters))
                       infer(result, function.invoke->type, Bound::Lower);
                   return true;
               }) > 0;
    }

    /// Fixes one unknown that a waiting function takes. Those that no such function returns go first.
    bool fixAnInput(bool evenIfReturned) {
        for (std::size_t index = 0; index < unknowns_.size(); ++index) {
            const auto takesIt = [&](const Function& each) { return each.takes(unknowns_[index]); };
            const auto returnsIt = [&](const Function& each) {
                return mentions(each.invoke->type, unknowns_[index]);
            };
            if (!fixed_[index] && std::ranges::any_of(waiting_, takesIt) &&
                (evenIfReturned || std::ranges::none_of(waiting_, returnsIt)) && fix(index))
                return true;
        }
        return false;
    }

    /// To the widest of its bounds that satisfies them all.
    bool fix(std::size_t index) {
        const Type*& chosen = fixed_[index];
        for (const auto& candidate : bounds_[index]) {
            const Type* type = candidate.first;
            const auto isMet = [&](const std::pair<const Type*, Bound>& bound) {
                if (bound.second == Bound::Exact)
                    return isSameType(type, bound.first);
                return bound.second == Bound::Lower ? convertsImplicitly(bound.first, type)
                                                    : convertsImplicitly(type, bound.first);
            };
            if (!(chosen && isSameType(chosen, type)) && std::ranges::all_of(bounds_[index], isMet) &&
                (!chosen || convertsImplicitly(chosen, type)))
                chosen = type;
        }
        return chosen != nullptr;
    }

    const Member& method_;
    const Types& unknowns_;
    std::vector<std::vector<std::pair<const Type*, Bound>>> bounds_;
    /// Null for those that are not yet.
    Types fixed_;
    std::vector<Function> waiting_;
};

}  // namespace

std::optional<Types> inferTypeArguments(const Overload& overload, const Arguments& arguments) {
    // In the signature as it was written, the method's type parameters cannot be taken for its owner's
    // arguments.
    const Overload written = overload.asWritten();
    TypeInference inference(*overload.member);
    for (std::size_t index = 0; index < arguments.size(); ++index)
        if (arguments[index].value)
            inference.addArgument(arguments[index].value, written.typeOfArgument(index),
                                  arguments[index].passing);
    return inference.solve();
}

}  // namespace gclab::language
