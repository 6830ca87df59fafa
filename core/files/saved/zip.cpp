#include "core/files/saved/zip.h"

#include <algorithm>
#include <exception>
#include <memory>

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include "core/files/saved/damage.h"

namespace gclab::saved {
namespace {

/// An entry may unpack to this much, however small the file,
constexpr std::uint64_t unpackedAllowance = 4 << 20;
/// and to this many times the file's size besides, in case another tool has packed it again.
constexpr std::uint64_t unpackedRatio = 4;

using Archive = std::unique_ptr<archive, decltype(&archive_free)>;

class ZipWriter {
public:
    explicit ZipWriter(AtomicFile& file) : file_{file} {
        check(archive_write_set_format_zip(zip_.get()));
        check(archive_write_set_bytes_per_block(zip_.get(), 0));  // No padding after the end.
        check(archive_write_open(zip_.get(), this, nullptr, pass, nullptr));
    }

    void add(const ZipEntry& entry) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header{archive_entry_new(),
                                                                                   archive_entry_free};
        archive_entry_set_pathname(header.get(), std::string{entry.name}.c_str());
        archive_entry_set_mode(header.get(), AE_IFREG | 0644);
        archive_entry_set_size(header.get(), std::ssize(entry.bytes));
        check(entry.bytes.size() <= unpackedAllowance ? archive_write_zip_set_compression_deflate(zip_.get())
                                                      : archive_write_zip_set_compression_store(zip_.get()));
        check(archive_write_header(zip_.get(), header.get()));
        for (std::string_view rest = entry.bytes; !rest.empty();)
            rest.remove_prefix(check(archive_write_data(zip_.get(), rest.data(), rest.size())));
        check(archive_write_finish_entry(zip_.get()));
    }

    void close() { check(archive_write_close(zip_.get())); }

private:
    // An exception must not pass through the library's C.
    static la_ssize_t pass(archive* /*zip*/, void* writer, const void* bytes, std::size_t size) {
        auto& self = *static_cast<ZipWriter*>(writer);
        try {
            self.file_.write({static_cast<const char*>(bytes), size});
            return static_cast<la_ssize_t>(size);
        } catch (...) {
            self.failure_ = std::current_exception();
            return -1;
        }
    }

    std::size_t check(la_ssize_t result) const {
        if (failure_)
            std::rethrow_exception(failure_);
        if (result < 0)
            throw FileError{"Cannot pack the saved file."};
        return static_cast<std::size_t>(result);
    }

    AtomicFile& file_;
    std::exception_ptr failure_;
    /// Last, because freeing it may still write.
    Archive zip_{archive_write_new(), archive_free};
};

std::string unpack(archive* zip, std::string_view name, la_int64_t size, std::uint64_t fileSize) {
    // Other methods let a few bytes ask for gigabytes of dictionary.
    const std::string_view method = archive_format_name(zip);
    require(method.ends_with("(uncompressed)") || method.ends_with("(deflation)"),
            fmt::format("its {} is packed in an unknown way", name));
    require(static_cast<std::uint64_t>(size) <= unpackedAllowance + unpackedRatio * fileSize,
            fmt::format("its {} claims to be far larger than the file", name));

    // The checksum is compared on reaching the end, so ask for a byte more than there is.
    std::string bytes(static_cast<std::size_t>(size) + 1, '\0');
    require(archive_read_data(zip, bytes.data(), bytes.size()) == size,
            fmt::format("its {} fails its checksum", name));
    bytes.pop_back();
    return bytes;
}

}  // namespace

void writeZip(std::span<const ZipEntry> entries, AtomicFile& file) {
    ZipWriter writer{file};
    for (const ZipEntry& entry : entries)
        writer.add(entry);
    writer.close();
}

std::optional<std::string> readZipEntry(const std::string& path, std::uint64_t fileSize,
                                        std::string_view name) {
    constexpr std::size_t blockSize = 1 << 16;
    const Archive zip{archive_read_new(), archive_free};
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_filename(zip.get(), path.c_str(), blockSize) != ARCHIVE_OK)
        return std::nullopt;
    for (archive_entry* header = nullptr; archive_read_next_header(zip.get(), &header) == ARCHIVE_OK;) {
        if (const char* found = archive_entry_pathname(header); found && found == name)
            return unpack(zip.get(), name, archive_entry_size(header), fileSize);
    }
    return std::nullopt;
}

bool beginsWithZipEntry(std::string_view head, std::string_view name) {
    constexpr std::size_t nameOffset = 30;
    return head.starts_with("PK\3\4") &&
           name.starts_with(head.substr(std::min(nameOffset, head.size()), name.size()));
}

bool endsLikeZip(std::string_view tail) {
    constexpr std::size_t endRecordSize = 22;
    return tail.size() >= endRecordSize && tail.substr(tail.size() - endRecordSize).starts_with("PK\5\6");
}

}  // namespace gclab::saved
