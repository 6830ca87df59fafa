#include <gtest/gtest.h>

#include "tests/core/collectors/g1/g1_run.h"

namespace gclab::g1 {
namespace {

/// Rewires a graph of small and humongous objects, with pins and weak references, and prints a digest of what
/// it can still reach. The weak references are read, but have no say in the digest.
const std::string rewiring = R"(
    var table = new Node[1500];
    var weak = new WeakReference[200];
    var pins = new System.Runtime.InteropServices.GCHandle[4];
    var revived = new object[50];
    for (int i = 0; i < 60000; i++) {
        Think();
        int choice = Random(1000), at = Random(table.Length);
        Node other = table[Random(table.Length)];
        if (choice < 600) table[at] = new Node { Value = i, Load = new int[Random(150)] };
        else if (choice < 800) { if (other != null) other.Next = table[at]; }
        else if (choice < 900) weak[at % weak.Length] = new WeakReference(other);
        else if (choice < 990) { if (weak[at % weak.Length] != null) revived[at % 50] = weak[at % weak.Length].Target; }
        else if (choice < 994) table[at % 8] = new Node { Load = new byte[3000 + Random(20000)] };
        else if (choice < 998) {
            var many = new Node[1000 + Random(3000)];
            for (int k = 0; k < 20; k++) many[Random(many.Length)] = table[Random(table.Length)];
            if (at % 16 == 0) last = many;
        } else {
            if (pins[at % 4].IsAllocated) pins[at % 4].Free();
            if (other != null) pins[at % 4] = System.Runtime.InteropServices.GCHandle.Alloc(
                other.Load, System.Runtime.InteropServices.GCHandleType.Pinned);
        }
    }
    long digest = 0;
    foreach (Node first in table) {
        Node node = first;
        for (int depth = 0; node != null && depth < 5; depth++, node = node.Next) digest = digest * 31 + node.Value;
    }
    Console.Write(digest);)";

TEST(G1RandomProgram, GivesTheSameAnswerHoweverTightTheHeap) {
    const std::string expected = G1Run{rewiring, {"heap=256m"}, false}.printed;
    std::string letters;
    std::uint64_t stranded = 0;
    for (const Assignments& settings :
         {Assignments{"heap=4m", "region-size=4k", "ihop=10", "heap-waste=0"},
          Assignments{"heap=3m", "region-size=8k", "young=256k", "max-tenuring=1"},
          Assignments{"heap=2m", "region-size=16k", "preventive=off", "reserve=0"},
          Assignments{"heap=2m", "region-size=4k", "preventive=off", "young=1m", "ihop=0",
                      "mixed-count=1"}}) {
        const G1Run run{rewiring, settings};
        EXPECT_EQ(run.printed, expected) << testing::PrintToString(settings) << run.end.message;
        letters += run.letters();
        stranded += run.sum(Figure::StrandedBytes);
    }
    EXPECT_GT(stranded, 0);
    for (const char kind : std::string_view{"NSPMRCF"})
        EXPECT_NE(letters.find(kind), std::string::npos) << kind;
}

}  // namespace
}  // namespace gclab::g1
