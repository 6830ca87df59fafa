#include "core/vm/natives/boxing.h"

#include "core/vm/stored_numbers.h"

namespace gclab::vm {

Reference boxMember(Runtime& runtime, ObjectArgument owner, const Member& member, Bytes shift) {
    if (member.type->isReference())
        return runtime.load(slotAt(addressOf(*owner) + member.offset + shift));
    if (member.type->isNullable && !runtime.memory.read<bool>(addressOf(*owner) + member.offset + shift))
        return {};
    const Reference box = runtime.allocate(member.box);
    const Member& content = runtime.executable[member.box].content;
    runtime.copyValue(box, addressOf(box) + content.offset,
                      addressOf(*owner) + member.offset + shift + member.valueOffset, content.shape);
    return box;
}

std::int64_t enumValue(Runtime& runtime, ObjectArgument box) {
    const Member& content = runtime.executable[runtime.typeOf(*box)].content;
    const Address value = addressOf(*box) + content.offset;
    return withNumberType(content.type->storedKind(), [&]<class Number>(Number) {
        return static_cast<std::int64_t>(runtime.memory.read<Number>(value));
    });
}

}  // namespace gclab::vm
