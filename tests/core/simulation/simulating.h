#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/events/timeline.h"
#include "core/simulation/simulation.h"

namespace gclab {

/// A Timeline that also keeps all of the output.
struct Recording : Timeline {
    void on(const Event& event) override {
        if (const auto* written = std::get_if<OutputWritten>(&event))
            printed += written->text;
        Timeline::on(event);
    }

    std::string printed;
};

inline RunRequest requestFor(std::string source, std::vector<Assignment> settings = {}) {
    return {.workload = Workload::from({{"test.cs", std::move(source)}}), .settings = std::move(settings)};
}

/// A program whose class has these members, and whose Main has this body.
inline std::string programWith(const std::string& body, const std::string& members = "") {
    return "using System; class P { " + members + "\nstatic void Main() { " + body + " } }";
}

inline Recording recordingOf(const RunRequest& request) {
    Recording recording;
    Simulation{request, recording}.runToEnd();
    return recording;
}

inline Recording recordingOf(std::string source, std::vector<Assignment> settings = {}) {
    return recordingOf(requestFor(std::move(source), std::move(settings)));
}

using KindCounts = std::map<std::string, std::uint64_t>;

inline KindCounts countsByKind(const RunDescription& run, const Snapshot& snapshot) {
    KindCounts counts;
    for (std::size_t node = 0; node < run.nodes.size(); ++node)
        if (snapshot.nodeCounts[node] > 0)
            counts[run.nodeKinds[run.nodes[node].kind]] += snapshot.nodeCounts[node];
    return counts;
}

}  // namespace gclab
