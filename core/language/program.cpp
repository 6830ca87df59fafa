#include "core/language/program.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/language/build_model.h"
#include "core/language/checker/bodies.h"
#include "core/language/checker/declarations.h"
#include "core/language/checker/generics.h"
#include "core/language/checker/type_relations.h"
#include "core/language/lowering/lowering.h"

namespace gclab::language {

class Program::Parts {
public:
    Parts(std::vector<SourceFile> userFiles, std::vector<SourceFile> libraryFiles)
        : sources(std::move(userFiles), std::move(libraryFiles)) {
        buildModel(model);
        for (const TypeSymbol* type : model.userTypes)
            checkBodies(model, *type);
        main = &findMain(model);
        userNodeCount = model.nodes.size();
    }

    SourceMap sources;
    Reporter reporter{sources};
    Model model{reporter};
    const Method* main = nullptr;
    std::size_t userNodeCount = 0;
};

Program::Program(std::vector<SourceFile> userFiles, std::vector<SourceFile> libraryFiles)
    : parts_(std::make_unique<Parts>(std::move(userFiles), std::move(libraryFiles))) {}

Program::~Program() = default;

const std::vector<SourceFile>& Program::files() const {
    return parts_->sources.files();
}

bool Program::isLibrary(Span span) const {
    return parts_->sources.isLibrary(span);
}

Position Program::positionOf(Span span) const {
    return parts_->sources.positionOf(span);
}

Span Program::declarationOf(const Variable& variable) {
    return symbolOf(&variable).span;
}

CompileError Program::errorAt(Span span, std::string_view message) const {
    return CompileError({parts_->sources.diagnose(span, message)});
}

const std::vector<Node>& Program::nodes() const {
    return parts_->model.nodes;
}

std::size_t Program::userNodeCount() const {
    return parts_->userNodeCount;
}

const Method& Program::main() const {
    return *parts_->main;
}

const Statement& Program::bodyOf(const Method& method) {
    return loweredBodyOf(parts_->model, symbolOf(&method));
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): the answers belong to this program's types.
const Method* Program::overrideOf(const Method& method, const Type& type) const {
    const MethodSymbol* chosen = findOverride(symbolOf(&method), &type);
    return chosen ? readyToRun(&erased(*chosen)) : nullptr;
}

bool Program::isInstance(const Type& type, const Type& target) const {
    return isInstanceAtRunTime(&type, &target);
}
// NOLINTEND(readability-convert-member-functions-to-static)

const Type& Program::libraryType(std::string_view fullName) const {
    return *readyToRun(parts_->model.libraryType(fullName));
}

const Method& Program::libraryMethod(std::string_view typeFullName, std::string_view name) const {
    const auto& methods = parts_->model.libraryType(typeFullName)->completed().methods;
    if (std::ranges::count(methods, name, &Method::name) != 1)
        throw std::logic_error(
            fmt::format("the library does not have exactly one {}.{}", typeFullName, name));
    return **std::ranges::find(methods, name, &Method::name);
}

}  // namespace gclab::language
