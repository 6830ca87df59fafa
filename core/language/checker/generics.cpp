#include "core/language/checker/generics.h"

#include <algorithm>
#include <span>
#include <string>

#include "core/language/checker/declarations.h"
#include "core/language/checker/type_relations.h"
#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

void countInstance(Model& model) {
    if (model.typeInstances.size() + model.methodInstances.size() >= limits::instantiations)
        model.reporter.exceed(model.site, "instances of generic types and methods", limits::instantiations);
}

int depthAround(Model& model, const Types& arguments) {
    int depth = 0;
    for (const Type* argument : arguments)
        depth = std::max(depth, symbolOf(argument).genericDepth);
    if (depth == limits::genericDepth)
        model.reporter.exceed(model.site, "levels of type arguments within type arguments",
                              limits::genericDepth);
    return depth + 1;
}

Types erasedTypes(Types types) {
    for (const Type*& type : types)
        type = &symbolOf(type).erased();
    return types;
}

std::string listOfNames(std::span<const Type* const> types,
                        std::span<const std::string_view> elementNames = {}) {
    std::string list;
    for (std::size_t index = 0; index < types.size(); ++index) {
        list += (index == 0 ? "" : ", ") + types[index]->name;
        if (!elementNames.empty() && !elementNames[index].empty())
            list += fmt::format(" {}", elementNames[index]);
    }
    return list;
}

/// "Dictionary<int, string>.Enumerator".
std::string nameWithArguments(const TypeSymbol& definition, std::span<const Type* const> arguments) {
    const std::size_t inherited = definition.outer ? definition.outer->typeArguments.size() : 0;
    std::string name =
        definition.outer ? nameWithArguments(*definition.outer, arguments.first(inherited)) + '.' : "";
    name += definition.parts.front().declaration->name.text;
    return arguments.size() == inherited
               ? name
               : fmt::format("{}<{}>", name, listOfNames(arguments.subspan(inherited)));
}

void nameInstance(TypeSymbol& instance) {
    const Types& arguments = instance.typeArguments;
    instance.isNullable = instance.role == Role::Nullable;
    if (instance.isNullable)
        instance.name = arguments.front()->name + '?';
    else if (instance.role == Role::Tuple)
        instance.name = fmt::format("({})", listOfNames(arguments, instance.elementNames));
    else
        instance.name = nameWithArguments(instance.definition(), arguments);
    instance.fullName = instance.definition().fullName;
    for (std::size_t index = 0; index < arguments.size(); ++index)
        instance.fullName += (index == 0 ? '[' : ',') + arguments[index]->fullName;
    instance.fullName += ']';
    if (Model& model = *instance.model;
        std::max(instance.fullName.size(), instance.name.size()) > limits::genericNameLength)
        model.reporter.exceed(model.site, "characters in a generic type's full name",
                              limits::genericNameLength);
}

const Variable* copyVariable(Model& model, const Variable* variable, const Substitution& substitute) {
    LocalSymbol& copy = model.arena.add(symbolOf(variable));
    copy.type = substitute(variable->type);
    return &copy;
}

MethodSymbol& copyMethod(const MethodSymbol& written, const TypeSymbol& owner,
                         const Substitution& substitute) {
    Model& model = *owner.model;
    MethodSymbol& copy = model.arena.add(written);
    copy.written = &written;
    copy.owner = &owner;
    copy.result = substitute(written.result);
    copy.checkedBody = copy.loweredBody = nullptr;
    if (written.self)
        copy.self = copyVariable(model, written.self, substitute);
    for (const Variable*& parameter : copy.parameters)
        parameter = copyVariable(model, parameter, substitute);
    return copy;
}

Member& copyMember(const Member& written, const TypeSymbol& owner, const Substitution& substitute) {
    Member& copy = owner.model->arena.add(written);
    copy.written = &written;
    copy.owner = &owner;
    if (written.type)
        copy.type = substitute(written.type);
    for (Parameter& parameter : copy.parameters)
        parameter.type = substitute(parameter.type);
    return copy;
}

class InstanceCompleter {
public:
    explicit InstanceCompleter(TypeSymbol& instance)
        : instance_(instance), definition_(instance.definition().completed()), substitute_(instance) {}

    /// The copies point to each other, so all are made before any is linked.
    void complete() {
        for (const MethodSymbol* method : definition_.methods) {
            methods_.push_back(&copyMethod(*method, instance_, substitute_));
            instance_.methods.push_back(methods_.back());
        }
        for (const Member* member : definition_.members)
            addMember(*member);
        for (const auto& [name, namesakes] : definition_.membersByName)
            for (const Member* member : namesakes)
                instance_.membersByName[name].push_back(instance_.members[member->index]);
        std::ranges::for_each(methods_, [&](MethodSymbol* method) { link(*method); });
        std::ranges::for_each(instance_.members, [&](Member* member) { link(*member); });
        for (const auto& [slot, method] : definition_.dispatch)
            instance_.dispatch[&erased(*substitute_(slot))] = substitute_(method);
        if (definition_.staticInitializer)
            instance_.staticInitializer = substitute_(definition_.staticInitializer);
        instance_.hasStaticConstructor = definition_.hasStaticConstructor;
    }

private:
    void addMember(const Member& written) {
        Member& member = copyMember(written, instance_, substitute_);
        instance_.members.push_back(&member);
        if (!written.field)
            return;
        FieldSymbol& field = instance_.model->arena.add(*written.field);
        field.type = member.type;
        field.owner = &instance_;
        member.field = &field;
        if (!field.isStatic)
            instance_.fields.push_back(&field);
    }

    void link(MethodSymbol& method) const {
        if (method.member)
            method.member = instance_.members[method.member->index];
        if (method.overridden)
            method.overridden = substitute_(method.overridden);
    }

    void link(Member& member) const {
        for (const MethodSymbol** method : {&member.method, &member.getter, &member.setter})
            *method = *method ? substitute_(*method) : nullptr;
        if (const Member* overridden = member.overridden)
            member.overridden =
                symbolOf(substitute_(overridden->owner)).completed().members[overridden->index];
    }

    TypeSymbol& instance_;
    const TypeSymbol& definition_;
    const Substitution substitute_;
    std::vector<MethodSymbol*> methods_;
};

}  // namespace

Substitution::Substitution(const TypeSymbol& instance) {
    add(instance.definition().typeArguments, instance.typeArguments);
}

Substitution::Substitution(const Member& instance) : Substitution(*instance.owner) {
    add(instance.typeParameters, instance.typeArguments);
}

void Substitution::add(const Types& parameters, const Types& arguments) {
    for (std::size_t index = 0; index < arguments.size(); ++index)
        if (arguments[index])
            pairs_.emplace_back(parameters[index], arguments[index]);
}

const Type* Substitution::operator()(const Type* type) const {
    const TypeSymbol& symbol = symbolOf(type);
    if (!symbol.isOpen)
        return type;
    if (type->kind == TypeKind::Array)
        return symbol.model->arrayOf((*this)(type->element), type->rank, symbol.model->site);
    if (!symbol.parameter)
        return instantiate(symbol.definition(), (*this)(symbol.typeArguments), symbol.elementNames);
    const auto pair =
        std::ranges::find(pairs_.rbegin(), pairs_.rend(), type, &std::pair<const Type*, const Type*>::first);
    return pair == pairs_.rend() ? type : pair->second;
}

Types Substitution::operator()(const Types& types) const {
    Types result;
    for (const Type* type : types)
        result.push_back((*this)(type));
    return result;
}

const MethodSymbol* Substitution::operator()(const Method* method) const {
    const MethodSymbol& symbol = symbolOf(method);
    const MethodSymbol& plain = methodIn((*this)(method->owner), symbol);
    return symbol.hasTypeArguments()
               ? instantiate(*plain.member, (*this)(symbol.member->typeArguments)).method
               : &plain;
}

const TypeSymbol& TypeSymbol::completed() const {
    if (!std::exchange(unfinished(this).awaitsMembers, false))
        return *this;
    if (written)
        InstanceCompleter(unfinished(this)).complete();
    else
        completeLibraryType(unfinished(this));
    return *this;
}

const Type* instantiate(const TypeSymbol& definition, Types arguments,
                        std::vector<std::string_view> elementNames) {
    Model& model = *definition.model;
    if (std::ranges::all_of(elementNames, &std::string_view::empty))
        elementNames.clear();
    if (arguments == definition.typeArguments && elementNames.empty())
        return &definition;
    if (std::ranges::any_of(arguments, isError))
        return model.typeOf(TypeKind::Error);
    auto key =
        std::tuple{static_cast<const Type*>(&definition), std::move(arguments), std::move(elementNames)};
    if (const auto known = model.typeInstances.find(key); known != model.typeInstances.end())
        return known->second;

    countInstance(model);
    TypeSymbol& instance = model.addType({{.kind = definition.kind, .span = definition.span}});
    instance.written = &definition;
    instance.role = definition.role;
    instance.typeArguments = std::get<1>(key);
    instance.elementNames = std::get<2>(key);
    instance.genericDepth = depthAround(model, instance.typeArguments);
    instance.isOpen =
        std::ranges::any_of(instance.typeArguments, [](const Type* each) { return symbolOf(each).isOpen; });
    instance.outer = definition.outer;
    instance.isLibrary = definition.isLibrary;
    instance.modifiers = definition.modifiers;
    instance.access = definition.access;
    instance.isEmptyStruct = definition.isEmptyStruct;
    instance.awaitsMembers = true;
    instance.ancestry = {&instance};
    nameInstance(instance);
    model.typeInstances.emplace(std::move(key), &instance);

    if (Types plain = erasedTypes(instance.typeArguments);
        plain != instance.typeArguments || !instance.elementNames.empty())
        instance.withoutNames = &symbolOf(instantiate(definition, std::move(plain)));
    if (definition.bases == Progress::Done)
        inheritBases(instance);
    else
        model.instancesAwaitingBases.push_back(&instance);
    return &instance;
}

const Member& instantiate(const Member& method, Types arguments) {
    Model& model = *method.owner->model;
    const Member*& known = model.methodInstances[{&method, arguments}];
    if (known)
        return *known;
    countInstance(model);
    depthAround(model, arguments);
    Substitution substitute(*method.owner);
    substitute.add(method.typeParameters, arguments);
    Member& instance = copyMember(method.definition(), *method.owner, substitute);
    instance.overridden = method.overridden;
    instance.typeArguments = std::move(arguments);
    MethodSymbol& code = copyMethod(*method.definition().method, *method.owner, substitute);
    code.member = &instance;
    instance.method = &code;
    return *(known = &instance);
}

const Type* libraryInstance(Model& model, std::string_view fullName, Types arguments) {
    const TypeSymbol& definition = *model.libraryType(keyOf(fullName, arguments.size()));
    return instantiate(definition, std::move(arguments));
}

const Type* naturalDelegate(Model& model, Types parameters, const Type* result) {
    const bool isAction = result->kind == TypeKind::Void;
    if (!isAction)
        parameters.push_back(result);
    const TypeSymbol* definition =
        model.findLibraryType(keyOf(isAction ? "System.Action" : "System.Func", parameters.size()));
    return definition ? instantiate(*definition, std::move(parameters)) : nullptr;
}

void inheritBases(TypeSymbol& instance) {
    if (std::exchange(instance.bases, Progress::Done) == Progress::Done)
        return;
    const TypeSymbol& definition = instance.definition();
    const Substitution substitute(instance);
    instance.base = definition.base ? substitute(definition.base) : nullptr;
    for (const TypeSymbol* ancestor : std::span(definition.ancestry).subspan(1))
        instance.ancestry.push_back(&symbolOf(substitute(ancestor)));
    for (const TypeSymbol* interface : definition.interfaces)
        instance.interfaces.push_back(&symbolOf(substitute(interface)));
}

const MethodSymbol& methodIn(const Type* owner, const MethodSymbol& method) {
    return *symbolOf(owner).completed().methods[method.index];
}

const Field* fieldIn(const Type* owner, const Field* field) {
    return owner == field->owner ? field : symbolOf(owner).completed().members[symbolOf(field).index]->field;
}

const MethodSymbol& erased(const MethodSymbol& method) {
    const TypeSymbol* owner = symbolOf(method.owner).withoutNames;
    if (!method.hasTypeArguments())
        return owner ? methodIn(owner, method) : method;
    return *instantiate(*methodIn(owner ? owner : method.owner, method).member,
                        erasedTypes(method.member->typeArguments))
                .method;
}

}  // namespace gclab::language
