// A libFuzzer target, which `./dev fuzz` builds and runs. Any text must either compile to bytecode or be
// refused with a CompileError.

#include <cstddef>
#include <random>
#include <string>

#include "core/language/diagnostic.h"
#include "core/simulation/simulation.h"
#include "tests/proof/fuzz/mutations.h"

namespace {

struct DeafListener : gclab::Listener {
    void on(const gclab::Event& /*event*/) override {}
};

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    std::minstd_rand random{seed};
    if (random() % 4 == 0)
        return LLVMFuzzerMutate(data, size, room);
    return gclab::fuzz::transplanted({data, size}, random).copy(data, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    DeafListener listener;
    try {
        const gclab::Simulation compiled{
            {.workload = gclab::Workload::from({{"fuzz.cs", std::string{data, size}}}),
             .settings = {{"heap", "16m"}}},
            listener};
    } catch (const gclab::language::CompileError&) {
    } catch (const gclab::SettingError&) {  // From a `// @` comment.
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
