#include "core/vm/compiler/frame_plan.h"

#include <algorithm>

#include "core/vm/instruction.h"

namespace gclab::vm {

Value FramePlan::addVariable(const Shape& shape) {
    return add(shape, variables_, false);
}

Value FramePlan::push(const Shape& shape) {
    const Value value = add(shape, top_, true);
    highest_ = std::max(highest_, top_);
    return value;
}

Value FramePlan::top() {
    static const Shape nothing;
    return push(nothing);
}

std::int32_t FramePlan::offsetOf(Value value) const {
    const Entry& entry = entries_[value.id];
    return static_cast<std::int32_t>((entry.temporary ? variables_ + entry.offset : entry.offset).count()) +
           value.offset;
}

Bytes FramePlan::roomFor(const Shape& shape) {
    return shape.size.roundedUpTo(Bytes{registerSize});
}

Value FramePlan::add(const Shape& shape, Bytes& next, bool temporary) {
    entries_.push_back({&shape, next, temporary});
    next += roomFor(shape);
    return {static_cast<std::uint32_t>(entries_.size() - 1)};
}

}  // namespace gclab::vm
