#include "core/language/checker/conversions.h"

#include <algorithm>

#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"

namespace gclab::language {
namespace {

/// `byte b = 200`, `ulong u = 1L` and `Colour c = 0`.
bool constantFits(const Expression& value, const Type* to) {
    const TypeKind from = value.type->kind;
    if (!value.constant || !isIntegral(from) || from == TypeKind::Char)
        return false;
    if (to->kind == TypeKind::Enum)
        return *value.constant == zeroOf(from);
    const bool mayNarrow = (from == TypeKind::Int && isIntegral(to->kind) && to->kind != TypeKind::Char) ||
                           (from == TypeKind::Long && to->kind == TypeKind::ULong);
    return mayNarrow && !foldConversion(*value.constant, from, to->kind).overflows;
}

/// The literal's elements, if the type is a tuple of as many, or a nullable one. Otherwise null.
const Expressions* elementsFor(const Expression& value, const Type* to) {
    const auto* tuple = formOf<NewTuple>(&value);
    const bool suits = tuple != nullptr && isTuple(withoutNull(to)) &&
                       symbolOf(withoutNull(to)).typeArguments.size() == tuple->elements.size();
    return suits ? &tuple->elements : nullptr;
}

bool hasStandardConversion(const Expression& value, const Type* to) {
    if (const UntypedValue* untyped = meaningOfUntyped(&value))
        return untyped->fits(to);
    if (const Expressions* elements = elementsFor(value, to))
        return std::ranges::equal(
            *elements, symbolOf(withoutNull(to)).typeArguments,
            [](const Expression* element, const Type* type) { return convertsImplicitly(element, type); });
    return implicitConversion(value.type, to).has_value() || constantFits(value, withoutNull(to));
}

/// Chooses among the conversion operators of two types, by the rules of the C# standard.
class UserConversions {
public:
    UserConversions(const Expression& value, const Type* to, bool isExplicit)
        : value_(value), to_(to), isExplicit_(isExplicit) {
        if (isUntyped(&value) || value.type->kind == TypeKind::Interface || to->kind == TypeKind::Interface ||
            (isScalar(value.type->kind) && isScalar(to->kind)))
            return;
        for (const TypeSymbol* ancestor : symbolOf(value.type).ancestry)
            gather(*ancestor);
        for (const TypeSymbol* ancestor : symbolOf(withoutNull(to)).ancestry) {
            if ((isExplicit || ancestor == withoutNull(to)) && !isSubtype(value.type, ancestor))
                gather(*ancestor);
        }
    }

    /// Null if there is none, or no single best one.
    const Member* best() const {
        if (candidates_.empty())
            return nullptr;
        const Type* source = bestSource();
        const Type* target = bestTarget();
        const auto isBest = [&](const Member* each) {
            return sourceOf(*each) == source && each->type == target;
        };
        return std::ranges::count_if(candidates_, isBest) == 1 ? *std::ranges::find_if(candidates_, isBest)
                                                               : nullptr;
    }

private:
    static const Type* sourceOf(const Member& conversion) { return conversion.parameters.front().type; }
    static bool within(const Type* inner, const Type* outer) {
        return implicitConversion(inner, outer).has_value();
    }

    void gather(const TypeSymbol& type) {
        for (const std::string_view name : {syntax::implicitConversionName, syntax::explicitConversionName}) {
            for (const Member* each : type.membersNamed(name)) {
                if (each->kind != MemberKind::Operator)
                    continue;
                const bool takes = hasStandardConversion(value_, sourceOf(*each)) ||
                                   (isExplicit_ && within(sourceOf(*each), value_.type));
                if (takes && (within(each->type, to_) || (isExplicit_ && within(to_, each->type))))
                    candidates_.push_back(each);
            }
            if (!isExplicit_)
                return;
        }
    }

    /// The one that is within all the others, or that all the others are within.
    static const Type* extreme(const Types& types, bool innermost) {
        const auto beats = [&](const Type* a, const Type* b) {
            return innermost ? within(a, b) : within(b, a);
        };
        const Type* chosen = types.front();
        for (const Type* type : types)
            chosen = beats(type, chosen) ? type : chosen;
        return std::ranges::all_of(types, [&](const Type* type) { return beats(chosen, type); }) ? chosen
                                                                                                 : nullptr;
    }

    const Type* bestSource() const {
        Types wider;
        Types narrower;
        for (const Member* each : candidates_) {
            if (sourceOf(*each) == value_.type)
                return value_.type;
            (hasStandardConversion(value_, sourceOf(*each)) ? wider : narrower).push_back(sourceOf(*each));
        }
        return wider.empty() ? extreme(narrower, false) : extreme(wider, true);
    }

    const Type* bestTarget() const {
        Types wider;
        Types narrower;
        for (const Member* each : candidates_)
            (within(each->type, to_) ? narrower : wider).push_back(each->type);
        return narrower.empty() ? extreme(wider, true) : extreme(narrower, false);
    }

    const Expression& value_;
    const Type* to_;
    bool isExplicit_;
    std::vector<const Member*> candidates_;
};

const Expression* convertNumber(Context& context, const Expression* value, const Type* to) {
    const TypeKind from = value->type->storedKind();
    if (value->constant) {
        const Folded folded = foldConversion(*value->constant, from, to->storedKind());
        if (folded.overflows && context.overflow != Overflow::Unchecked)
            return context.error(
                value->span, "this constant does not fit in '{}'; 'unchecked' would let it wrap", to->name);
        return context.make(Convert{Conversion::Numeric, value}, to, value->span, folded.value);
    }
    const bool mayOverflow = context.overflow == Overflow::Checked && isIntegral(to->storedKind()) &&
                             from != to->storedKind() && !implicitConversion(context.typeOf(from), to);
    return context.make(Convert{mayOverflow ? Conversion::CheckedNumeric : Conversion::Numeric, value}, to,
                        value->span);
}

const Expression* applyStandard(Context& context, const Expression* value, const Type* to);

/// To or from a nullable type, or between tuples.
const Expression* applyComposite(Context& context, const Expression* value, const Type* to) {
    const Span span = value->span;
    if (value->type->kind == TypeKind::Null)
        return context.withNode(context.zero(to, span), value->node, span);
    if (!isNullable(value->type) && isNullable(to))
        return context.wrapped(applyStandard(context, value, withoutNull(to)), to);
    if (isNullable(value->type) && !isNullable(to))
        return applyStandard(
            context,
            context.call(symbolOf(value->type).membersNamed("Value").front()->getter, value, {}, span), to);
    Expressions steps;
    const Expression* kept = context.keep(value, steps);
    if (isNullable(to)) {
        const Conditional choice{context.isNotNull(kept), applyStandard(context, context.unwrapped(kept), to),
                                 context.zero(to, span)};
        return context.sequence(std::move(steps), context.make(choice, to, span));
    }
    NewTuple tuple;
    for (const Type* element : symbolOf(to).typeArguments)
        tuple.elements.push_back(
            applyStandard(context, context.fieldAt(kept, tuple.elements.size()), element));
    return context.sequence(std::move(steps), context.make(std::move(tuple), to, span));
}

/// Converts an untyped value, or a tuple literal element by element. Null for any other value.
const Expression* applyTargetType(Context& context, const Expression* value, const Type* to,
                                  decltype(convert)& conversion) {
    if (isError(to))
        return context.mistake(value->span);
    if (const UntypedValue* untyped = meaningOfUntyped(value))
        return untyped->convert(to);
    const Expressions* elements = elementsFor(*value, to);
    if (!elements)
        return nullptr;
    NewTuple tuple;
    for (const Type* type : symbolOf(withoutNull(to)).typeArguments)
        tuple.elements.push_back(conversion(context, (*elements)[tuple.elements.size()], type));
    return applyStandard(context,
                         context.withNode(context.make(std::move(tuple), withoutNull(to), value->span),
                                          value->node, value->span),
                         to);
}

/// For a conversion that exists and is not user-defined.
const Expression* applyStandard(Context& context, const Expression* value, const Type* to) {
    if (isMistake(value) || isError(to))
        return context.mistake(value->span);
    if (value->type == to)
        return value;
    const Conversion conversion = *explicitConversion(value->type, to);
    if (conversion == Conversion::Numeric)
        return convertNumber(context, value, to);
    if (conversion == Conversion::Composite)
        return applyComposite(context, value, to);
    const bool staysNull = value->constant == Constant{} && to->isReference();
    return context.make(Convert{conversion, value}, to, value->span,
                        staysNull ? value->constant : std::nullopt);
}

const Expression* applyUserDefined(Context& context, const Expression* value, const Member& conversion,
                                   const Type* to) {
    const Type* source = conversion.parameters.front().type;
    const Expression* operand =
        formOf<NewTuple>(value) ? cast(context, value, source) : applyStandard(context, value, source);
    return applyStandard(context, context.call(conversion.method, nullptr, {operand}, value->span), to);
}

}  // namespace

bool convertsImplicitly(const Expression* value, const Type* to) {
    return hasStandardConversion(*value, to) || UserConversions(*value, to, false).best() != nullptr;
}

bool convertsImplicitly(const Type* from, const Type* to) {
    const Expression anyValue{.type = from};
    return convertsImplicitly(&anyValue, to);
}

const Expression* convert(Context& context, const Expression* value, const Type* to) {
    if (const Expression* targeted = applyTargetType(context, value, to, convert))
        return targeted;
    if (hasStandardConversion(*value, to))
        return applyStandard(context, value, to);
    if (const Member* conversion = UserConversions(*value, to, false).best())
        return applyUserDefined(context, value, *conversion, to);
    const bool castWouldDo =
        explicitConversion(value->type, to) || UserConversions(*value, to, true).best() != nullptr;
    return context.error(value->span, "cannot convert '{}' to '{}'{}", value->type->name, to->name,
                         castWouldDo ? " without a cast" : "");
}

const Expression* cast(Context& context, const Expression* value, const Type* to) {
    if (const Expression* targeted = applyTargetType(context, value, to, cast))
        return targeted;
    if (explicitConversion(value->type, to))
        return applyStandard(context, value, to);
    for (const bool isExplicit : {false, true}) {
        if (const Member* conversion = UserConversions(*value, to, isExplicit).best())
            return applyUserDefined(context, value, *conversion, to);
    }
    return context.error(value->span, "cannot convert '{}' to '{}', even with a cast", value->type->name,
                         to->name);
}

const Expression* makeFolded(Context& context, ExpressionForm form, const Type* type, Span span,
                             const Folded& folded) {
    if (folded.overflows && context.overflow != Overflow::Unchecked)
        return context.error(span, "this constant overflows '{}'; 'unchecked' would let it wrap", type->name);
    return context.make(std::move(form), type, span, folded.value);
}

}  // namespace gclab::language
