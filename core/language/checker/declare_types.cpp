#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/language/checker/declaration_rules.h"
#include "core/language/checker/declarations.h"
#include "core/language/checker/name_lookup.h"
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

class TypeDeclarer {
public:
    explicit TypeDeclarer(Model& model) : model_(model), reporter_(model.reporter) {}

    void declareDotNetNamespaces() {
        for (std::string_view path : dotNetNamespaces) {
            Namespace* space = &model_.global;
            while (!path.empty()) {
                const std::string_view name = path.substr(0, path.find('.'));
                const bool isNew = !space->library.namespaces.contains(name);
                space = &innerNamespace(*space, {name}, true);
                space->isPlaceholder = space->isPlaceholder || isNew;
                path.remove_prefix(std::min(name.size() + 1, path.size()));
            }
        }
    }

    void declareFile(const syntax::NamespaceDeclaration& file, bool isLibrary) {
        declareContents(file, model_.arena.add(Scope{.isLibrary = isLibrary, .space = &model_.global}));
    }

    /// The directives of one scope do not see each other, but see those of outer scopes, which come first.
    void resolveUsings() {
        for (const auto& [scope, directives] : usings_) {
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
        const std::string_view name = declaration.name.text;
        if (scope.type && !scope.type->membersNamed(name).empty())
            earlier = scope.type->membersNamed(name).front()->nestedType;
        else if (scope.space && scope.space->contents(scope.isLibrary).types.contains(name))
            earlier = scope.space->contents(scope.isLibrary).types.at(name);
        const bool continues = earlier != nullptr && earlier->kind == declaration.kind &&
                               earlier->modifiers.has(Modifier::Partial) &&
                               declaration.modifiers.has(Modifier::Partial);
        return continues ? earlier : nullptr;
    }

    void declareType(const syntax::TypeDeclaration& declaration, const Scope& scope) {
        TypeSymbol* earlier = earlierPart(declaration, scope);
        TypeSymbol& type = earlier ? *earlier : newType(declaration, scope);
        const Scope& inside =
            model_.arena.add(Scope{.outer = &scope, .isLibrary = scope.isLibrary, .type = &type});
        type.parts.push_back({&declaration, &inside});
        applyModifiers(type, declaration);
        if (earlier && scope.type)
            nestings_.at(&type)->access = type.access;
        for (const syntax::TypeDeclaration& nested : declaration.types)
            declareType(nested, inside);
    }

    TypeSymbol& newType(const syntax::TypeDeclaration& declaration, const Scope& scope) {
        const syntax::Identifier& name = declaration.name;
        TypeSymbol& type = model_.arena.add(TypeSymbol{{.kind = declaration.kind, .span = name.span}});
        type.name = joined(scope.type ? scope.type->name : "", '.', name);
        type.fullName =
            scope.type ? joined(scope.type->fullName, '+', name) : joined(scope.space->fullName, '.', name);
        type.isFlags = declaration.isFlags;
        type.outer = scope.type;
        type.isLibrary = scope.isLibrary;
        type.access = accessOf(reporter_, declaration.modifiers,
                               scope.type ? Access::Private : Access::Internal, name.span);
        type.ancestry = {&type};
        model_.types.push_back(&type);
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
        if (type.kind == TypeKind::Struct && type.modifiers.has(Readonly))
            reporter_.refuse(declaration.name.span, "readonly structs");
        Modifiers allowed = type.outer ? accessModifiers | Modifiers{New} : Modifiers{Public, Internal};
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
    declarer.resolveUsings();
    // Every array type copies what Array inherits.
    resolveBases(model, *model.libraryType("System.Array"));
}

}  // namespace gclab::language
