#pragma once

#include <vector>

#include "core/collectors/parts/object_counts.h"

namespace gclab {

/// Finds dead cycles among counted objects (Bacon and Rajan, 2001). It takes the references between the
/// suspects, and all that they reach, out of the counts. Whatever still has a count is pointed at from
/// outside, and is put back with all that it reaches. The rest was kept alive only by itself.
class TrialDeletion {
public:
    /// `ObjectCounts::findHeld` must have been called in this pause.
    explicit TrialDeletion(ObjectCounts& counts) : counts_{counts} {}

    /// Gives the objects that it has condemned, in the order in which they went on trial.
    std::vector<Reference> run(Collection& collection);

private:
    void subtractFrom(Reference suspect);
    void admit(Reference object);
    void restoreFrom(Reference object);
    Reference pop();

    ObjectCounts& counts_;
    std::vector<Reference> onTrial_;
    /// The trial stops at these, since they are alive. They stay suspects: no count says when a frame lets
    /// go.
    std::vector<Reference> held_;
    std::vector<Reference> stack_;
};

}  // namespace gclab
