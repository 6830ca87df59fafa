#pragma once

#include <unordered_map>
#include <vector>

#include "core/language/checker/flow_graph.h"

namespace gclab::language {

/// Joins the bodies of local functions to their calls in a flow graph. At the start of a body, an outer
/// variable is assigned if it is at every call. After a call, it is assigned if it was before, or if the body
/// always assigns it.
class LocalCallFlow {
public:
    using Point = FlowGraph::Point;

    explicit LocalCallFlow(FlowGraph& graph) : graph_(graph) {}

    /// `depth` is that of the function's own variables.
    Point startOf(const MethodSymbol& function, int depth);
    void returnsAt(const MethodSymbol& function, Point end);
    /// It may run at any time from here on, as a delegate or an iterator does.
    void mayRun(const MethodSymbol& function, Point from);
    Point afterCalling(const MethodSymbol& function, Point call);
    /// Comes last, when all the variables are known.
    void finish();

private:
    struct Ends {
        Point start = 0;
        Point end = 0;
    };

    Ends endsOf(const MethodSymbol& function);

    FlowGraph& graph_;
    std::unordered_map<const MethodSymbol*, Ends> functions_;
    /// By depth: a point that is reached with all outer variables assigned, and no others. It leads to both
    /// ends of each function, so that calls say nothing of its own variables, or of what can be reached.
    std::vector<Point> fresh_;
};

}  // namespace gclab::language
