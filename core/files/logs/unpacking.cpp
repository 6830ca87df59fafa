#include "core/files/logs/unpacking.h"

#include <algorithm>
#include <exception>
#include <memory>
#include <new>
#include <vector>

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <zlib.h>

#include "core/files/logs/log_limits.h"

namespace gclab {
namespace {

using ArchiveReader = std::unique_ptr<archive, decltype(&archive_read_free)>;

constexpr std::string_view gzipMagic = "\x1f\x8b";
/// A frame of zstd that holds no data, with which pzstd begins its files.
constexpr std::string_view pzstdMagic = "P*M\x18";

/// Counts what one step of unpacking gives, against what has been read of the file.
class UnpackingGauge {
public:
    UnpackingGauge(const std::string& name, ReadMeter& meter)
        : name_{name}, meter_{meter}, packedBefore_{meter.bytesDone()} {}

    void count(std::size_t bytes) {
        meter_.advance(0);
        unpacked_ += Bytes{bytes};
        const Bytes packed{meter_.bytesDone() - packedBefore_};
        if (unpacked_ > unpackedLogAllowance + packed * unpackedLogRatio)
            throw FileError{
                fmt::format("'{}' unpacks to far more than a log would: the limit is {} times its "
                            "size, plus {}. If it is a log, unpack it first.",
                            name_, unpackedLogRatio, formatBytes(unpackedLogAllowance))};
    }

private:
    const std::string& name_;
    ReadMeter& meter_;
    std::uint64_t packedBefore_;
    Bytes unpacked_;
};

/// libarchive 3.6 reads gzip too, but its `consume_trailer` skips the checksum, so a damaged digit would pass
/// for a figure.
class GzipSource : public ByteSource {
public:
    GzipSource(ByteSource& packed, const std::string& name, UnpackingGauge& gauge)
        : packed_{packed}, name_{name}, gauge_{gauge} {
        constexpr int withGzipHeader = 16;
        if (inflateInit2(&stream_, MAX_WBITS + withGzipHeader) != Z_OK)
            throw std::bad_alloc{};
    }
    ~GzipSource() override { inflateEnd(&stream_); }

    std::string_view next() override {
        stream_.next_out = reinterpret_cast<Bytef*>(block_.data());
        stream_.avail_out = static_cast<uInt>(block_.size());
        while (stream_.avail_out == block_.size() && refill())
            inflateSome();
        const std::size_t size = block_.size() - stream_.avail_out;
        gauge_.count(size);
        return {block_.data(), size};
    }

private:
    bool refill() {
        if (stream_.avail_in > 0)
            return true;
        const std::string_view bytes = packed_.next();
        if (bytes.empty() && !whole_)
            throw FileError{
                fmt::format("'{}' is truncated: its end is missing, as after a copy that did not "
                            "finish. To read what is there, pipe it through zcat.",
                            name_)};
        stream_.next_in = reinterpret_cast<const Bytef*>(bytes.data());
        stream_.avail_in = static_cast<uInt>(bytes.size());
        return !bytes.empty();
    }

    void inflateSome() {
        if (whole_ && *stream_.next_in == 0) {  // Padding, as tar adds to fill its last block.
            ++stream_.next_in;
            --stream_.avail_in;
            return;
        }
        if (whole_)
            inflateReset(&stream_);  // Joined gzip files are one.
        const int result = inflate(&stream_, Z_NO_FLUSH);
        if (result != Z_OK && result != Z_STREAM_END)
            throw FileError{
                fmt::format("'{}' is damaged: {}.", name_, stream_.msg ? stream_.msg : zError(result))};
        whole_ = result == Z_STREAM_END;
    }

    ByteSource& packed_;
    const std::string& name_;
    UnpackingGauge& gauge_;
    z_stream stream_{};
    bool whole_ = false;
    std::vector<char> block_ = std::vector<char>(logBlockSize);
};

/// The entries of an archive in turn. What is only compressed has one, with no name.
class ArchiveSource : public ByteSource {
public:
    ArchiveSource(ByteSource& packed, const std::string& name, UnpackingGauge& gauge)
        : packed_{packed}, name_{name}, gauge_{gauge} {
        for (const auto support :
             {archive_read_support_filter_bzip2, archive_read_support_filter_xz,
              archive_read_support_filter_zstd, archive_read_support_format_tar,
              archive_read_support_format_zip_streamable, archive_read_support_format_raw})
            support(archive_.get());
        check(archive_read_open(archive_.get(), this, nullptr, pull, nullptr));
    }

    /// Null after the last.
    archive_entry* nextEntry() {
        archive_entry* entry = nullptr;
        const int result = archive_read_next_header(archive_.get(), &entry);
        if (result != ARCHIVE_WARN)  // Here that is only about the encoding of a name.
            check(result);
        if (result == ARCHIVE_EOF && lacksEndOfTar())
            throw FileError{fmt::format("'{}' is truncated or damaged: its end is missing.", name_)};
        if (result != ARCHIVE_EOF && archive_entry_is_encrypted(entry) != 0)
            throw FileError{fmt::format("'{}' needs a password. Unpack it first.", name_)};
        return result == ARCHIVE_EOF ? nullptr : entry;
    }

    bool isArchive() const { return archive_format(archive_.get()) != ARCHIVE_FORMAT_RAW; }

    std::string_view next() override {
        const la_ssize_t size = archive_read_data(archive_.get(), block_.data(), block_.size());
        check(size);
        gauge_.count(static_cast<std::size_t>(size));
        return {block_.data(), static_cast<std::size_t>(size)};
    }

private:
    // An exception must not pass through the library's C.
    static la_ssize_t pull(archive* /*archive*/, void* source, const void** bytes) {
        auto& self = *static_cast<ArchiveSource*>(source);
        try {
            const std::string_view block = self.packed_.next();
            *bytes = block.data();
            return std::ssize(block);
        } catch (...) {
            self.failure_ = std::current_exception();
            return -1;
        }
    }

    /// libarchive accepts a tar archive that stops between two files. A whole one ends with blocks of zeros.
    bool lacksEndOfTar() const {
        return (archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR &&
               archive_filter_bytes(archive_.get(), 0) == archive_read_header_position(archive_.get());
    }

    void check(la_ssize_t result) const {
        if (failure_)
            std::rethrow_exception(failure_);
        if (result >= 0)
            return;
        const char* why = archive_error_string(archive_.get());
        const std::string_view line = why ? why : "its end is missing";
        throw FileError{
            fmt::format("'{}' is truncated or damaged: {}.", name_, line.substr(0, line.find('\n')))};
    }

    ByteSource& packed_;
    const std::string& name_;
    UnpackingGauge& gauge_;
    std::exception_ptr failure_;
    std::vector<char> block_ = std::vector<char>(logBlockSize);
    ArchiveReader archive_{archive_read_new(), archive_read_free};
};

/// Checksums are compared at the end, and bytes that are skipped count against the limit too.
void readToTheEnd(ByteSource& source) {
    while (!source.next().empty()) {
    }
}

class Unpacker {
public:
    using Visit = std::function<void(const UnpackedFile&)>;

    Unpacker(const std::string& name, ReadMeter& meter, const Visit& visit)
        : gzipGauge_{name, meter}, archiveGauge_{name, meter}, visit_{visit} {}

    void unpack(const UnpackedFile& file, int depth = 0) {
        constexpr int deepest = 3;  // A compressed file, in a tar archive, which is compressed.
        const FilePacking packing = packingOf(file.bytes.head());
        if (packing == FilePacking::None || depth == deepest)
            visit_(file);
        else if (file.bytes.head().starts_with(gzipMagic))
            unpackGzip(file, depth + 1);
        else
            unpackArchive(file, depth + 1);
    }

private:
    void unpackGzip(const UnpackedFile& file, int depth) {
        GzipSource gzip{file.bytes, file.name, gzipGauge_};
        PeekedSource bytes{gzip};
        unpack({file.name, file.modified, file.archives, bytes}, depth);
        readToTheEnd(bytes);
    }

    void unpackArchive(const UnpackedFile& file, int depth) {
        ArchiveSource archive{file.bytes, file.name, archiveGauge_};
        while (archive_entry* entry = archive.nextEntry()) {
            if (++entries_ > mostEntries)
                throw FileError{fmt::format("'{}' holds too many files for a log: the limit is {}.",
                                            file.name, formatCount(mostLogFiles))};
            if (archive_entry_filetype(entry) != AE_IFREG)
                continue;
            PeekedSource bytes{archive};
            if (archive.isArchive())
                unpack({file.name + '/' + nameOfEntry(entry), modifiedOf(entry), file.archives + 1, bytes},
                       depth);
            else
                unpack({file.name, file.modified, file.archives, bytes}, depth);
            readToTheEnd(bytes);
        }
    }

    static std::string nameOfEntry(archive_entry* entry) {
        constexpr std::size_t longest = 200;
        const char* path = archive_entry_pathname(entry);
        std::string name{std::string_view{path ? path : "?"}.substr(0, longest)};
        std::ranges::replace_if(
            name, [](unsigned char byte) { return byte < ' '; }, '?');
        return name;
    }

    static std::chrono::nanoseconds modifiedOf(archive_entry* entry) {
        constexpr time_t latest = time_t{1} << 32;
        return std::chrono::seconds{std::clamp<time_t>(archive_entry_mtime(entry), 0, latest)};
    }

    /// Folders are entries too, and so is what macOS keeps beside each file.
    static constexpr std::size_t mostEntries = 4 * mostLogFiles;

    UnpackingGauge gzipGauge_;
    UnpackingGauge archiveGauge_;
    const Visit& visit_;
    std::size_t entries_ = 0;
};

}  // namespace

FilePacking packingOf(std::string_view head) {
    using namespace std::string_view_literals;
    constexpr std::size_t tarMagicOffset = 257;
    const std::string_view tarMagic = head.substr(std::min(tarMagicOffset, head.size()));
    if (head.starts_with("PK\3\4"))
        return FilePacking::Zip;
    if (tarMagic.starts_with("ustar\0"sv) || tarMagic.starts_with("ustar  \0"sv))
        return FilePacking::Tar;
    for (const std::string_view magic :
         {gzipMagic, "BZh"sv, "\xfd\x37zXZ"sv, "\x28\xb5\x2f\xfd"sv, pzstdMagic})
        if (head.starts_with(magic))
            return FilePacking::Compressed;
    return FilePacking::None;
}

void unpack(const InputFile& file, ReadMeter& meter, const std::function<void(const UnpackedFile&)>& visit) {
    const InputFile::Status status = file.status();
    Unpacker unpacker{file.name(), meter, visit};
    FileSource source{file, meter, 0, status.size};
    PeekedSource bytes{source};
    unpacker.unpack({file.name(), status.modified, 0, bytes});
}

bool isZipOfOneFile(const std::string& path) {
    const ArchiveReader zip{archive_read_new(), archive_read_free};
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_filename(zip.get(), path.c_str(), logBlockSize) != ARCHIVE_OK)
        return false;
    archive_entry* entry = nullptr;
    return archive_read_next_header(zip.get(), &entry) == ARCHIVE_OK &&
           archive_read_next_header(zip.get(), &entry) == ARCHIVE_EOF;
}

}  // namespace gclab
