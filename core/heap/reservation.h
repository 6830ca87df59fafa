#pragma once

#include <cstddef>
#include <type_traits>

#include "core/settings/units.h"

namespace gclab {

/// Zeroed host memory that costs nothing until it is touched.
class Reservation {
public:
    static constexpr Bytes hugePageSize = 2_MiB;

    /// Starts on a huge page's boundary. Throws std::system_error if the host has too few addresses.
    explicit Reservation(Bytes size);
    Reservation(const Reservation&) = delete;
    Reservation& operator=(const Reservation&) = delete;
    ~Reservation();

    std::byte* data() const { return data_; }

    /// For memory that is used densely: it then takes far fewer page faults and TLB misses.
    void preferHugePagesFrom(Bytes offset);
    /// Gives pages back to the host. They read as zero afterwards.
    void release(Bytes offset, Bytes size);

private:
    Bytes size_;
    void* mapping_;
    std::byte* data_;
};

/// An array of zeros, of which only the parts in use take host memory.
template <class T>
class SideTable {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    explicit SideTable(std::size_t count) : reservation_{Bytes{count * sizeof(T)}} {}

    T* data() const { return reinterpret_cast<T*>(reservation_.data()); }
    T& operator[](std::size_t index) { return data()[index]; }
    const T& operator[](std::size_t index) const { return data()[index]; }

private:
    Reservation reservation_;
};

}  // namespace gclab
