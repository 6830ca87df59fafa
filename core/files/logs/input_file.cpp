#include "core/files/logs/input_file.h"

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gclab {
namespace {

using FileStatus = struct stat;

FileError systemRefusal(std::string_view verb, const std::string& name, int code = errno) {
    return FileError{fmt::format("Cannot {} '{}': {}.", verb, name, std::generic_category().message(code))};
}

FileStatus statusOfDescriptor(int descriptor, const std::string& name) {
    FileStatus status{};
    if (fstat(descriptor, &status) != 0)
        throw systemRefusal("read", name);
    return status;
}

}  // namespace

std::shared_ptr<InputFile> InputFile::open(const std::string& path) {
    if (std::shared_ptr<InputFile> file = openIfThere(path))
        return file;
    throw systemRefusal("read", path, ENOENT);
}

std::shared_ptr<InputFile> InputFile::openIfThere(const std::string& path) {
    const bool standard = path == standardInputPath;
    // Without O_NONBLOCK a named pipe would wait here for its writer, deaf to a request to stop.
    const int descriptor =
        standard ? dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor >= 0)
        return std::make_shared<InputFile>(descriptor, standard ? "standard input" : path);
    if (errno != ENOENT)
        throw systemRefusal("read", path);
    return nullptr;
}

std::shared_ptr<InputFile> InputFile::temporary() {
    std::error_code error;
    const std::filesystem::path folder = std::filesystem::temp_directory_path(error);
    if (error)
        throw systemRefusal("unpack into", "$TMPDIR", error.value());
    std::string path = folder / "gclab-XXXXXX";
    const int descriptor = mkostemp(path.data(), O_CLOEXEC);
    if (descriptor < 0)
        throw systemRefusal("unpack into", folder);
    unlink(path.c_str());
    return std::make_shared<InputFile>(descriptor, folder);
}

InputFile::~InputFile() {
    close(descriptor_);
}

InputFile::Status InputFile::status() const {
    const FileStatus status = statusOfDescriptor(descriptor_, name_);
    const bool regular = S_ISREG(status.st_mode);
    return {regular, regular ? static_cast<std::uint64_t>(status.st_size) : 0,
            std::chrono::seconds{status.st_mtim.tv_sec} + std::chrono::nanoseconds{status.st_mtim.tv_nsec}};
}

bool InputFile::isAt(const std::string& path) const {
    const FileStatus own = statusOfDescriptor(descriptor_, name_);
    FileStatus other{};
    return stat(path.c_str(), &other) == 0 && own.st_dev == other.st_dev && own.st_ino == other.st_ino;
}

std::string_view InputFile::readAt(std::uint64_t offset, std::span<char> room) const {
    const ssize_t count = pread(descriptor_, room.data(), room.size(), static_cast<off_t>(offset));
    if (count < 0)
        throw systemRefusal("read", name_);
    return {room.data(), static_cast<std::size_t>(count)};
}

std::optional<std::string_view> InputFile::readNext(std::span<char> room) const {
    constexpr int patienceMilliseconds = 100;
    pollfd wanted{.fd = descriptor_, .events = POLLIN};
    if (poll(&wanted, 1, patienceMilliseconds) <= 0)
        return std::nullopt;
    const ssize_t count = read(descriptor_, room.data(), room.size());
    if (count >= 0)
        return std::string_view{room.data(), static_cast<std::size_t>(count)};
    if (errno != EAGAIN && errno != EINTR)
        throw systemRefusal("read", name_);
    return std::nullopt;
}

void InputFile::append(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor_, bytes.data(), bytes.size());
        if (count < 0)
            throw systemRefusal("unpack into", name_);
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

}  // namespace gclab
