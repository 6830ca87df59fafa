#include <algorithm>
#include <unordered_map>

#include "core/language/checker/declarations.h"
#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

class StructWalker {
public:
    explicit StructWalker(Model& model) : reporter_(model.reporter) {}

    /// Gives how many levels of structs the type is made of. `depth` structs are waiting for the answer.
    std::size_t heightOf(const Type* type, std::size_t depth) {
        if (type->kind != TypeKind::Struct)
            return 0;
        Visit& visit = visits_[type];
        visit.type = &unfinished(&symbolOf(type).completed());
        if (visit.progress == Progress::NotStarted && depth < limits::breadth)
            walk(visit, depth);
        if (depth + visit.height > limits::breadth)
            reporter_.exceed(type->span, "levels of structs within structs", limits::breadth);
        return visit.height;
    }

private:
    struct Visit {
        TypeSymbol* type = nullptr;
        Progress progress = Progress::NotStarted;
        std::size_t height = 1;
    };

    void walk(Visit& visit, std::size_t depth) {
        visit.progress = Progress::Started;
        for (const Member* member : visit.type->members) {
            if (!member->field || member->isStatic())
                continue;
            const Type* inner = member->type;
            if (inner->kind == TypeKind::Struct && visits_[inner].progress == Progress::Started)
                reporter_.error(member->owner->isLibrary ? inner->span : member->span,
                                "the struct '{}' would contain itself, through '{}'; make it a class",
                                inner->name, describe(*member));
            else
                visit.height = std::max(visit.height, 1 + heightOf(inner, depth + 1));
        }
        visit.type->isEmptyStruct = std::ranges::all_of(
            visit.type->fields, [](const Field* field) { return symbolOf(field->type).isEmptyStruct; });
        visit.progress = Progress::Done;
    }

    Reporter& reporter_;
    std::unordered_map<const Type*, Visit> visits_;
};

}  // namespace

void checkStructLayouts(Model& model) {
    StructWalker walker(model);
    for (const TypeSymbol* type : model.userTypes) {
        model.site = type->span;
        walker.heightOf(type, 0);
    }
}

}  // namespace gclab::language
