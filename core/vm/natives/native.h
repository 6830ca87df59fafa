#pragma once

#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/vm/runtime.h"

// A native is a plain C++ function, listed under the name of the library's extern method:
//
//     double sine(double angle);
//     native<sine>("System.Math.Sin")
//
//     bool isYoung(Runtime& runtime, ObjectArgument value);
//     native<isYoung>("GcLab.Internal.Collector.IsYoung")
//
// It may take the Runtime first. Numbers, bool and char16_t pass as themselves, a string that is only read as
// a std::u16string_view, and any other object as an ObjectArgument. It returns a number, a bool, a char16_t,
// a Reference, or nothing. It never calls back into the program.

namespace gclab::vm {

/// It reads the argument's own slot, which is a root, and so stays right when a collection moves the object.
class ObjectArgument {
public:
    ObjectArgument(const Runtime& runtime, Slot slot) : runtime_{&runtime}, slot_{slot} {}

    Reference operator*() const { return runtime_->load(slot_); }
    Slot slot() const { return slot_; }

private:
    const Runtime* runtime_;
    Slot slot_;
};

/// The elements of a char[]. An allocation outdates them.
inline std::span<char16_t> charactersIn(const Runtime& runtime, ObjectArgument array) {
    std::byte* elements = runtime.memory.bytesAt(addressOf(*array) + runtime.layout.arrayElementsOffset);
    return {reinterpret_cast<char16_t*>(elements), runtime.lengthOf(*array)};
}

/// What a native boxes by itself. The compiler must then make those box types too.
enum class Boxes { Nothing, Elements, Fields };

struct Native {
    std::string_view name;
    NativeFunction function = nullptr;
    Boxes boxes = Boxes::Nothing;
};

namespace detail {

template <class T>
T readArgument(const Runtime& runtime, const std::byte* argument) {
    const Address address = runtime.memory.addressAt(argument);
    if constexpr (std::is_same_v<T, ObjectArgument>)
        return ObjectArgument{runtime, slotAt(address)};
    else if constexpr (std::is_same_v<T, std::u16string_view>)
        return runtime.charactersOf(runtime.load(slotAt(address)));
    else
        return runtime.memory.read<T>(address);
}

template <class... Parameters, class Function>
std::uint64_t callWithRegisters(Runtime& runtime, const std::byte* arguments, Function function) {
    const auto call = [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        return function(readArgument<Parameters>(runtime, arguments + Index * registerSize)...);
    };
    constexpr std::index_sequence_for<Parameters...> indices;
    using Result = decltype(call(indices));
    if constexpr (std::is_void_v<Result>) {
        call(indices);
        return 0;
    } else if constexpr (std::is_same_v<Result, Reference>) {
        return runtime.toRegister(call(indices));
    } else {
        return toRegister(call(indices));
    }
}

template <class Result, class... Parameters>
std::uint64_t callNative(Result (*function)(Parameters...), Runtime& runtime, const std::byte* arguments) {
    return callWithRegisters<Parameters...>(runtime, arguments, function);
}

template <class Result, class... Parameters>
std::uint64_t callNative(Result (*function)(Runtime&, Parameters...), Runtime& runtime,
                         const std::byte* arguments) {
    return callWithRegisters<Parameters...>(
        runtime, arguments, [&](Parameters... values) { return function(runtime, values...); });
}

}  // namespace detail

/// `Function` is a function, or a lambda with no captures behind a unary plus.
template <auto Function>
Native native(std::string_view name, Boxes boxes = Boxes::Nothing) {
    return {name,
            [](Runtime& runtime, const std::byte* arguments) {
                return detail::callNative(Function, runtime, arguments);
            },
            boxes};
}

std::vector<Native> runtimeNatives();
std::vector<Native> arrayNatives();
std::vector<Native> referenceNatives();
std::vector<Native> textNatives();
std::vector<Native> interopNatives();
std::vector<Native> nodeCounterNatives();
std::vector<Native> mathNatives();
std::vector<Native> characterNatives();
std::vector<Native> primitiveNatives();

/// Throws std::logic_error if the library declares a native that does not exist.
const Native& findNative(std::string_view name);

}  // namespace gclab::vm
