// Natives that treat every primitive type alike, so that the library sorts and searches without boxing.

#include <algorithm>
#include <bit>
#include <cmath>
#include <type_traits>

#include "core/vm/natives/native.h"

namespace gclab::vm {
namespace {

/// The value in a box, or the elements of an array.
class PrimitiveContent {
public:
    PrimitiveContent(const Runtime& runtime, Handle object)
        : runtime_{runtime},
          object_{*object},
          content_{runtime.executable[runtime.typeOf(object_)].content} {}

    const language::Type* type() const { return content_.type; }
    std::size_t size() const { return content_.shape.size.count(); }

    std::byte* at(std::int32_t index) const {
        if (static_cast<std::uint32_t>(index) >= runtime_.lengthOf(object_))
            throw FaultRaised{Fault::IndexOutOfRange};
        return first() + index * size();
    }

    std::byte* first() const { return runtime_.memory.bytesAt(addressOf(object_) + content_.offset); }

    /// Calls `action` with a zero of the C++ type that holds such a value.
    template <class Action>
    bool withType(Action action) const {
        using enum language::TypeKind;
        switch (content_.type->storedKind()) {
            case SByte: return action(std::int8_t{});
            case Short: return action(std::int16_t{});
            case Int: return action(std::int32_t{});
            case Long: return action(std::int64_t{});
            case Bool:
            case Byte: return action(std::uint8_t{});
            case Char:
            case UShort: return action(std::uint16_t{});
            case UInt: return action(std::uint32_t{});
            case ULong: return action(std::uint64_t{});
            case Float: return action(float{});
            case Double: return action(double{});
            default: throw FaultRaised{Fault::InvalidCast};
        }
    }

    /// NaN comes before every number.
    bool less(const std::byte* left, const std::byte* right) const {
        return withType([&]<class T>(T /*zero*/) {
            const Memory memory = runtime_.memory;
            const T a = memory.read<T>(memory.addressAt(left));
            const T b = memory.read<T>(memory.addressAt(right));
            return a < b || (std::isnan(a) && !std::isnan(b));
        });
    }

private:
    const Runtime& runtime_;
    Reference object_;
    const Member& content_;
};

bool holdsPrimitives(Runtime& runtime, Handle array) {
    return PrimitiveContent{runtime, array}.type()->kind <= language::TypeKind::Enum;
}

bool elementIsLess(Runtime& runtime, Handle array, std::int32_t left, std::int32_t right) {
    const PrimitiveContent elements{runtime, array};
    return elements.less(elements.at(left), elements.at(right));
}

bool elementMatches(Runtime& runtime, Handle array, std::int32_t index, Handle box) {
    const PrimitiveContent elements{runtime, array};
    if (*box == Reference{} || runtime.executable[runtime.typeOf(*box)].type != elements.type())
        return false;
    const std::byte* wanted = PrimitiveContent{runtime, box}.first();
    return !elements.less(elements.at(index), wanted) && !elements.less(wanted, elements.at(index));
}

void swapElements(Runtime& runtime, Handle array, std::int32_t left, std::int32_t right) {
    const PrimitiveContent elements{runtime, array};
    std::swap_ranges(elements.at(left), elements.at(left) + elements.size(), elements.at(right));
}

std::int32_t bitCountOf(Runtime& runtime, Handle box) {
    return static_cast<std::int32_t>(8 * PrimitiveContent{runtime, box}.size());
}

bool holdsSigned(Runtime& runtime, Handle box) {
    return PrimitiveContent{runtime, box}.withType([]<class T>(T /*zero*/) { return std::is_signed_v<T>; });
}

std::int32_t singleToBits(float value) {
    return std::bit_cast<std::int32_t>(value);
}

}  // namespace

std::vector<Native> primitiveNatives() {
    return {
        native<holdsPrimitives>("GcLab.Internal.Primitives.AreElementsOf"),
        native<elementIsLess>("GcLab.Internal.Primitives.Less"),
        native<elementMatches>("GcLab.Internal.Primitives.Matches"),
        native<swapElements>("GcLab.Internal.Primitives.Swap"),
        native<bitCountOf>("GcLab.Internal.Primitives.BitCount"),
        native<holdsSigned>("GcLab.Internal.Primitives.IsSigned"),
        native<singleToBits>("GcLab.Internal.Primitives.SingleToBits"),
    };
}

}  // namespace gclab::vm
