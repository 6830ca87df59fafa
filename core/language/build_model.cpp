#include "core/language/build_model.h"

#include <utility>
#include <vector>

#include "core/language/checker/constants.h"
#include "core/language/checker/declarations.h"
#include "core/language/checker/type_parameters.h"
#include "core/language/syntax/lexer.h"
#include "core/language/syntax/parser.h"

namespace gclab::language {
namespace {

std::vector<const syntax::NamespaceDeclaration*> parseFiles(Arena& arena, Reporter& reporter) {
    std::vector<const syntax::NamespaceDeclaration*> units;
    std::size_t userTokens = 0;
    for (std::uint32_t file = 0; file < reporter.sources().files().size(); ++file) {
        const std::size_t earlierMistakes = reporter.count();
        std::vector<syntax::Token> tokens =
            syntax::tokenize(file, reporter.sources().isLibrary({file}) ? 0 : userTokens, arena, reporter);
        userTokens += tokens.size() - 1;
        if (reporter.count() == earlierMistakes)
            units.push_back(&syntax::Parser(std::move(tokens), arena, reporter).compilationUnit());
    }
    reporter.throwIfAny();
    return units;
}

}  // namespace

void buildModel(Model& model) {
    declareTypes(model, parseFiles(model.arena, model.reporter));
    for (TypeSymbol* type : model.types)
        resolveBases(model, *type);
    for (TypeSymbol* instance : std::exchange(model.instancesAwaitingBases, {}))
        resolveBases(model, *instance);
    for (const TypeSymbol* type : model.types)
        if (!type->parts.front().declaration->typeParameters.empty())
            resolveConstraints(model, *type->parts.front().inside->outer);
    // Without an import or a base class, every name that comes from it would be reported too.
    model.reporter.throwIfAny();
    for (TypeSymbol* type : model.types)
        declareMembers(model, *type);
    linkInheritedMembers(model);
    model.areConstraintsKnown = true;
    for (const auto& [instance, span] : model.instancesAwaitingCheck)
        checkConstraints(model, *instance, span);
    checkStructLayouts(model);
    evaluateConstants(model);
}

}  // namespace gclab::language
