#include "core/vm/natives/boxing.h"

namespace gclab::vm {

Reference boxMember(Runtime& runtime, Handle owner, const Member& member, Bytes shift) {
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

std::int64_t enumValue(Runtime& runtime, Handle box) {
    const Member& content = runtime.executable[runtime.typeOf(*box)].content;
    const Address value = addressOf(*box) + content.offset;
    switch (content.type->storedKind()) {
        case language::TypeKind::SByte: return runtime.memory.read<std::int8_t>(value);
        case language::TypeKind::Byte: return runtime.memory.read<std::uint8_t>(value);
        case language::TypeKind::Short: return runtime.memory.read<std::int16_t>(value);
        case language::TypeKind::UShort: return runtime.memory.read<std::uint16_t>(value);
        case language::TypeKind::Int: return runtime.memory.read<std::int32_t>(value);
        case language::TypeKind::UInt: return runtime.memory.read<std::uint32_t>(value);
        default: return runtime.memory.read<std::int64_t>(value);
    }
}

}  // namespace gclab::vm
