// Natives that treat every primitive type and every enum alike.

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/language/unicode.h"
#include "core/vm/natives/native.h"

namespace gclab::vm {
namespace {

/// The value in a box, or the elements of an array.
class PrimitiveContent {
public:
    PrimitiveContent(const Runtime& runtime, ObjectArgument object)
        : runtime_{runtime},
          object_{*object},
          content_{runtime.executable[runtime.typeOf(object_)].content} {}

    const language::Type* type() const { return content_.type; }
    std::size_t size() const { return content_.shape.size.count(); }

    std::byte* first() const { return runtime_.memory.bytesAt(addressOf(object_) + content_.offset); }

private:
    const Runtime& runtime_;
    Reference object_;
    const Member& content_;
};

bool holdsPrimitives(Runtime& runtime, ObjectArgument array) {
    return PrimitiveContent{runtime, array}.type()->kind <= language::TypeKind::Enum;
}

std::int32_t bitCountOf(Runtime& runtime, ObjectArgument box) {
    return static_cast<std::int32_t>(8 * PrimitiveContent{runtime, box}.size());
}

bool holdsSigned(Runtime& runtime, ObjectArgument box) {
    using enum language::TypeKind;
    const language::TypeKind kind = PrimitiveContent{runtime, box}.type()->storedKind();
    return kind == SByte || kind == Short || kind == Int || kind == Long;
}

const std::vector<language::Type::Enumerator>& enumeratorsOf(const Runtime& runtime, ObjectArgument box) {
    return PrimitiveContent{runtime, box}.type()->enumerators;
}

std::int32_t enumeratorCount(Runtime& runtime, ObjectArgument box) {
    return static_cast<std::int32_t>(enumeratorsOf(runtime, box).size());
}

std::int64_t enumeratorValue(Runtime& runtime, ObjectArgument box, std::int32_t index) {
    return enumeratorsOf(runtime, box).at(index).value;
}

Reference enumeratorName(Runtime& runtime, ObjectArgument box, std::int32_t index) {
    return runtime.newString(language::toUtf16(enumeratorsOf(runtime, box).at(index).name));
}

void setEnumValue(Runtime& runtime, ObjectArgument box, std::int64_t value) {
    static_assert(std::endian::native == std::endian::little);
    const PrimitiveContent content{runtime, box};
    std::memcpy(content.first(), &value, std::min(content.size(), sizeof value));
}

std::int64_t byteCountOf(Runtime& runtime, ObjectArgument array) {
    return static_cast<std::int64_t>(PrimitiveContent{runtime, array}.size() * runtime.lengthOf(*array));
}

void copyArrayBytes(Runtime& runtime, ObjectArgument source, std::int32_t from, ObjectArgument target,
                    std::int32_t to, std::int32_t count) {
    if (!holdsPrimitives(runtime, source) || !holdsPrimitives(runtime, target) || (from | to | count) < 0 ||
        from > byteCountOf(runtime, source) - count || to > byteCountOf(runtime, target) - count)
        throw FaultRaised{Fault::IndexOutOfRange};
    std::memmove(PrimitiveContent{runtime, target}.first() + to,
                 PrimitiveContent{runtime, source}.first() + from, count);
    runtime.meter.charge(Work::LibraryByte, count);
}

std::int32_t singleToBits(float value) {
    return std::bit_cast<std::int32_t>(value);
}

}  // namespace

std::vector<Native> primitiveNatives() {
    return {
        native<holdsPrimitives>("GcLab.Internal.Primitives.AreElementsOf"),
        native<bitCountOf>("GcLab.Internal.Primitives.BitCount"),
        native<holdsSigned>("GcLab.Internal.Primitives.IsSigned"),
        native<enumeratorCount>("GcLab.Internal.Primitives.EnumeratorCount"),
        native<enumeratorValue>("GcLab.Internal.Primitives.EnumeratorValue"),
        native<enumeratorName>("GcLab.Internal.Primitives.EnumeratorName"),
        native<setEnumValue>("GcLab.Internal.Primitives.SetEnumValue"),
        native<byteCountOf>("GcLab.Internal.Primitives.ByteCount"),
        native<copyArrayBytes>("GcLab.Internal.Primitives.CopyBytes"),
        native<singleToBits>("GcLab.Internal.Primitives.SingleToBits"),
    };
}

}  // namespace gclab::vm
