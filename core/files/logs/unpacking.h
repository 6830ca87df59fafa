#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "core/files/logs/byte_source.h"

namespace gclab {

enum class FilePacking {
    None,
    /// gzip, bzip2, xz or zstd: one stream, which may be a tar archive.
    Compressed,
    Zip,
    Tar
};

/// By the first bytes, since rotation and downloads leave names that mislead.
FilePacking packingOf(std::string_view head);

/// A file's contents, or one of the files in it.
struct UnpackedFile {
    /// For one in an archive, "logs.zip/gc.log.0".
    std::string name;
    /// From 1970.
    std::chrono::nanoseconds modified{};
    /// How many archives it lies within.
    int archives = 0;
    PeekedSource& bytes;
};

/// Visits what `file` holds, as it is unpacked. The files in an archive may be compressed themselves. Throws
/// FileError if it is cut short or damaged, or unpacks to more than the limit.
void unpack(const InputFile& file, ReadMeter& meter, const std::function<void(const UnpackedFile&)>& visit);

/// Whether it is a zip archive whose list of contents has one file.
bool isZipOfOneFile(const std::string& path);

}  // namespace gclab
