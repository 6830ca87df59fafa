#include "core/heap/reservation.h"

#include <cerrno>
#include <cstdint>
#include <cstring>
#include <system_error>

#include <sys/mman.h>
#include <unistd.h>

namespace gclab {

Reservation::Reservation(Bytes size)
    : size_{size},
      mapping_{mmap(nullptr, (size + hugePageSize).count(), PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)} {
    if (mapping_ == MAP_FAILED)
        throw std::system_error{errno, std::generic_category(),
                                "cannot reserve " + formatBytes(size) + " of addresses; try a smaller heap"};
    const Bytes start{reinterpret_cast<std::uintptr_t>(mapping_)};
    data_ = static_cast<std::byte*>(mapping_) + (start.roundedUpTo(hugePageSize) - start).count();
}

Reservation::~Reservation() {
    munmap(mapping_, (size_ + hugePageSize).count());
}

void Reservation::preferHugePagesFrom(Bytes offset) {
    madvise(data_ + offset.count(), (size_ - offset).count(), MADV_HUGEPAGE);  // A refusal only costs speed.
}

void Reservation::release(Bytes offset, Bytes size) {
    std::byte* const start = data_ + offset.count();
    const auto hostPage = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    const bool wholePages = offset.count() % hostPage == 0 && size.count() % hostPage == 0;
    if (!wholePages || madvise(start, size.count(), MADV_DONTNEED) != 0)
        std::memset(start, 0, size.count());
}

}  // namespace gclab
