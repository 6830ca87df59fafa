#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/files/atomic_file.h"

namespace gclab::saved {

struct ZipEntry {
    std::string_view name;
    std::string_view bytes;
};

/// Compresses only the first few megabytes, so that it is quick and `readZipEntry` never takes the result for
/// a bomb. Throws FileError.
void writeZip(std::span<const ZipEntry> entries, AtomicFile& file);

/// None if the file is no whole zip archive, or has no such entry. Throws Damage if the entry fails its
/// checksum, or is out of proportion to the file's size.
std::optional<std::string> readZipEntry(const std::string& path, std::uint64_t fileSize,
                                        std::string_view name);

/// Whether the file begins as a zip archive whose first entry is `name`, as far as it goes.
bool beginsWithZipEntry(std::string_view head, std::string_view name);
/// Whether the file's last bytes hold the record that ends a zip archive.
bool endsLikeZip(std::string_view tail);

}  // namespace gclab::saved
