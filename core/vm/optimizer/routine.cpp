#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

std::vector<std::int32_t> outsideLabelsOf(const Routine& routine, const Executable& executable) {
    std::vector<std::int32_t> labels{routine.entry};
    const auto add = [&](CodeIndex label) { labels.push_back(static_cast<std::int32_t>(label)); };
    for (std::uint32_t handler = 0; handler < routine.handlerCount; ++handler)
        add(executable.handlers[routine.firstHandler + handler].start);
    for (const std::uint32_t table : routine.switches) {
        add(executable.switches[table].otherwise);
        for (const SwitchTable::Case& one : executable.switches[table].cases)
            add(one.target);
    }
    return labels;
}

Term frameOperandOf(Operation operation, Term rest, Bytes referenceSize) {
    if (operation.action == Action::AddressOf)
        return rest.as(Role::Lent);
    if (operation.scalar == Scalar::Ref)  // The barrier reads what a store overwrites.
        return {operation.action == Action::Load ? Role::Read : Role::Updated, rest.value,
                static_cast<std::int32_t>(referenceSize.count())};
    // The integers are listed by width, two of each, and memory needs no other scalars.
    return {operation.action == Action::Load ? Role::Read : Role::Written, rest.value,
            1 << (static_cast<int>(operation.scalar) / 2)};
}

}  // namespace gclab::vm
