#include "core/language/lowering/lowering.h"

#include <utility>

#include "core/language/checker/bodies.h"
#include "core/language/lowering/closures.h"
#include "core/language/lowering/iterators.h"
#include "core/language/lowering/specializer.h"

namespace gclab::language {

const Statement& loweredBodyOf(Model& model, const MethodSymbol& method) {
    if (method.loweredBody)
        return *method.loweredBody;
    const Statement& checked = checkedBodyOf(model, method.definition());
    model.reporter.throwIfAny();
    Specializer specializer(model, *readyToRun(&method));
    const Statement* body = specializer.rewrite(&checked);
    if (specializer.sawFunctions())
        body = lowerClosures(model, method, body);
    method.loweredBody = method.body.isIterator ? lowerIterator(model, method, body) : body;
    return *method.loweredBody;
}

const Type* readyToRun(const Type* type) {
    if (std::exchange(unfinished(type).isReadyToRun, true))
        return type;
    for (const Type* part : {type->base, type->element})
        if (part)
            readyToRun(part);
    for (const Field* field : symbolOf(type).completed().fields)
        if (!field->type->isReference())
            readyToRun(field->type);
    return type;
}

const MethodSymbol* readyToRun(const MethodSymbol* method) {
    readyToRun(method->owner);
    readyToRun(method->result);
    for (const Variable* parameter : method->parameters)
        readyToRun(parameter->type);
    return method;
}

}  // namespace gclab::language
