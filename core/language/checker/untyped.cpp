#include "core/language/checker/untyped.h"

#include <string>
#include <utility>

namespace gclab::language {

const Expression* makeUntyped(Context& context, UntypedValue meaning, std::string_view description,
                              Span span) {
    Model& model = context.model();
    const Type* type = &model.addType({{.kind = TypeKind::Untyped, .name = std::string(description)}});
    return context.make(Untyped{&model.arena.add(std::move(meaning))}, type, span);
}

const UntypedValue* meaningOfUntyped(const Expression* value) {
    const auto* form = formOf<Untyped>(value);
    return form ? form->meaning : nullptr;
}

const Expression* settled(Context& context, const Expression* value) {
    if (!isUntyped(value))
        return value;
    if (const UntypedValue* meaning = meaningOfUntyped(value); meaning && meaning->natural)
        return meaning->natural();
    return context.error(value->span, "nothing here gives this '{}' a type", value->type->name);
}

}  // namespace gclab::language
