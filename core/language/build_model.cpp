#include "core/language/build_model.h"

#include <algorithm>
#include <memory>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "core/language/checker/constants.h"
#include "core/language/checker/declarations.h"
#include "core/language/checker/type_parameters.h"
#include "core/language/syntax/lexer.h"
#include "core/language/syntax/parser.h"

namespace gclab::language {
namespace {

using Units = std::vector<const syntax::NamespaceDeclaration*>;

/// Those of the library, or else the user's.
Units parseFiles(bool ofLibrary, Arena& arena, Reporter& reporter) {
    Units units;
    std::size_t userTokens = 0;
    for (std::uint32_t file = 0; file < reporter.sources().files().size(); ++file) {
        if (reporter.sources().isLibrary({file}) != ofLibrary)
            continue;
        const std::size_t earlierMistakes = reporter.count();
        std::vector<syntax::Token> tokens =
            syntax::tokenize(file, ofLibrary ? 0 : userTokens, arena, reporter);
        userTokens += tokens.size() - 1;
        if (reporter.count() == earlierMistakes)
            units.push_back(&syntax::Parser(std::move(tokens), arena, reporter).compilationUnit());
    }
    reporter.throwIfAny();
    return units;
}

/// The library's syntax trees. Nothing changes them, so programs on any thread can share them.
class ParsedLibrary {
public:
    /// The trees point into a copy of the text, and number its files as the program does.
    ParsedLibrary(std::size_t userFileCount, std::span<const SourceFile> files)
        : userFileCount_{userFileCount},
          sources_{std::vector<SourceFile>(userFileCount),
                   std::vector<SourceFile>(files.begin(), files.end())} {
        Reporter reporter{sources_};
        units_ = parseFiles(true, arena_, reporter);
    }

    const Units& units() const { return units_; }

    bool isOf(std::size_t userFileCount, std::span<const SourceFile> files) const {
        const auto own = std::span{sources_.files()}.subspan(userFileCount_);
        return userFileCount == userFileCount_ &&
               std::ranges::equal(files, own, {}, &SourceFile::text, &SourceFile::text);
    }

private:
    std::size_t userFileCount_;
    SourceMap sources_;
    Arena arena_;
    Units units_;
};

/// Parsing the library is most of the work of compiling a short program, so the latest parse is kept.
std::shared_ptr<const ParsedLibrary> parsedLibrary(std::size_t userFileCount, const SourceMap& sources) {
    static std::mutex mutex;
    static std::shared_ptr<const ParsedLibrary> latest;
    const auto files = std::span{sources.files()}.subspan(userFileCount);
    const std::scoped_lock lock{mutex};
    if (!latest || !latest->isOf(userFileCount, files))
        latest = std::make_shared<const ParsedLibrary>(userFileCount, files);
    return latest;
}

Units parseProgram(Model& model) {
    Units units = parseFiles(false, model.arena, model.reporter);
    const auto& library = model.arena.add(parsedLibrary(units.size(), model.reporter.sources()));
    units.insert(units.end(), library->units().begin(), library->units().end());
    return units;
}

}  // namespace

void buildModel(Model& model) {
    declareTypes(model, parseProgram(model));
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
