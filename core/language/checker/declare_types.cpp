#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/language/checker/declaration_rules.h"
#include "core/language/checker/declarations.h"
#include "core/language/checker/name_lookup.h"
#include "core/language/checker/type_parameters.h"
#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

/// Project templates import these whether they use them or not, so they exist even where they are empty.
constexpr auto dotNetNamespaces = std::to_array<std::string_view>({"System.Buffers",
                                                                   "System.Collections.Concurrent",
                                                                   "System.Collections.Generic",
                                                                   "System.Collections.ObjectModel",
                                                                   "System.Collections.Specialized",
                                                                   "System.ComponentModel",
                                                                   "System.Data",
                                                                   "System.Diagnostics.CodeAnalysis",
                                                                   "System.Drawing",
                                                                   "System.Globalization",
                                                                   "System.IO",
                                                                   "System.Linq.Expressions",
                                                                   "System.Net.Http",
                                                                   "System.Net.Sockets",
                                                                   "System.Numerics",
                                                                   "System.Reflection",
                                                                   "System.Runtime.CompilerServices",
                                                                   "System.Runtime.InteropServices",
                                                                   "System.Runtime.Serialization",
                                                                   "System.Security.Cryptography",
                                                                   "System.Text.RegularExpressions",
                                                                   "System.Threading.Tasks",
                                                                   "System.Timers",
                                                                   "System.Xml.Linq"});

/// What a new project imports into each of its files.
constexpr auto impliedUsings =
    std::to_array<std::string_view>({"System", "System.Collections.Generic", "System.Linq"});

class TypeDeclarer {
public:
    explicit TypeDeclarer(Model& model) : model_(model), reporter_(model.reporter) {}

    void declareDotNetNamespaces() {
        for (const std::string_view path : dotNetNamespaces)
            dotNetNamespace(path);
    }

    void declareFile(const syntax::NamespaceDeclaration& file, bool isLibrary) {
        Scope& scope = model_.arena.add(Scope{.isLibrary = isLibrary, .space = &model_.global});
        if (!isLibrary)
            userFiles_.push_back(&scope);
        declareContents(file, scope);
    }

    void declareNestedTypes(TypeSymbol::Part part) {
        for (const syntax::TypeDeclaration& nested : part.declaration->types)
            declareType(nested, *part.inside);
    }

    void addImpliedUsings() {
        for (Scope* file : userFiles_)
            for (const std::string_view path : impliedUsings)
                file->imports.push_back(&dotNetNamespace(path));
    }

    /// The directives of one scope do not see each other, but see those of outer scopes, which come first.
    void resolveUsings(bool ofLibrary) {
        for (const auto& [scope, directives] : usings_) {
            if (scope->isLibrary != ofLibrary)
                continue;
            if (directives->size() > limits::breadth)
                reporter_.exceed((*directives)[limits::breadth].target->span, "using directives",
                                 limits::breadth);
            Scope resolved = *scope;
            for (const syntax::UsingDirective& directive : *directives)
                addUsing(resolved, directive, NameLookup(model_, *scope).requirePath(*directive.target));
            *scope = std::move(resolved);
        }
    }

private:
    Namespace& dotNetNamespace(std::string_view path) {
        Namespace* space = &model_.global;
        while (!path.empty()) {
            const std::string_view name = path.substr(0, path.find('.'));
            const bool isNew = !space->library.namespaces.contains(name);
            space = &innerNamespace(*space, {name}, true);
            space->isPlaceholder = space->isPlaceholder || isNew;
            path.remove_prefix(std::min(name.size() + 1, path.size()));
        }
        return *space;
    }

    std::string joined(const std::string& outer, char separator, const syntax::Identifier& name) {
        std::string fullName =
            outer.empty() ? std::string(name.text) : outer + separator + std::string(name.text);
        if (fullName.size() > limits::nameLength)
            reporter_.exceed(name.span, "characters in a type's full name", limits::nameLength);
        return fullName;
    }

    Namespace& innerNamespace(Namespace& outer, const syntax::Identifier& name, bool isLibrary) {
        Namespace*& inner = outer.contents(isLibrary).namespaces[name.text];
        if (inner)
            return *inner;
        if (outer.contents(isLibrary).types.contains(name.text))
            reporter_.error(name.span, "'{}' is already declared as a type", name.text);
        const auto& others = outer.contents(!isLibrary).namespaces;
        inner = others.contains(name.text) ? others.at(name.text)
                                           : &model_.arena.add(Namespace{joined(outer.fullName, '.', name)});
        return *inner;
    }

    void declareContents(const syntax::NamespaceDeclaration& declaration, Scope& scope) {
        usings_.emplace_back(&scope, &declaration.usings);
        for (const syntax::TypeDeclaration& type : declaration.types)
            declareType(type, scope);
        for (const syntax::NamespaceDeclaration& nested : declaration.namespaces) {
            Scope* inner = &scope;
            for (const syntax::Identifier& name : nested.path)
                inner =
                    &model_.arena.add(Scope{.outer = inner,
                                            .isLibrary = scope.isLibrary,
                                            .space = &innerNamespace(*inner->space, name, scope.isLibrary)});
            declareContents(nested, *inner);
        }
    }

    static TypeSymbol* earlierPart(const syntax::TypeDeclaration& declaration, const Scope& scope) {
        TypeSymbol* earlier = nullptr;
        const std::string name = keyOf(declaration.name.text, declaration.typeParameters.size());
        if (scope.type != nullptr && scope.type->membersByName.contains(name))
            earlier = scope.type->membersByName.at(name).front()->nestedType;
        else if (scope.space != nullptr && scope.space->contents(scope.isLibrary).types.contains(name))
            earlier = scope.space->contents(scope.isLibrary).types.at(name);
        const bool continues = earlier != nullptr && earlier->kind == declaration.kind &&
                               earlier->modifiers.has(Modifier::Partial) &&
                               declaration.modifiers.has(Modifier::Partial);
        return continues ? earlier : nullptr;
    }

    void declareType(const syntax::TypeDeclaration& declaration, const Scope& scope) {
        TypeSymbol* earlier = earlierPart(declaration, scope);
        TypeSymbol& type = earlier ? *earlier : newType(declaration, scope);
        const Scope& around =
            earlier ? sameTypeParameters(type, scope) : addTypeParameters(type, declaration, scope);
        const Scope& inside =
            model_.arena.add(Scope{.outer = &around, .isLibrary = scope.isLibrary, .type = &type});
        type.parts.push_back({&declaration, &inside});
        applyModifiers(type, declaration);
        if (earlier && scope.type)
            nestings_.at(&type)->access = type.access;
        declareNestedTypes(type.parts.back());
    }

    /// An enum cannot use those of the types around it, so all their instances share it.
    const Scope& addTypeParameters(TypeSymbol& type, const syntax::TypeDeclaration& declaration,
                                   const Scope& scope) {
        if (scope.type && type.kind != TypeKind::Enum)
            type.typeArguments = scope.type->typeArguments;
        const Scope& around = declareTypeParameters(model_, declaration.typeParameters, scope);
        std::string names;
        for (const TypeSymbol* parameter : around.typeParameters) {
            type.typeArguments.push_back(parameter);
            names += (names.empty() ? "<" : ", ") + parameter->name;
            if (parameter->parameter->variance != syntax::Variance::None &&
                type.kind != TypeKind::Interface && !declaration.isDelegate)
                reporter_.error(parameter->span,
                                "only an interface or a delegate can have 'in' or 'out' type parameters");
        }
        type.name += names.empty() ? "" : names + '>';
        type.isOpen = !type.typeArguments.empty();
        return around;
    }

    const Scope& sameTypeParameters(const TypeSymbol& type, const Scope& scope) {
        return model_.arena.add(Scope{.outer = &scope,
                                      .isLibrary = scope.isLibrary,
                                      .type = scope.type,
                                      .typeParameters = type.parts.front().inside->outer->typeParameters});
    }

    TypeSymbol& newType(const syntax::TypeDeclaration& declaration, const Scope& scope) {
        const syntax::Identifier name{
            model_.arena.add(keyOf(declaration.name.text, declaration.typeParameters.size())),
            declaration.name.span};
        TypeSymbol& type = model_.addType({{.kind = declaration.kind, .span = name.span}});
        type.name = joined(scope.type ? scope.type->name : "", '.', declaration.name);
        type.fullName =
            scope.type ? joined(scope.type->fullName, '+', name) : joined(scope.space->fullName, '.', name);
        type.role = declaration.isDelegate ? Role::Delegate : Role::Ordinary;
        type.isFlags = declaration.isFlags;
        type.outer = scope.type;
        type.isLibrary = scope.isLibrary;
        type.awaitsMembers = scope.isLibrary;
        type.access = accessOf(reporter_, declaration.modifiers,
                               scope.type ? Access::Private : Access::Internal, name.span);
        type.ancestry = {&type};
        (scope.isLibrary ? model_.libraryTypes : model_.userTypes).push_back(&type);
        if (scope.type) {
            nest(type, name, scope);
            return type;
        }
        Namespace::Contents& contents = scope.space->contents(scope.isLibrary);
        if (contents.namespaces.contains(name.text) || !contents.types.emplace(name.text, &type).second)
            reporter_.error(name.span, "'{}' is already declared", type.fullName);
        return type;
    }

    void nest(TypeSymbol& type, const syntax::Identifier& name, const Scope& scope) {
        if (scope.type->kind == TypeKind::Interface)
            reporter_.error(name.span, "an interface cannot have nested types");
        Member& member = model_.arena.add(Member{.kind = MemberKind::NestedType,
                                                 .name = name.text,
                                                 .span = name.span,
                                                 .owner = scope.type,
                                                 .scope = &scope,
                                                 .modifiers = {Modifier::Static},
                                                 .access = type.access,
                                                 .nestedType = &type});
        nestings_[&type] = &member;
        addMember(reporter_, *scope.type, member);
    }

    void applyModifiers(TypeSymbol& type, const syntax::TypeDeclaration& declaration) {
        using enum Modifier;
        type.modifiers = type.modifiers | declaration.modifiers;
        type.access = accessOf(reporter_, type.modifiers, type.access, declaration.name.span);

        Modifiers allowed = type.outer ? accessModifiers | Modifiers{New} : Modifiers{Public, Internal};
        if (type.kind == TypeKind::Struct)
            allowed = allowed | Modifiers{Readonly};
        if (type.kind != TypeKind::Enum)
            allowed = allowed | Modifiers{Partial};
        for (const Modifier exclusive : {Static, Abstract, Sealed}) {
            if (type.kind == TypeKind::Class && type.modifiers.has(exclusive)) {
                allowed = allowed | Modifiers{exclusive};
                break;
            }
        }
        allowOnly(reporter_, type.modifiers, allowed, declaration.name.span, "this type");
    }

    void addUsing(Scope& scope, const syntax::UsingDirective& directive, const Found& target) {
        const Span span = directive.target->span;
        if (!target.exists())
            return;
        if (directive.alias) {
            if (!scope.aliases.emplace(directive.alias->text, target).second)
                reporter_.error(directive.alias->span, "the alias '{}' is already declared",
                                directive.alias->text);
        } else if (directive.isStatic && target.type) {
            if (std::ranges::count(scope.staticImports, target.type) == 0)
                scope.staticImports.push_back(target.type);
        } else if (directive.isStatic) {
            reporter_.error(span, "'using static' needs a type, but '{}' is a namespace",
                            target.space->fullName);
        } else if (target.space) {
            scope.imports.push_back(target.space);
        } else {
            reporter_.error(span, "'{}' is a type, not a namespace: write 'using static'",
                            target.type->fullName);
        }
    }

    Model& model_;
    Reporter& reporter_;
    std::vector<std::pair<Scope*, const std::vector<syntax::UsingDirective>*>> usings_;
    std::vector<Scope*> userFiles_;
    /// The member by which each nested type is found.
    std::unordered_map<const TypeSymbol*, Member*> nestings_;
};

}  // namespace

void declareTypes(Model& model, const std::vector<const syntax::NamespaceDeclaration*>& files) {
    TypeDeclarer declarer(model);

    for (std::uint32_t file = 0; file < files.size(); ++file)
        declarer.declareFile(*files[file], model.reporter.sources().isLibrary({file}));
    declarer.declareDotNetNamespaces();
    model.adoptKeywordTypes();
    listLibraryExtensions(model);
    declarer.resolveUsings(true);
    // Every array type copies what Array inherits.
    resolveBases(model, *model.libraryType("System.Array"));
    resolveHeadings(model, std::vector(model.libraryTypes));
    declarer.resolveUsings(false);
    if (std::ranges::any_of(files, &syntax::NamespaceDeclaration::impliesUsings))
        declarer.addImpliedUsings();
}

void declareNestedTypes(Model& model, const TypeSymbol::Part& part) {
    TypeDeclarer(model).declareNestedTypes(part);
}

}  // namespace gclab::language
