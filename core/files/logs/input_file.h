#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/files/file_error.h"

namespace gclab {

/// The path that stands for the standard input.
inline constexpr std::string_view standardInputPath = "-";

/// An open file or pipe. It stays the same file when another takes its name. Every member throws FileError.
class InputFile {
public:
    struct Status {
        /// If not, it is a pipe or a device, and can be read only once.
        bool regular = false;
        std::uint64_t size = 0;
        /// From 1970.
        std::chrono::nanoseconds modified{};
    };

    static std::shared_ptr<InputFile> open(const std::string& path);
    /// None if there is no such file, as in the middle of a rotation.
    static std::shared_ptr<InputFile> openIfThere(const std::string& path);
    /// It has no name, so it goes with the process however that ends.
    static std::shared_ptr<InputFile> temporary();

    InputFile(int descriptor, std::string name) : descriptor_{descriptor}, name_{std::move(name)} {}
    ~InputFile();
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;

    const std::string& name() const { return name_; }
    Status status() const;
    /// Whether `path` still leads to this file.
    bool isAt(const std::string& path) const;

    /// Gives what was read, which is empty at the end.
    std::string_view readAt(std::uint64_t offset, std::span<char> room) const;
    /// For a pipe. None if nothing came for a tenth of a second.
    std::optional<std::string_view> readNext(std::span<char> room) const;
    void append(std::string_view bytes) const;

private:
    int descriptor_;
    std::string name_;
};

}  // namespace gclab
