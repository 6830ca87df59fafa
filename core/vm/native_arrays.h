#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/events/cost_table.h"
#include "core/events/snapshot.h"
#include "core/settings/parameter.h"
#include "core/vm/handle_table.h"

namespace gclab::vm {

enum class AccessPolicy { Copy, Pin, Art };

inline constexpr std::array<std::string_view, 3> accessPolicyNames{"copy", "pin", "art"};

inline constexpr Parameter<AccessPolicy> nativeAccess{
    .key = "native-access",
    .label = "Native access",
    .help =
        "How native code gets at an array: by a copy, as on HotSpot; by pinning it, as on .NET; or, as on "
        "Android's ART, by a copy unless it takes 12,288 bytes or more.",
    .initial = AccessPolicy::Copy,
    .choices = accessPolicyNames};

/// JNI's three, with its numbers. Each acts on a copy; of a pin, all but Commit end it.
enum class ReleaseMode {
    /// Writes the copy back and frees it.
    WriteBack,
    /// Writes it back and keeps it.
    Commit,
    /// Frees it, so the writes are lost.
    Abort
};

/// Lends arrays of numbers to native code, which a moving collector would otherwise pull from under it.
class NativeArrays {
public:
    /// All open copies together.
    static constexpr Bytes bufferLimit = 1_GiB;

    struct Access {
        std::uint32_t length = 0;
        bool isCopy = false;
        /// What native code reads and writes: `copy`, or the array's own memory.
        std::span<std::byte> elements;
        std::vector<std::byte> copy;
        /// Indexes the tallies.
        std::size_t tally = 0;
    };

    NativeArrays(Runtime& runtime, AccessPolicy policy) : runtime_{runtime}, policy_{policy} {}

    /// A critical access pins under every policy.
    HandleId get(Reference array, bool critical);
    /// Null once it is released.
    const Access* find(HandleId handle) const;
    /// Takes an access that `find` finds.
    void release(HandleId handle, ReleaseMode mode);

    const std::vector<NativeAccesses>& tallies() const { return tallies_; }

private:
    std::span<std::byte> elementsOf(Reference array) const;
    bool copies(Reference array) const;
    std::size_t tallyFor(Reference array);
    void copyElements(Access& access, std::span<const std::byte> from, std::span<std::byte> to);
    void charge(const Access& access, Work work, std::uint64_t amount = 1);

    Runtime& runtime_;
    AccessPolicy policy_;
    std::unordered_map<HandleId, Access> open_;
    Bytes buffered_;
    std::vector<NativeAccesses> tallies_;
};

}  // namespace gclab::vm
