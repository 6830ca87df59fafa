// A libFuzzer target, which `./dev fuzz saved` builds and runs. Any file must either open, and then bear
// being charted and saved again, or be refused. Checksums stop nearly every changed zip archive at the door,
// so most inputs are what one holds: the JSON, a zero byte, and the tables.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <random>
#include <string>
#include <string_view>

#include "core/files/saved/contents.h"
#include "core/files/saved/damage.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/proof/fuzz/examine.h"
#include "tests/proof/fuzz/mutations.h"

namespace {

using gclab::saved::Contents;

std::string fileWith(std::string_view bytes) {
    static const gclab::ScratchFolder folder;
    return folder.write("fuzz.gclab", std::string{bytes});
}

Contents split(std::string_view bytes) {
    const std::size_t end = std::min(bytes.find('\0'), bytes.size());
    return {std::string{bytes.substr(0, end)}, std::string{bytes.substr(std::min(end + 1, bytes.size()))}};
}

std::optional<gclab::SavedFile> opened(std::string_view bytes) {
    try {
        return bytes.starts_with("PK") ? gclab::openSavedFile(fileWith(bytes))
                                       : gclab::saved::decode(split(bytes), bytes.size());
    } catch (const gclab::FileError&) {
    } catch (const gclab::saved::Damage&) {
    }
    return std::nullopt;
}

Contents mutated(Contents contents, std::minstd_rand& random) {
    const auto choice = random() % 4;
    if (choice == 0)
        contents.json = gclab::fuzz::transplanted(contents.json, random);
    else if (choice == 1 || contents.tables.empty())
        contents.json = gclab::fuzz::withExtremeNumber(contents.json, random);
    else  // In place, because the JSON says where each table lies.
        contents.tables[random() % contents.tables.size()] = static_cast<char>(random());
    return contents;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    std::minstd_rand random{seed};
    const std::string_view bytes{data, size};
    if (random() % 8 == 0)
        return LLVMFuzzerMutate(data, size, room);
    const auto whole = bytes.starts_with("PK") ? opened(bytes) : std::nullopt;
    const Contents contents = mutated(whole ? gclab::saved::encode(*whole) : split(bytes), random);
    return (contents.json + '\0' + contents.tables).copy(data, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::optional<gclab::SavedFile> file = opened({data, size});
    if (!file)
        return -1;  // Keeps it out of the corpus, which would else fill with broken JSON.
    for (const gclab::SavedRun& run : file->runs)
        gclab::fuzz::examine(*run.timeline);
    gclab::saved::encode(*file);
    return 0;
}
// NOLINTEND(readability-identifier-naming)
