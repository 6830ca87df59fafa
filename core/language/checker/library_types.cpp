// A program uses little of the library, so a type of it is only a heading until its members are asked for.

#include <string_view>
#include <utility>
#include <vector>

#include "core/language/checker/constants.h"
#include "core/language/checker/declarations.h"
#include "core/language/syntax/lexer.h"
#include "core/language/syntax/parser.h"

namespace gclab::language {
namespace {

void unfold(Model& model, TypeSymbol::Part& part) {
    syntax::TypeDeclaration& whole = model.arena.add(*part.declaration);
    const Span body = *std::exchange(whole.folded, std::nullopt);
    syntax::Parser(syntax::tokenizeFolded(body, model.arena, model.reporter), model.arena, model.reporter)
        .typeBody(whole);
    part.declaration = &whole;
    declareNestedTypes(model, part);
}

/// Of each `Name(this ` and `Name<T>(this `.
std::vector<std::string_view> extensionNamesIn(std::string_view text) {
    constexpr std::string_view mark = "(this ";
    std::vector<std::string_view> names;
    for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
        const std::size_t end = text[at - 1] == '>' ? text.rfind('<', at) : at;
        const std::size_t begin = text.rfind(' ', end) + 1;
        names.push_back(text.substr(begin, end - begin));
    }
    return names;
}

}  // namespace

void completeLibraryType(TypeSymbol& type) {
    Model& model = *type.model;
    // The user's bases may be half resolved, and what waits for them must go on waiting.
    auto waiting = std::exchange(model.instancesAwaitingBases, {});
    const auto earlierTypes = std::ssize(model.libraryTypes);
    for (TypeSymbol::Part& part : type.parts)
        if (part.declaration->folded)
            unfold(model, part);
    resolveHeadings(model, std::vector(model.libraryTypes.begin() + earlierTypes, model.libraryTypes.end()));
    model.instancesAwaitingBases = std::move(waiting);

    declareMembers(model, type);
    linkInheritedMembers(model, {&type});
    listEnumerators(model, type);
}

void listLibraryExtensions(Model& model) {
    for (const TypeSymbol* type : model.libraryTypes)
        for (const TypeSymbol::Part& part : type->parts)
            if (type->isStatic() && part.declaration->folded)
                for (const std::string_view name :
                     extensionNamesIn(model.reporter.sources().textOf(*part.declaration->folded)))
                    model.libraryExtensions[name].push_back(type);
}

}  // namespace gclab::language
