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

/// The user's files whole, and the library's in outline.
std::vector<const syntax::NamespaceDeclaration*> parseFiles(Arena& arena, Reporter& reporter) {
    std::vector<const syntax::NamespaceDeclaration*> units;
    std::size_t earlierTokens = 0;
    for (std::uint32_t file = 0; file < reporter.sources().files().size(); ++file) {
        const std::size_t earlierMistakes = reporter.count();
        std::vector<syntax::Token> tokens = reporter.sources().isLibrary({file})
                                                ? syntax::tokenizeOutline(file, arena, reporter)
                                                : syntax::tokenize(file, earlierTokens, arena, reporter);
        earlierTokens += tokens.size() - 1;
        if (reporter.count() == earlierMistakes)
            units.push_back(&syntax::Parser(std::move(tokens), arena, reporter).compilationUnit());
    }
    reporter.throwIfAny();
    return units;
}

}  // namespace

void buildModel(Model& model) {
    declareTypes(model, parseFiles(model.arena, model.reporter));
    resolveHeadings(model, model.userTypes);
    // Without an import or a base class, every name that comes from it would be reported too.
    model.reporter.throwIfAny();
    for (TypeSymbol* type : model.userTypes)
        declareMembers(model, *type);
    linkInheritedMembers(model, model.userTypes);
    model.areConstraintsKnown = true;
    for (const auto& [instance, span] : model.instancesAwaitingCheck)
        checkConstraints(model, *instance, span);
    checkStructLayouts(model);
    evaluateConstants(model);
}

}  // namespace gclab::language
