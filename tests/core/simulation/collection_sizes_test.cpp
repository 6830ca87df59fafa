#include <array>
#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "tests/core/simulation/simulating.h"

namespace gclab {
namespace {

struct GrownCollection {
    const char* type;
    const char* adding;
    /// What Mono 6.8 allocates for it, its 100 elements and an enumerator behind an interface.
    int bytes;
};

TEST(Collections, AllocateWhatMonoDoes) {
    constexpr auto cases = std::to_array<GrownCollection>({
        {"List<int>", "Add(i)", 1280},
        {"Dictionary<int, int>", "Add(i, i)", 7536},
        {"HashSet<int>", "Add(i)", 6136},
        {"Queue<int>", "Enqueue(i)", 1288},
        {"Stack<int>", "Push(i)", 1280},
        {"LinkedList<int>", "AddLast(i)", 4896},
        {"SortedSet<int>", "Add(i)", 4296},
    });
    std::string body;
    std::string expected;
    for (const auto& [type, adding, bytes] : cases) {
        body += fmt::format(
            "Measure(() => {{ var c = new {}(); for (int i = 0; i < 100; i++) c.{}; "
            "((IEnumerable)c).GetEnumerator(); }});",
            type, adding);
        expected += fmt::format("{} ", bytes);
    }
    body +=
        "Measure(() => { var b = new System.Text.StringBuilder(); for (int i = 0; i < 100; i++) b.Append(i); "
        "b.ToString(); });";
    expected += "4440 ";
    // The first call also makes what a type shares, such as its empty array.
    const std::string measure = R"(static void Measure(Action action) {
        action();
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        Console.Write(GC.GetAllocatedBytesForCurrentThread() - before + " ");
    })";
    const std::string imports = "using System.Collections; using System.Collections.Generic; ";
    EXPECT_EQ(recordingOf(imports + programWith(body, measure)).printed, expected);
}

}  // namespace
}  // namespace gclab
