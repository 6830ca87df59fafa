// A libFuzzer target, which `./dev fuzz` builds and runs. Any text must either compile to bytecode or be
// refused with a CompileError.

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/diagnostic.h"
#include "core/simulation/simulation.h"

namespace {

struct DeafListener : gclab::Listener {
    void on(const gclab::Event& /*event*/) override {}
};

using Pieces = std::vector<std::string_view>;

/// The longest runs of characters that `belongs` accepts.
Pieces runsIn(std::string_view text, bool (*belongs)(unsigned char)) {
    Pieces runs;
    for (const auto* at = text.begin(); (at = std::find_if(at, text.end(), belongs)) != text.end();) {
        const auto* end = std::find_if_not(at, text.end(), belongs);
        runs.emplace_back(at, end);
        at = end;
    }
    return runs;
}

bool isInWord(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_';
}

bool isInOperand(unsigned char byte) {
    return isInWord(byte) || std::string_view{".+-*&|!? "}.find(static_cast<char>(byte)) != std::string::npos;
}

bool isInLine(unsigned char byte) {
    return byte != '\n';
}

/// Puts one word, operand or line of the text in another's place. Unlike a changed byte, that often still
/// parses, and so reaches the checker.
std::string transplanted(std::string_view text, std::minstd_rand& random) {
    const std::vector kinds{isInWord, isInWord, isInOperand, isInLine};
    const Pieces pieces = runsIn(text, kinds[random() % kinds.size()]);
    if (pieces.empty())
        return std::string{text};
    const std::string_view target = pieces[random() % pieces.size()];
    return std::string{text}.replace(target.data() - text.data(), target.size(),
                                     pieces[random() % pieces.size()]);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    std::minstd_rand random{seed};
    if (random() % 4 == 0)
        return LLVMFuzzerMutate(data, size, room);
    return transplanted({data, size}, random).copy(data, room);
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
