#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A table is rows of whole numbers under named columns. A row is stored as its changes from the row before:
// a bit for each column that changed, and then each difference, in as few bytes as it needs.
namespace gclab::saved {

/// Where one number lies in this release's struct for a row. Only its name reaches the file.
struct Column {
    std::string name;
    std::size_t offset = 0;
    std::size_t size = 0;
    std::uint64_t greatest = 0;
    /// If it is an enum: what each value is called.
    std::vector<std::string> valueNames;
};

/// A column as a file declares it.
struct Heading {
    std::string name;
    std::vector<std::string> valueNames;
};

class TableWriter {
public:
    TableWriter(std::span<const Column> columns, std::string& bytes);

    void write(std::span<const std::byte> row);

private:
    std::span<const Column> columns_;
    std::string& bytes_;
    std::vector<std::uint64_t> previous_;
    std::vector<char> encoded_;
};

/// Matches headings to columns by name. It skips those that it does not know, and leaves alone the columns
/// that the file lacks. Throws Damage.
class TableReader {
public:
    TableReader(std::span<const Column> columns, std::span<const Heading> headings, std::string_view bytes);

    bool atEnd() const { return rest_.empty(); }
    /// Turns the row before into the next one.
    void advance(std::span<std::byte> row);

private:
    struct Source {
        const Heading* heading = nullptr;
        /// Null if this release has none of that name.
        const Column* column = nullptr;
        std::uint64_t value = 0;
    };

    std::uint64_t takeDifference();
    static void store(const Source& source, std::span<std::byte> row);

    std::vector<Source> sources_;
    std::string_view rest_;
    bool started_ = false;
};

}  // namespace gclab::saved
