#include "core/events/moment.h"

#include <algorithm>

namespace gclab {

const ObjectState* Moment::find(ObjectId id) const {
    const auto found = std::ranges::lower_bound(objects, id, {}, &ObjectState::id);
    return found != objects.end() && found->id == id ? &*found : nullptr;
}

}  // namespace gclab
