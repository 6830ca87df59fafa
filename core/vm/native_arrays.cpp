#include "core/vm/native_arrays.h"

#include <algorithm>

#include "core/vm/runtime.h"

namespace gclab::vm {
namespace {

// ART keeps an array of this size, by its own layout, in a space that never moves.
constexpr Bytes artLargeObject = 12_KiB;

Bytes artHeaderFor(Bytes elementSize) {
    return (12_B).roundedUpTo(elementSize);
}

}  // namespace

HandleId NativeArrays::get(Reference array, bool critical) {
    const std::span<std::byte> elements = elementsOf(array);
    const bool isCopy = !critical && copies(array);
    if (isCopy && buffered_ + Bytes{elements.size()} > bufferLimit)
        throw FaultRaised{Fault::OutOfMemory};

    const HandleId handle = runtime_.handles.open(array, !isCopy);
    Access& access = open_[handle] = {runtime_.lengthOf(array), isCopy, elements, {}, tallyFor(array)};
    ++(isCopy ? tallies_[access.tally].copies : tallies_[access.tally].pins);
    charge(access, Work::NativeAccess);
    if (isCopy) {
        access.copy.resize(elements.size());
        access.elements = access.copy;
        buffered_ += Bytes{elements.size()};
        charge(access, Work::NativeBuffer);
        copyElements(access, elements, access.copy);
    }
    return handle;
}

const NativeArrays::Access* NativeArrays::find(HandleId handle) const {
    const auto found = open_.find(handle);
    return found == open_.end() ? nullptr : &found->second;
}

void NativeArrays::release(HandleId handle, ReleaseMode mode) {
    Access& access = open_.at(handle);
    if (access.isCopy && mode != ReleaseMode::Abort)  // To wherever the array is by now.
        copyElements(access, access.copy, elementsOf(runtime_.handles.get(handle)));
    if (mode == ReleaseMode::Commit)
        return;
    buffered_ -= Bytes{access.copy.size()};
    open_.erase(handle);
    runtime_.handles.close(handle);
}

std::span<std::byte> NativeArrays::elementsOf(Reference array) const {
    const ObjectType& type = runtime_.types[runtime_.typeOf(array)];
    return {runtime_.memory.bytesAt(addressOf(array) + type.fixedSize),
            (type.elementSize * runtime_.lengthOf(array)).count()};
}

bool NativeArrays::copies(Reference array) const {
    if (policy_ != AccessPolicy::Art)
        return policy_ == AccessPolicy::Copy;
    const Bytes elementSize = runtime_.types[runtime_.typeOf(array)].elementSize;
    return artHeaderFor(elementSize) + elementSize * runtime_.lengthOf(array) < artLargeObject;
}

std::size_t NativeArrays::tallyFor(Reference array) {
    const NativeAccesses wanted{static_cast<std::uint32_t>(runtime_.typeOf(array)), runtime_.lengthOf(array)};
    const auto found = std::ranges::find_if(tallies_, [&](const NativeAccesses& tally) {
        return tally.type == 0 || (tally.type == wanted.type && tally.length == wanted.length);
    });
    if (found != tallies_.end())
        return found - tallies_.begin();
    tallies_.push_back(tallies_.size() < NativeAccesses::maxCases ? wanted : NativeAccesses{});
    return tallies_.size() - 1;
}

void NativeArrays::copyElements(Access& access, std::span<const std::byte> from, std::span<std::byte> to) {
    std::ranges::copy(from, to.begin());
    tallies_[access.tally].copied += Bytes{from.size()};
    charge(access, Work::LibraryByte, from.size());
}

void NativeArrays::charge(const Access& access, Work work, std::uint64_t amount) {
    runtime_.meter.charge(work, amount);
    tallies_[access.tally].time += runtime_.meter.costOf(work) * static_cast<std::int64_t>(amount);
}

}  // namespace gclab::vm
