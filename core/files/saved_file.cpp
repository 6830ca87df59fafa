#include "core/files/saved_file.h"

#include <QFile>
#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "core/files/saved/contents.h"
#include "core/files/saved/damage.h"
#include "core/files/saved/zip.h"

namespace gclab {
namespace {

constexpr std::string_view versionEntry = "gclab-version";
constexpr std::string_view jsonEntry = "contents.json";
constexpr std::string_view tablesEntry = "tables.bin";

class SavedFileOpener {
public:
    explicit SavedFileOpener(const std::string& path) : path_{path}, file_{QFile::decodeName(path.c_str())} {}

    SavedFile open() {
        // Opening a pipe would wait, and a zip archive is read from its end.
        if (std::error_code ignored; std::filesystem::is_other(path_, ignored))
            fail(Fault::NotSaved, "is not a saved run: it is a pipe or a device");
        if (!file_.open(QIODevice::ReadOnly))
            throw FileError{fmt::format("Cannot read '{}': {}.", path_, file_.errorString().toStdString())};
        try {
            checkVersion();
            return saved::decode({entry(jsonEntry), entry(tablesEntry)}, size());
        } catch (const saved::Damage& damage) {
            fail(Fault::Damaged, fmt::format("is damaged: {}", damage.what()));
        }
    }

private:
    using Fault = SavedFileError::Fault;

    [[noreturn]] void fail(Fault fault, std::string_view predicate) const {
        throw SavedFileError{fault, fmt::format("'{}' {}.", path_, predicate)};
    }

    std::uint64_t size() const { return static_cast<std::uint64_t>(file_.size()); }

    std::string entry(std::string_view name) const {
        std::optional<std::string> bytes = saved::readZipEntry(path_, size(), name);
        saved::require(bytes.has_value(), fmt::format("its {} is missing or unreadable", name));
        return std::move(*bytes);
    }

    void checkVersion() {
        const std::optional<std::string> text = saved::readZipEntry(path_, size(), versionEntry);
        if (!text)
            explainMissingVersion();
        int version = 0;
        std::from_chars(text->data(), text->data() + text->size(), version);
        saved::require(version >= 1, "its format version is no number");
        if (version > savedFormatVersion)
            fail(Fault::Newer, fmt::format("was saved by a newer gclab, in format version {}. This one opens "
                                           "versions up to {}: update gclab to open it",
                                           version, savedFormatVersion));
    }

    [[noreturn]] void explainMissingVersion() {
        constexpr qint64 glance = 64;
        if (size() == 0)
            fail(Fault::NotSaved, "is not a saved run: it is empty");
        if (!saved::beginsWithZipEntry(file_.read(glance).toStdString(), versionEntry))
            fail(Fault::NotSaved, "is not a saved run. 'gclab run --save' and the window make those");
        file_.seek(std::max<qint64>(file_.size() - glance, 0));
        if (!saved::endsLikeZip(file_.read(glance).toStdString()))
            fail(Fault::Truncated, "is truncated: its end is missing, as after a copy that did not finish");
        throw saved::Damage{"its list of contents cannot be read"};
    }

    const std::string& path_;
    QFile file_;
};

}  // namespace

bool hasSavedFileName(const std::string& path) {
    return QFile::decodeName(path.c_str()).endsWith(".gclab", Qt::CaseInsensitive);
}

bool beginsLikeSavedFile(std::string_view head) {
    return saved::beginsWithZipEntry(head, versionEntry);
}

SavedFile openSavedFile(const std::string& path) {
    return SavedFileOpener{path}.open();
}

void save(const SavedFile& contents, const std::string& path) {
    AtomicFile file{path};
    save(contents, file);
}

void save(const SavedFile& contents, AtomicFile& file) {
    const std::string version = fmt::format("{}\n", savedFormatVersion);
    const saved::Contents encoded = saved::encode(contents);
    saved::writeZip(std::to_array<saved::ZipEntry>(
                        {{versionEntry, version}, {jsonEntry, encoded.json}, {tablesEntry, encoded.tables}}),
                    file);
    file.commit();
}

}  // namespace gclab
