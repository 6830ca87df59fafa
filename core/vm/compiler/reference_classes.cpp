#include "core/vm/compiler/reference_classes.h"

#include <algorithm>
#include <array>

namespace gclab::vm {

const ReferenceClass* referenceClassOf(const language::Program& program, const language::Type& type) {
    static constexpr std::array<ReferenceClass, 6> classes{{
        {"GcLab.SoftReference", Strength::Soft, 40_B},
        {"GcLab.QueuedWeakReference", Strength::Weak, 32_B},
        {"System.WeakReference", Strength::Weak, 32_B},
        {"System.WeakReference`1", Strength::Weak, 32_B},
        {"GcLab.Internal.FinalReference", Strength::Final, 40_B},
        {"GcLab.PhantomReference", Strength::Phantom, 32_B},
    }};
    // An instance of a generic class has its type arguments after its name, in brackets.
    const std::string_view name = type.kind == language::TypeKind::Class
                                      ? std::string_view{type.fullName}.substr(0, type.fullName.find('['))
                                      : std::string_view{};
    const auto* const found = std::ranges::find(classes, name, &ReferenceClass::name);
    return found != classes.end() && program.isLibrary(type.span) ? found : nullptr;
}

bool hasDestructor(const language::Program& program, const language::Type& type) {
    const language::Method& doesNothing = program.libraryMethod("System.Object", "Finalize");
    return type.kind == language::TypeKind::Class && program.overrideOf(doesNothing, type) != &doesNothing;
}

}  // namespace gclab::vm
