// A libFuzzer target, which `./dev fuzz log` builds and runs. Any files must either open as a log, which can
// then be charted, saved and opened again, or be refused with a FileError. A form feed parts one file from
// the next.

#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "core/files/logs/log_json.h"
#include "core/files/logs/open_log.h"
#include "core/files/saved/contents.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/proof/fuzz/examine.h"
#include "tests/proof/fuzz/mutations.h"

namespace {

std::vector<std::string> filesFrom(std::string_view bytes) {
    constexpr std::size_t mostFiles = 4;
    static const gclab::ScratchFolder folder;
    std::vector<std::string> paths;
    for (std::size_t end = 0; end != std::string_view::npos; bytes.remove_prefix(end + 1)) {
        end = paths.size() + 1 < mostFiles ? bytes.find('\f') : std::string_view::npos;
        paths.push_back(
            folder.write("gc.log." + std::to_string(paths.size()), std::string{bytes.substr(0, end)}));
    }
    return paths;
}

void saveAndReopen(const gclab::LoggedRun& run) {
    const gclab::saved::Contents contents = gclab::saved::encode({{{.timeline = run.timeline}}});
    gclab::saved::decode(contents, contents.json.size() + contents.tables.size());
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    std::minstd_rand random{seed};
    const std::string_view text{data, size};
    const auto choice = random() % 16;
    if (choice == 0)
        return std::string{text}.insert(random() % (size + 1), "\f").copy(data, room);
    if (choice < 6)
        return gclab::fuzz::withExtremeNumber(text, random).copy(data, room);
    if (choice < 12)
        return gclab::fuzz::transplanted(text, random).copy(data, room);
    return LLVMFuzzerMutate(data, size, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    gclab::OpenedLog log;
    try {
        log = gclab::openLog(filesFrom({data, size})).value();
    } catch (const gclab::FileError&) {
        return 0;
    }
    gclab::logJson(log);
    for (const gclab::LoggedRun& run : log.runs)
        gclab::fuzz::examine(*run.timeline);
    if (size % 4 == 0)  // It takes longer than all the rest.
        saveAndReopen(log.runs.back());
    return 0;
}
// NOLINTEND(readability-identifier-naming)
