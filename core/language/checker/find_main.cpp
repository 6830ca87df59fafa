#include "core/language/checker/declarations.h"

namespace gclab::language {
namespace {

bool canStartProgram(Model& model, const Member& method) {
    const Type* strings = model.arrayOf(model.string(), 1, {});
    const auto& parameters = method.parameters;
    return method.isStatic() && !method.owner->isOpen && method.typeParameters.empty() &&
           (method.type->kind == TypeKind::Void || method.type->kind == TypeKind::Int) &&
           (parameters.empty() || (parameters.size() == 1 && parameters[0].type == strings &&
                                   parameters[0].passing == Passing::Value));
}

/// Points at the method that was most likely meant to be Main, if there is one.
Diagnostic missingMain(const Model& model) {
    const SourceMap& sources = model.reporter.sources();
    Span nearMiss;
    for (const TypeSymbol* type : model.userTypes) {
        if (const auto& misspelt = type->membersNamed("main"); !misspelt.empty() && misspelt.front()->method)
            return sources.diagnose(misspelt.front()->span,
                                    "a C# program starts at 'Main', with a capital M");
        if (const auto& unfit = type->membersNamed("Main"); !unfit.empty())
            nearMiss = unfit.front()->span;
    }
    return sources.diagnose(nearMiss,
                            "the program needs a Main method to start at, such as 'static void Main()' or "
                            "'static int Main(string[] args)'");
}

}  // namespace

const Method& findMain(Model& model) {
    const Member* main = nullptr;
    for (const TypeSymbol* type : model.userTypes) {
        for (const Member* member : type->membersNamed("Main")) {
            if (member->kind != MemberKind::Method || !canStartProgram(model, *member))
                continue;
            if (!main)
                main = member;
            else if (main->declaration->isTopLevel != member->declaration->isTopLevel)
                main = main->declaration->isTopLevel ? main : member;
            else
                model.reporter.error(member->span, "the program already has a Main method, in '{}'",
                                     main->owner->name);
        }
    }
    model.reporter.throwIfAny();
    if (!main)
        throw CompileError({missingMain(model)});
    return *main->method;
}

}  // namespace gclab::language
