#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/language/checker/constant_folding.h"
#include "core/language/checker/type_relations.h"
#include "core/language/lowering/lowering.h"
#include "core/language/lowering/specializer.h"
#include "core/language/unicode.h"

namespace gclab::language {
namespace {

bool holdsReferences(const Type* type) {
    return type->isReference() ||
           std::ranges::any_of(type->fields, [](const Field* field) { return holdsReferences(field->type); });
}

const Method* constructorTaking(const Type* type, std::size_t parameters) {
    const auto& constructors = symbolOf(type).membersNamed(syntax::constructorName);
    return readyToRun((*std::ranges::find_if(constructors, [&](const Member* each) {
                          return each->parameters.size() == parameters;
                      }))->method);
}

}  // namespace

const Expression* Specializer::settle(Expression& expression, const Expression& written) {
    const Type* type = expression.type;
    const Span span = expression.span;
    if (const auto* conversion = formOf<Convert>(&expression))
        return settleConversion(*conversion, type, span);
    if (const auto* test = formOf<TypeTest>(&expression))
        return settleTypeTest(*test, span);
    if (const auto* tuple = formOf<NewTuple>(&expression))
        return make(NewObject{constructorTaking(type, tuple->elements.size()), tuple->elements}, type, span);
    if (formOf<Literal>(&expression))
        return zero(type, span);
    if (auto* call = std::get_if<Call>(&expression.form)) {
        settleCall(*call, *formOf<Call>(&written));
        return call->method->isNative && symbolOf(call->method).hasTypeArguments()
                   ? settleIntrinsic(*call, span)
                   : nullptr;
    }
    if (auto* property = std::get_if<PropertyTarget>(&expression.form))
        settleReceiver(property->receiver, property->isVirtual, {&property->getter, &property->setter});
    if (auto* delegate = std::get_if<NewDelegate>(&expression.form)) {
        sawFunctions_ = true;
        settleReceiver(delegate->receiver, delegate->isVirtual, {&delegate->method});
    }
    if (const auto* unary = formOf<Unary>(&expression);
        unary && isLibrary_ && unary->op == UnaryOperator::Not && unary->operand->constant)
        return boolean(unary->operand->constant == zeroOf(TypeKind::Bool), span);
    if (const auto* steps = formOf<Sequence>(&expression);
        steps && isLibrary_ && steps->result->constant &&
        std::ranges::all_of(steps->steps, [](const Expression* step) { return step->constant.has_value(); }))
        return steps->result;
    return nullptr;
}

/// A value's own method is called on the value itself. Only one that it inherits needs a box.
void Specializer::settleReceiver(const Expression*& receiver, bool& isVirtual,
                                 std::initializer_list<const Method**> methods) {
    if (!receiver || receiver->type->isReference())
        return;
    for (const Method** method : methods) {
        if (!*method || (*method)->owner == receiver->type)
            continue;
        const MethodSymbol* own = isVirtual ? findOverride(symbolOf(*method), receiver->type) : nullptr;
        if (!own || own->owner != receiver->type) {
            receiver = boxed(receiver, (*method)->owner);
            return;
        }
        *method = readyToRun(&erased(*own));
    }
    isVirtual = false;
}

/// In the library, `((IEquatable<T>)x).Equals(y)` makes no box either, which is how its comparers avoid one.
void Specializer::settleCall(Call& call, const Call& written) {
    const auto* cast = isLibrary_ && written.receiver ? formOf<Convert>(written.receiver) : nullptr;
    if (cast && cast->operand->type->kind == TypeKind::Parameter &&
        call.method->owner->kind == TypeKind::Interface) {
        const Type* type = concrete(cast->operand->type);
        if (!type->isReference() && isSubtype(type, call.method->owner))
            call.receiver = copyOf(rewrite(cast->operand));
    }
    settleReceiver(call.receiver, call.isVirtual, {&call.method});
}

const Expression* Specializer::callReady(std::string_view name, const Type* typeArgument,
                                         const Expressions& arguments) {
    const Expression* call = callSupport(name, {typeArgument}, arguments, arguments.front()->span);
    readyToRun(&symbolOf(formOf<Call>(call)->method));
    return call;
}

/// A nullable value's box is that of what it holds, or null.
const Expression* Specializer::boxed(const Expression* value, const Type* to) {
    if (!isNullable(value->type))
        return make(Convert{Conversion::Box, value}, to, value->span);
    return make(Convert{Conversion::Identity, callReady("Box", withoutNull(value->type), {value})}, to,
                value->span);
}

const Expression* Specializer::settleConversion(const Convert& form, const Type* to, Span span) {
    const Expression* value = form.operand;
    const Type* from = value->type;
    if (form.conversion == Conversion::Numeric || form.conversion == Conversion::CheckedNumeric)
        return nullptr;
    if (from == to || (form.conversion == Conversion::Identity && from->isReference() && to->isReference()))
        return make(Convert{Conversion::Identity, value}, to, span);
    if (to->isReference() && isSubtype(withoutNull(from), to))
        return from->isReference() ? make(Convert{Conversion::Identity, value}, to, span) : boxed(value, to);
    if (!from->isReference())
        value = boxed(value, model().object());
    const bool mayFail = form.conversion == Conversion::TryDowncast;
    if (isNullable(to))
        return callReady(mayFail ? "TryUnbox" : "Unbox", withoutNull(to), {value});
    const Conversion cast = mayFail ? Conversion::TryDowncast : Conversion::Downcast;
    return make(Convert{to->isReference() ? cast : Conversion::Unbox, value}, to, span);
}

/// What a value of a value type is, is known without boxing it.
const Expression* Specializer::settleTypeTest(const TypeTest& form, Span span) {
    const Expression* value = form.operand;
    const Type* type = withoutNull(form.type);
    if (value->type->isReference())
        return type == model().object() ? isNotNull(value) : isInstance(value, type);
    const bool holds = isSubtype(withoutNull(value->type), type);
    if (holds && isNullable(value->type))
        return copyOf(isNotNull(value));
    const bool hasNoEffect = isLibrary_ && (formOf<VariableAccess>(value) != nullptr ||
                                            formOf<Literal>(value) != nullptr || value->constant);
    return sequence(hasNoEffect ? Expressions{} : Expressions{value}, boolean(holds, span));
}

/// The generic `extern` methods of the library's Support class.
const Expression* Specializer::settleIntrinsic(const Call& form, Span span) {
    const std::string& name = form.method->name;
    const Type* type = readyToRun(symbolOf(form.method).member->typeArguments.front());
    if (name == "Create")
        return type->isReference() ? make(NewObject{constructorTaking(type, 0)}, type, span)
                                   : zero(type, span);
    if (name == "NameOf")
        return literal(model().string(), toUtf16(type->fullName), span);
    if (name == "IsEnum")
        return boolean(type->kind == TypeKind::Enum, span);
    if (name == "IsNullable")
        return boolean(isNullable(type), span);
    if (name == "AreEqualAsNullables" && isNullable(type))
        return callReady("AreNullablesEqual", withoutNull(type), form.arguments);
    if (name == "CompareAsNullables" && isNullable(type))
        return callReady("CompareNullables", withoutNull(type), form.arguments);
    if (name == "Implements")
        return boolean(isSubtype(type, symbolOf(form.method).member->typeArguments.back()), span);
    if (name == "IsSigned")
        return boolean(isSigned(type->storedKind()), span);
    if (name == "HoldsReferences")
        return boolean(holdsReferences(type), span);
    if (name == "BitsOf" && isIntegral(type->storedKind()))
        return make(Convert{Conversion::Numeric, form.arguments.front()}, form.method->result, span);
    throw std::logic_error(fmt::format("the library calls {}<{}>, which does not exist", name, type->name));
}

}  // namespace gclab::language
