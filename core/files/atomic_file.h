#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/files/file_error.h"

class QFileDevice;

namespace gclab {

/// A file that takes its place only when committed, so a failure leaves an earlier one whole.
/// A device, a pipe, or the file that is stdout or stderr, is appended to instead.
class AtomicFile {
public:
    /// Every member throws FileError.
    explicit AtomicFile(const std::string& path);
    ~AtomicFile();

    void write(std::string_view bytes);
    void commit();

private:
    std::unique_ptr<QFileDevice> file_;
};

}  // namespace gclab
