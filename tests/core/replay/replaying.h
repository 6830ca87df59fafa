#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "core/collectors/catalogue.h"
#include "core/replay/explanation.h"
#include "core/replay/reachability.h"
#include "core/simulation/scenario.h"
#include "tests/core/simulation/simulating.h"

namespace gclab {

/// A program with a class Node, whose Main has these lines. The first of them is line 2.
inline std::string nodeProgram(const std::string& lines, const std::string& members = "") {
    return "using System; class Node { public Node next; public int value; } class P { " + members +
           " static void Main(string[] args) {\n" + lines + "\n} }";
}

/// With the classroom's settings, and then these.
inline Scenario scenarioFor(std::string source, const std::string& collector,
                            const std::vector<Assignment>& settings = {}) {
    std::vector<Assignment> all = classroomSettings(collector);
    all.insert(all.end(), settings.begin(), settings.end());
    return {.request = requestFor(std::move(source), std::move(all))};
}

inline std::shared_ptr<const Replay> replayFor(const Scenario& scenario) {
    return std::make_shared<Replay>(recordOf(scenario));
}

inline std::vector<StepIndex> stepsThat(const Replay& replay, Action action) {
    std::vector<StepIndex> indices;
    for (StepIndex index = 0; index < replay.steps().size(); ++index)
        if (replay.steps()[index].action == action)
            indices.push_back(index);
    return indices;
}

inline std::vector<std::string> sentencesOf(const Replay& replay, Action action) {
    std::vector<std::string> sentences;
    for (const StepIndex index : stepsThat(replay, action))
        sentences.push_back(sentenceFor(replay, index));
    return sentences;
}

/// Keeps a few nodes alive in a table, a struct, a static and a weak reference, and goes through many more.
inline const std::string churningProgram =
    nodeProgram(R"(
    Node[] table = new Node[3];
    var weak = new WeakReference(new Node());
    Pair pair = new Pair();
    for (int i = 0; i < 45; i++) {
        Node node = Make(i);
        Node other = table[(i + 1) % 3];
        if (other != null) { other.next = node; node.next = i % 4 == 0 ? other : null; }
        Keep(ref table[i % 3], node);
        if (i % 7 == 0) pair.left = node;
        if (i % 11 == 0) kept = node;
        if (i % 3 == 0 && kept != null) kept.next = null;
        pair.left.next = null;
        if (i == 30) GC.Collect();
    }
    Console.WriteLine(weak.IsAlive);)",
                R"(struct Pair { public int count; public Node left; } static Node kept;
    static Node Make(int value) { return new Node { value = value }; }
    static void Keep(ref Node place, Node node) { place = node; })");

/// Each collector as the classroom has it, and those that have another way of working in that way too.
inline std::vector<Scenario> churningScenarios(const std::string& roots) {
    std::vector<Scenario> scenarios;
    for (const CollectorInfo& collector : collectors()) {
        scenarios.push_back(scenarioFor(churningProgram, collector.name, {{"roots", roots}}));
        if (!collector.traits.generational)
            scenarios.back().request.settings.push_back(
                {"heap", !collector.traits.freesMemory ? "2k" : "768"});
    }
    scenarios.push_back(scenarioFor(churningProgram, "mark-sweep",
                                    {{"roots", roots}, {"heap", "512"}, {"incremental", "on"}}));
    scenarios.push_back(
        scenarioFor(churningProgram, "refcount",
                    {{"roots", roots}, {"heap", "512"}, {"pace", "allocation"}, {"cycles", "on"}}));
    return scenarios;
}

inline std::string describe(const Scenario& scenario) {
    std::string text;
    for (const Assignment& setting : scenario.request.settings)
        text += setting.key + '=' + setting.value + ' ';
    return text;
}

}  // namespace gclab
