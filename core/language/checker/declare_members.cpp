#include <string>

#include "core/language/checker/constants.h"
#include "core/language/checker/declaration_rules.h"
#include "core/language/checker/declarations.h"
#include "core/language/checker/name_lookup.h"
#include "core/language/checker/records.h"
#include "core/language/checker/type_parameters.h"
#include "core/language/checker/type_relations.h"
#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

class MemberDeclarer {
public:
    MemberDeclarer(Model& model, TypeSymbol& type)
        : model_(model), reporter_(model.reporter), type_(type), void_(model.typeOf(TypeKind::Void)) {}

    void declare(const syntax::MemberDeclaration& declaration, const Scope& scope) {
        Member& member = newMember(declaration, scope);
        member.index = type_.members.size();
        switch (member.kind) {
            case MemberKind::Field:
                addField(member, std::string(member.name), member.modifiers.has(Modifier::Readonly));
                break;
            case MemberKind::Constant: addConstant(member); break;
            case MemberKind::Property: addAccessors(member); break;
            case MemberKind::Event: addEventAccessors(member); break;
            case MemberKind::Constructor: addConstructor(member, declaration.body); break;
            default:
                member.method = &addMethod(
                    member, std::string(member.name == syntax::destructorName ? "Finalize" : member.name),
                    member.type, declaration.body);
        }
        if (type_.kind != TypeKind::Enum && type_.role != Role::Delegate)
            checkMemberRules(reporter_, member);
        if (type_.isOpen && !type_.isLibrary)
            checkVariance(reporter_, member);
        addMember(reporter_, type_, member);
        if (!declaration.parameters.empty() && declaration.parameters.front().isThis && member.isStatic() &&
            member.method)
            addExtension(member);
    }

    Member& declareLocalFunction(const syntax::MemberDeclaration& declaration, const Scope& scope) {
        Member& member = newMember(declaration, scope);
        allowOnly(reporter_, member.modifiers, {Modifier::Static}, member.span, "a local function");
        checkParameterRules(reporter_, member);
        for (const Parameter& parameter : member.parameters)
            if (parameter.defaultValue)
                evaluateConstant(model_, *parameter.defaultValue);
        return makeLocal(member);
    }

    /// It has no `this` of its own: it captures that of the method around it.
    Member& makeLocal(Member& member) {
        member.isLocal = true;
        member.modifiers = {Modifier::Static};
        member.access = Access::Public;
        member.method = &addMethod(member, std::string(member.name), member.type, member.declaration->body);
        return member;
    }

    void addImpliedMembers() {
        if (needsStaticInitializer_ && !type_.staticInitializer) {
            auto& method = model_.arena.add(
                MethodSymbol{{.name = ".cctor", .owner = &type_, .span = type_.span, .result = void_}});
            method.index = type_.methods.size();
            type_.methods.push_back(&method);
            type_.staticInitializer = &method;
        }
        if (type_.kind != TypeKind::Class || type_.isStatic() ||
            !type_.membersNamed(syntax::constructorName).empty())
            return;
        Member& member = model_.arena.add(Member{.kind = MemberKind::Constructor,
                                                 .name = syntax::constructorName,
                                                 .span = type_.span,
                                                 .owner = &type_,
                                                 .scope = type_.parts.front().inside,
                                                 .access = Access::Public,
                                                 .type = void_});
        addConstructor(member, {});
        addMember(reporter_, type_, member);
    }

private:
    Member& newMember(const syntax::MemberDeclaration& declaration, const Scope& outer) {
        const Scope& scope = declareTypeParameters(model_, declaration.typeParameters, outer);
        Member& member = model_.arena.add(Member{.kind = declaration.kind,
                                                 .name = declaration.name.text,
                                                 .span = declaration.name.span,
                                                 .owner = &type_,
                                                 .scope = &scope,
                                                 .declaration = &declaration,
                                                 .modifiers = declaration.modifiers});
        if (&scope != &outer) {
            resolveConstraints(model_, scope);
            member.typeParameters.assign(scope.typeParameters.begin(), scope.typeParameters.end());
        }
        const bool isAllPublic = type_.kind == TypeKind::Interface || type_.kind == TypeKind::Enum;
        member.access = accessOf(reporter_, member.modifiers, isAllPublic ? Access::Public : Access::Private,
                                 member.span);
        if (member.kind == MemberKind::Constant)
            member.modifiers = member.modifiers | Modifiers{Modifier::Static};
        if (type_.kind == TypeKind::Interface)
            member.modifiers = member.modifiers | Modifiers{Modifier::Abstract};

        const NameLookup lookup(model_, scope);
        if (!declaration.type)
            member.type = member.kind == MemberKind::Constant ? &type_ : void_;
        else if (member.kind == MemberKind::Method || member.kind == MemberKind::Operator)
            member.type = lookup.typeOrVoid(*declaration.type);
        else
            member.type = lookup.type(*declaration.type);
        for (const syntax::Parameter& written : declaration.parameters) {
            Parameter parameter{written.name, lookup.type(*written.type), written.passing, written.isParams};
            if (written.defaultValue) {
                parameter.defaultValue =
                    &newConstant(written.name, scope, parameter.type, written.defaultValue);
                parameter.defaultValue->isParameterDefault = true;
            }
            member.parameters.push_back(parameter);
        }
        return member;
    }

    ConstantValue& newConstant(const syntax::Identifier& name, const Scope& scope, const Type* type,
                               const syntax::Expression* initializer) {
        ConstantValue& value =
            model_.arena.add(ConstantValue{name.text, name.span, &scope, type, initializer});
        if (!scope.isLibrary)
            model_.constants.push_back(&value);
        return value;
    }

    void addConstant(Member& member) {
        member.constant = &newConstant(member.declaration->name, *member.scope, member.type,
                                       member.declaration->initializer);
        if (type_.kind == TypeKind::Enum && !type_.members.empty())
            member.constant->previous = type_.members.back()->constant;
    }

    void addField(Member& member, std::string name, bool isReadOnly) {
        member.field = &model_.arena.add(
            FieldSymbol{{std::move(name), member.type, &type_, member.isStatic(), member.span},
                        isReadOnly,
                        member.index});
        if (!member.isStatic())
            type_.fields.push_back(member.field);
        else if (member.declaration->initializer)
            needsStaticInitializer_ = true;
    }

    const Variable* newParameter(const syntax::Identifier& name, const Type* type, Passing passing) {
        LocalSymbol& variable = model_.arena.add(
            LocalSymbol{{std::string(name.text), type, passing != Passing::Value}, name.span});
        variable.needsProof = passing == Passing::Out;
        return &variable;
    }

    /// Constructors share theirs, as they share the field initialisers that use it.
    const Variable* selfFor(const Member& member) {
        const auto& constructors = type_.membersNamed(syntax::constructorName);
        if (member.kind == MemberKind::Constructor && !constructors.empty())
            return constructors.front()->method->self;
        const bool isValue = !type_.isReference();
        LocalSymbol& self = model_.arena.add(LocalSymbol{{"this", &type_, isValue}, member.span});
        self.readOnlyAs = isValue ? "" : "the current object";
        if (isValue && member.kind != MemberKind::Constructor && member.modifiers.has(Modifier::Readonly))
            self.readOnlyAs = "readonly here";
        self.needsProof = isValue && member.kind == MemberKind::Constructor;
        return &self;
    }

    MethodSymbol& addMethod(const Member& member, std::string name, const Type* result, syntax::Body body) {
        MethodSymbol& method =
            model_.arena.add(MethodSymbol{{.name = std::move(name),
                                           .owner = &type_,
                                           .span = member.span,
                                           .self = member.isStatic() ? nullptr : selfFor(member),
                                           .result = result,
                                           .isNative = member.modifiers.has(Modifier::Extern)},
                                          &member,
                                          member.access,
                                          body});
        for (const Parameter& parameter : member.parameters)
            method.parameters.push_back(newParameter(parameter.name, parameter.type, parameter.passing));
        method.index = type_.methods.size();
        if (!member.isLocal)
            type_.methods.push_back(&method);
        return method;
    }

    void addConstructor(Member& member, syntax::Body body) {
        MethodSymbol& method = addMethod(member, member.isStatic() ? ".cctor" : ".ctor", void_, body);
        method.isConstructor = !member.isStatic();
        member.method = &method;
        if (!member.isStatic())
            return;
        if (type_.hasStaticConstructor)
            reporter_.error(member.span, "'{}' already has a static constructor", type_.name);
        type_.hasStaticConstructor = true;
        type_.staticInitializer = member.method;
    }

    void addAccessors(Member& member) {
        const syntax::MemberDeclaration& declaration = *member.declaration;
        const std::string_view name = member.parameters.empty() ? member.name : "Item";
        if (declaration.getter)
            member.getter =
                &addAccessor(member, fmt::format("get_{}", name), member.type, *declaration.getter);
        if (declaration.setter)
            member.setter = &addAccessorWithValue(member, fmt::format("set_{}", name), *declaration.setter);
        const auto hasBody = [](const MethodSymbol* accessor) {
            return accessor != nullptr && accessor->body.exists();
        };
        if (!hasBody(member.getter) && !hasBody(member.setter) && member.parameters.empty() &&
            !member.modifiers.hasAny({Modifier::Abstract, Modifier::Extern}))
            addField(member, std::string(name), member.setter == nullptr);
    }

    void addEventAccessors(Member& member) {
        const syntax::MemberDeclaration& declaration = *member.declaration;
        member.getter =
            &addAccessorWithValue(member, fmt::format("add_{}", member.name), *declaration.getter);
        member.setter =
            &addAccessorWithValue(member, fmt::format("remove_{}", member.name), *declaration.setter);
        if (!isDelegate(member.type) && !isError(member.type))
            reporter_.error(declaration.type->span, "an event needs a delegate type, which '{}' is not",
                            member.type->name);
        if (!declaration.getter->body.exists() && !member.modifiers.has(Modifier::Abstract))
            addField(member, std::string(member.name), false);
    }

    MethodSymbol& addAccessorWithValue(const Member& member, std::string name,
                                       const syntax::Accessor& accessor) {
        MethodSymbol& method = addAccessor(member, std::move(name), void_, accessor);
        method.parameters.push_back(newParameter({"value", accessor.span}, member.type, Passing::Value));
        return method;
    }

    MethodSymbol& addAccessor(const Member& member, std::string name, const Type* result,
                              const syntax::Accessor& accessor) {
        MethodSymbol& method = addMethod(member, std::move(name), result, accessor.body);
        method.span = accessor.span;
        allowOnly(
            reporter_, accessor.modifiers,
            type_.kind == TypeKind::Interface ? Modifiers{} : accessModifiers | Modifiers{Modifier::Readonly},
            accessor.span, "this accessor");
        method.access = accessOf(reporter_, accessor.modifiers, member.access, accessor.span);
        if (accessor.modifiers.hasAny(accessModifiers) && method.access >= member.access)
            reporter_.error(accessor.span, "an accessor's modifier must allow less than its property's does");
        return method;
    }

    void addExtension(const Member& member) {
        std::vector<const Member*>& namesakes = model_.extensionMethods[member.name];
        if (namesakes.size() == limits::breadth)
            reporter_.exceed(member.span, "overloads of one name", limits::breadth);
        namesakes.push_back(&member);
    }

    Model& model_;
    Reporter& reporter_;
    TypeSymbol& type_;
    const Type* void_;
    bool needsStaticInitializer_ = false;
};

}  // namespace

void declareMembers(Model& model, TypeSymbol& type) {
    MemberDeclarer declarer(model, type);
    if (const TypeSymbol::Part& first = type.parts.front(); first.declaration->isRecord)
        for (const syntax::MemberDeclaration& member : impliedMembersOfRecord(model, type))
            declarer.declare(member, *first.inside);
    for (const TypeSymbol::Part& part : type.parts) {
        for (const syntax::MemberDeclaration& member : part.declaration->members)
            declarer.declare(member, *part.inside);
    }
    declarer.addImpliedMembers();
    checkOperatorPairs(model.reporter, type);
}

const Member& declareLocalFunction(Model& model, const syntax::MemberDeclaration& declaration,
                                   const Scope& scope) {
    return MemberDeclarer(model, *scope.type).declareLocalFunction(declaration, scope);
}

const Member& declareLambda(Model& model, const syntax::MemberDeclaration& declaration, const Scope& scope,
                            std::vector<Parameter> parameters, const Type* result) {
    return MemberDeclarer(model, *scope.type)
        .makeLocal(model.arena.add(Member{.kind = MemberKind::Method,
                                          .name = declaration.name.text,
                                          .span = declaration.name.span,
                                          .owner = scope.type,
                                          .scope = &scope,
                                          .declaration = &declaration,
                                          .type = result,
                                          .parameters = std::move(parameters)}));
}

}  // namespace gclab::language
