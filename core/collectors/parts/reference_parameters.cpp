#include "core/collectors/parts/reference_parameters.h"

namespace gclab {

std::vector<Term> referencePhaseTerms(ReferenceScheme scheme) {
    if (scheme == ReferenceScheme::PerType)
        return {
            {"SoftReference", "Keeps the soft referents that the policy wants, and clears the dead ones."},
            {"WeakReference", "Clears the weak references whose referents are dead."},
            {"FinalReference", "Revives the dead objects that have finalizers, and all that they reach."},
            {"PhantomReference", "Clears the phantom references whose referents are still dead."}};
    return {{"Reconsider SoftReferences", "Keeps the soft referents that the policy wants."},
            {"Notify Soft/WeakReferences",
             "Clears the soft and weak references whose referents are dead, and finds the dead objects that "
             "have finalizers."},
            {"Notify and keep alive finalizable",
             "Revives the dead objects that have finalizers, and all that they reach."},
            {"Notify PhantomReferences", "Clears the phantom references whose referents are still dead."}};
}

}  // namespace gclab
