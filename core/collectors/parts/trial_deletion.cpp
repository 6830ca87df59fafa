#include "core/collectors/parts/trial_deletion.h"

#include <utility>

namespace gclab {

using Standing = ObjectCounts::Standing;

std::vector<Reference> TrialDeletion::run(Collection& collection) {
    for (const Reference suspect : counts_.suspects().members())
        subtractFrom(suspect);
    collection.count(Figure::ObjectsTraced, onTrial_.size());

    for (const Reference object : onTrial_)
        if (counts_.standingOf(object) == Standing::OnTrial && counts_.countOf(object) > 0)
            restoreFrom(object);

    std::erase_if(onTrial_,
                  [this](Reference object) { return counts_.standingOf(object) == Standing::InUse; });
    for (const Reference object : onTrial_)
        counts_.condemn(object);
    for (const Reference object : held_)
        counts_.file(object);
    return std::move(onTrial_);
}

void TrialDeletion::subtractFrom(Reference suspect) {
    admit(suspect);
    while (!stack_.empty())
        counts_.forEachTarget(pop(), [this](Reference target, Slot slot) {
            counts_.adjust(target, -1, Action::TrialLowered, slot);
            admit(target);
        });
}

void TrialDeletion::admit(Reference object) {
    if (counts_.isHeld(object)) {
        held_.push_back(object);
    } else if (counts_.standingOf(object) == Standing::InUse) {
        counts_.setStanding(object, Standing::OnTrial);
        counts_.suspects().remove(object);
        onTrial_.push_back(object);
        stack_.push_back(object);
    }
}

void TrialDeletion::restoreFrom(Reference object) {
    const auto acquit = [this](Reference each) {
        counts_.setStanding(each, Standing::InUse);
        stack_.push_back(each);
    };
    acquit(object);
    while (!stack_.empty())
        counts_.forEachTarget(pop(), [&](Reference target, Slot slot) {
            counts_.adjust(target, +1, Action::TrialRestored, slot);
            if (counts_.standingOf(target) == Standing::OnTrial)
                acquit(target);
        });
}

Reference TrialDeletion::pop() {
    const Reference object = stack_.back();
    stack_.pop_back();
    return object;
}

}  // namespace gclab
