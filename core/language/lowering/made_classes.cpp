#include "core/language/lowering/made_classes.h"

#include <utility>

#include "core/language/lowering/lowering.h"

namespace gclab::language {

TypeSymbol& makeClass(Model& model, std::string name, const Type* base, Span span) {
    TypeSymbol& type = model.addType({{.kind = TypeKind::Class,
                                       .name = name,
                                       .fullName = std::move(name),
                                       .span = span,
                                       .base = readyToRun(base)}});
    type.modifiers = {Modifier::Sealed};
    type.ancestry = symbolOf(base).ancestry;
    type.ancestry.insert(type.ancestry.begin(), &type);
    type.interfaces = symbolOf(base).interfaces;
    return type;
}

const Field* addField(TypeSymbol& owner, std::string name, const Type* type, bool isStatic) {
    const Field* field = &owner.model->arena.add(
        FieldSymbol{{std::move(name), readyToRun(&symbolOf(type).erased()), &owner, isStatic}});
    if (!isStatic)
        owner.fields.push_back(field);
    return field;
}

const Variable* makeVariable(Model& model, std::string name, const Type* type, bool byReference) {
    return &model.arena.add(LocalSymbol{{std::move(name), type, byReference}});
}

MethodSymbol& addOverride(TypeSymbol& type, const MethodSymbol& inherited) {
    Model& model = *type.model;
    MethodSymbol& method = model.arena.add(MethodSymbol{{.name = inherited.name,
                                                         .owner = &type,
                                                         .span = type.span,
                                                         .self = makeVariable(model, "", &type),
                                                         .result = inherited.result}});
    type.dispatch[&inherited] = &method;
    return method;
}

std::string writtenNameOf(const MethodSymbol& method) {
    return !method.member || method.member->kind == MemberKind::Constructor
               ? method.owner->name
               : std::string(method.member->name);
}

}  // namespace gclab::language
