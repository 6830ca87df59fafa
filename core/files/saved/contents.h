#pragma once

#include <cstdint>
#include <string>

#include "core/files/saved_file.h"

namespace gclab::saved {

/// A saved file, outside its zip archive.
struct Contents {
    std::string json;
    /// The rows of every table, one table after another. The JSON says where each lies.
    std::string tables;
};

Contents encode(const SavedFile& file);
/// `fileSize` bounds the memory that the result may take. Throws Damage.
SavedFile decode(const Contents& contents, std::uint64_t fileSize);

}  // namespace gclab::saved
