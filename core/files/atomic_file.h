#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/files/file_error.h"

class QSaveFile;

namespace gclab {

/// A file that takes its place only when committed, so a failure leaves an earlier one whole.
class AtomicFile {
public:
    /// Throws FileError.
    explicit AtomicFile(const std::string& path);
    ~AtomicFile();

    void write(std::string_view bytes);
    /// Throws FileError if this or any write failed.
    void commit();

private:
    std::unique_ptr<QSaveFile> file_;
};

}  // namespace gclab
