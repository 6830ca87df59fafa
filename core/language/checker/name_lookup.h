#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/language/checker/model.h"

namespace gclab::language {

/// Members of other kinds are passed over, and hide nothing.
enum class Want { Anything, Type, Method };

/// Extension methods of one name, in groups from the nearest scope outwards.
using ExtensionGroups = std::vector<std::vector<const Member*>>;

bool isWanted(const Member& member, Want want);
/// `through` is the type of the instance that is used, if any, which matters to protected members.
bool isAccessible(Access access, const TypeSymbol& owner, const Scope& from, const Type* through = nullptr);

/// Finds what names mean at one place in the source, leaving out what is not accessible there.
class NameLookup {
public:
    NameLookup(Model& model, const Scope& scope) : model_(model), scope_(scope) {}

    /// These two report nothing.
    Found find(const syntax::Identifier& name, Want want) const;
    Found findMember(const Type* type, std::string_view name, Want want) const;
    /// The same, for a name that may have type arguments.
    Found findMember(const Type* type, const syntax::Identifier& name, Want want) const;
    /// The extension methods in scope that may take a receiver of the type, with the name's type arguments.
    ExtensionGroups findExtensions(const Type* receiver, const syntax::Identifier& name) const;

    /// These report why they find nothing. A generic type or method that is named with its type arguments
    /// comes instantiated.
    Found require(const syntax::Identifier& name, Want want) const;
    Found requireIn(const Namespace& space, const syntax::Identifier& name) const;
    Found requireMember(const Type* type, const syntax::Identifier& name, Want want) const;
    Found requirePath(const syntax::TypeName& name) const;

    /// These give the Error type after reporting a mistake.
    const Type* typeOrVoid(const syntax::TypeName& name) const;
    /// One that a value can have.
    const Type* type(const syntax::TypeName& name) const;

    /// Reports too many elements.
    const Type* tupleType(Types elements, std::vector<std::string_view> names, Span span) const;
    /// Instantiates what was found with the name's type arguments, if it has any. Methods that take another
    /// number of them are left out.
    Found withTypeArguments(Found found, const syntax::Identifier& name) const;

private:
    // name_lookup.cpp
    Found findByKey(const syntax::Identifier& name, Want want) const;
    Found findIn(const Namespace::Contents& contents, std::string_view name) const;
    Found findAtNamespaceLevel(const Scope& level, const syntax::Identifier& name, Want want) const;
    Found findImported(const Scope& level, const syntax::Identifier& name, bool inLibrary) const;
    Found findStaticallyImported(const Scope& level, const syntax::Identifier& name, Want want) const;
    Found findWithBases(TypeSymbol& type, std::string_view name, Want want) const;

    // type_lookup.cpp
    const Type* elementType(const syntax::TypeName& name) const;
    const Type* requireInhabited(const Type* type, Span span) const;

    // extension_lookup.cpp
    template <typename Predicate>
    std::vector<const Member*> extensionsWhere(Predicate isHome, const Type* receiver,
                                               const syntax::Identifier& name) const;
    /// Whether or not it is in scope. Null if there is none.
    const Member* anyExtension(const Type* receiver, const syntax::Identifier& name) const;

    // missing_names.cpp. Those that give a bool say whether they reported anything.
    void reportUndeclared(const syntax::Identifier& name, Want want) const;
    void reportMissingMember(const Type* type, const syntax::Identifier& name) const;
    bool reportOtherArity(const syntax::Identifier& name) const;
    bool reportSimilarType(const syntax::Identifier& name) const;
    bool reportInaccessible(const Type* type, const syntax::Identifier& name, Want want) const;
    void reportMissingUsing(const syntax::Identifier& name, const TypeSymbol& declarer) const;
    std::optional<std::string_view> memberMeantBy(const Type* type, std::string_view name) const;

    Model& model_;
    const Scope& scope_;
};

}  // namespace gclab::language
