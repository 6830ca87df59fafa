#include "core/language/checker/model.h"

#include <stdexcept>
#include <string>

#include "core/language/source_limits.h"

namespace gclab::language {

Model::Model(Reporter& mistakes) : reporter(mistakes) {
    for (const auto& [kind, name] :
         {std::pair{TypeKind::Null, "null"}, {TypeKind::Untyped, "tuple"}, {TypeKind::Error, "?"}})
        simpleTypes_.at(static_cast<std::size_t>(kind)) = &addType({{kind, name, name}});
}

TypeSymbol& Model::addType(TypeSymbol type) {
    type.model = this;
    return arena.add(std::move(type));
}

TypeSymbol* Model::findLibraryType(std::string_view fullName) const {
    const Namespace* space = &global;
    for (std::size_t dot = fullName.find('.'); dot != std::string_view::npos; dot = fullName.find('.')) {
        const auto inner = space->library.namespaces.find(fullName.substr(0, dot));
        if (inner == space->library.namespaces.end())
            return nullptr;
        space = inner->second;
        fullName.remove_prefix(dot + 1);
    }
    const auto type = space->library.types.find(fullName);
    return type == space->library.types.end() ? nullptr : type->second;
}

TypeSymbol* Model::libraryType(std::string_view fullName) const {
    TypeSymbol* type = findLibraryType(fullName);
    if (!type)
        throw std::logic_error(fmt::format("the library has no type {}", fullName));
    return type;
}

void Model::adoptKeywordTypes() {
    for (const syntax::TypeKeyword& keyword : syntax::typeKeywords) {
        TypeSymbol* type = libraryType(fmt::format("System.{}", keyword.typeName));
        type->name = keyword.keyword;
        type->kind = keyword.kind;
        if (keyword.kind != TypeKind::Class)
            simpleTypes_.at(static_cast<std::size_t>(keyword.kind)) = type;
    }
    object_ = libraryType("System.Object");
    string_ = libraryType("System.String");
    libraryType("System.Nullable`1")->role = Role::Nullable;
    for (std::size_t count = 2; count <= limits::tupleElements; ++count)
        libraryType(keyOf("System.ValueTuple", count))->role = Role::Tuple;
}

const Type* Model::typeOf(const syntax::TypeKeyword& keyword) const {
    if (keyword.kind != TypeKind::Class)
        return typeOf(keyword.kind);
    return keyword.keyword == "object" ? object_ : string_;
}

const Type* Model::arrayOf(const Type* element, int rank, Span span) {
    if (element->kind == TypeKind::Error)
        return element;
    const Type*& known = arrays_[{element, rank}];
    if (known)
        return known;
    if (rank > limits::arrayRank)
        reporter.exceed(span, "dimensions in an array", limits::arrayRank);

    const std::string brackets = '[' + std::string(static_cast<std::size_t>(rank - 1), ',') + ']';
    const TypeSymbol* base = libraryType("System.Array");
    TypeSymbol& array = addType({{.kind = TypeKind::Array,
                                  .name = element->name,
                                  .fullName = element->fullName + brackets,
                                  .span = element->span,
                                  .base = base,
                                  .element = element,
                                  .rank = rank}});
    if (array.fullName.size() > limits::nameLength)
        reporter.exceed(span, "characters in a type's full name", limits::nameLength);
    // C# writes the outermost brackets first, and .NET last.
    array.name.insert(array.name.find_last_not_of("[,]") + 1, brackets);
    array.isOpen = symbolOf(element).isOpen;
    array.genericDepth = symbolOf(element).genericDepth;
    if (const Type* plain = symbolOf(element).withoutNames)
        array.withoutNames = &symbolOf(arrayOf(plain, rank, span));
    array.ancestry = base->ancestry;
    array.ancestry.insert(array.ancestry.begin(), &array);
    array.interfaces = base->interfaces;
    known = &array;
    return known;
}

}  // namespace gclab::language
