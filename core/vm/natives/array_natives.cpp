#include <cstddef>

#include "core/vm/natives/boxing.h"
#include "core/vm/natives/elements.h"
#include "core/vm/natives/native.h"

namespace gclab::vm {
namespace {

/// A checked range of an array's elements. An allocation outdates it.
class Elements {
public:
    Elements(const Runtime& runtime, ObjectArgument argument, std::int32_t from, std::int32_t count)
        : array{*argument},
          element{runtime.executable[runtime.typeOf(array)].content},
          from_{from},
          count_{count} {
        if (from < 0 || count < 0 || std::int64_t{from} + count > runtime.lengthOf(array))
            throw FaultRaised{Fault::IndexOutOfRange};
    }

    Address operator[](std::int32_t index) const {
        return addressOf(array) + element.offset + element.shape.size * (from_ + index);
    }

    ElementRun run() const { return {array, (*this)[0], element.shape, static_cast<std::uint64_t>(count_)}; }

    const Reference array;
    const Member& element;

private:
    std::int32_t from_;
    std::int32_t count_;
};

std::int32_t lengthOf(Runtime& runtime, ObjectArgument arrayOrString) {
    return static_cast<std::int32_t>(runtime.lengthOf(*arrayOrString));
}

std::int32_t rankOf(Runtime& runtime, ObjectArgument array) {
    return runtime.types[runtime.typeOf(*array)].rank;
}

std::int32_t dimensionLength(Runtime& runtime, ObjectArgument array, std::int32_t dimension) {
    const ObjectType& type = runtime.types[runtime.typeOf(*array)];
    if (dimension < 0 || dimension >= type.rank)
        throw FaultRaised{Fault::IndexOutOfRange};
    if (type.rank == 1)
        return lengthOf(runtime, array);
    return runtime.memory.read<std::int32_t>(addressOf(*array) +
                                             type.dimensionOffset(runtime.lengthOf(*array), dimension));
}

Reference getElement(Runtime& runtime, ObjectArgument array, std::int32_t index) {
    const Member& element = Elements{runtime, array, index, 1}.element;
    return boxMember(runtime, array, element, element.shape.size * index);
}

// An element that does not fit is a failed cast only if some other element could have fitted.
Fault copyFault(const language::Program& program, const language::Type& from, const language::Type& to) {
    const bool mightFit = program.isInstance(to, from) || from.kind == language::TypeKind::Interface ||
                          to.kind == language::TypeKind::Interface;
    return mightFit ? Fault::InvalidCast : Fault::ArrayTypeMismatch;
}

bool copyElements(Runtime& runtime, ObjectArgument sourceArray, std::int32_t from, ObjectArgument targetArray,
                  std::int32_t to, std::int32_t count) {
    const Elements source{runtime, sourceArray, from, count};
    const Elements target{runtime, targetArray, to, count};
    const language::Type& sourceType = *source.element.type;
    const language::Type& targetType = *target.element.type;
    if (&sourceType != &targetType && !(sourceType.isReference() && targetType.isReference()))
        return false;
    if (&sourceType == &targetType || runtime.program.isInstance(sourceType, targetType)) {
        copyRun(runtime, target.run(), source[0]);
        return true;
    }
    for (std::int32_t index = 0; index < count; ++index) {
        if (!runtime.accepts(target.array, runtime.load(slotAt(source[index]))))
            throw FaultRaised{copyFault(runtime.program, sourceType, targetType)};
        runtime.copyValue(target.array, target[index], source[index], target.element.shape);
    }
    return true;
}

void clearElements(Runtime& runtime, ObjectArgument array, std::int32_t from, std::int32_t count) {
    clearRun(runtime, Elements{runtime, array, from, count}.run());
}

void unboxInto(Runtime& runtime, const Elements& target, Reference box) {
    const Member& element = target.element;
    const bool isNullable = element.type->isNullable;
    if (!box || !(isNullable ? runtime.typeOf(box) == element.box : runtime.accepts(target.array, box)))
        throw FaultRaised{Fault::InvalidCast};
    if (isNullable)
        runtime.memory.write(target[0], true);
    const Member& content = runtime.executable[runtime.typeOf(box)].content;
    runtime.copyValue(target.array, target[0] + element.valueOffset, addressOf(box) + content.offset,
                      content.shape);
}

void setElement(Runtime& runtime, ObjectArgument array, std::int32_t index, ObjectArgument value) {
    const Elements target{runtime, array, index, 1};
    if (!*value && target.element.type->isNullable)
        clearElements(runtime, array, index, 1);
    else if (!target.element.type->isReference())
        unboxInto(runtime, target, *value);
    else if (runtime.accepts(*array, *value))
        runtime.copyValue(*array, target[0], addressOf(value.slot()), target.element.shape);
    else
        throw FaultRaised{Fault::InvalidCast};
}

}  // namespace

std::vector<Native> arrayNatives() {
    return {native<lengthOf>("GcLab.Internal.Arrays.Length"),
            native<lengthOf>("GcLab.Internal.Strings.Length"),
            native<rankOf>("GcLab.Internal.Arrays.Rank"),
            native<dimensionLength>("GcLab.Internal.Arrays.DimensionLength"),
            native<getElement>("GcLab.Internal.Arrays.Get", Boxes::Elements),
            native<setElement>("GcLab.Internal.Arrays.Set", Boxes::Elements),
            native<copyElements>("GcLab.Internal.Arrays.Copy"),
            native<clearElements>("GcLab.Internal.Arrays.Clear")};
}

}  // namespace gclab::vm
