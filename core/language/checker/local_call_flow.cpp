#include "core/language/checker/local_call_flow.h"

#include <cstddef>
#include <iterator>

namespace gclab::language {

LocalCallFlow::Ends LocalCallFlow::endsOf(const MethodSymbol& function) {
    const auto [known, isNew] = functions_.try_emplace(&function.definition());
    if (isNew)
        known->second = {graph_.newPoint(), graph_.newPoint()};
    return known->second;
}

LocalCallFlow::Point LocalCallFlow::startOf(const MethodSymbol& function, int depth) {
    while (std::ssize(fresh_) <= depth)
        fresh_.push_back(graph_.newPoint());
    const Ends ends = endsOf(function);
    for (const Point point : {ends.start, ends.end})
        graph_.connect(fresh_[static_cast<std::size_t>(depth)], point);
    return ends.start;
}

void LocalCallFlow::returnsAt(const MethodSymbol& function, Point end) {
    graph_.connect(end, endsOf(function).end);
}

void LocalCallFlow::mayRun(const MethodSymbol& function, Point from) {
    graph_.connect(from, endsOf(function).start);
}

LocalCallFlow::Point LocalCallFlow::afterCalling(const MethodSymbol& function, Point call) {
    mayRun(function, call);
    return function.body.isIterator ? call : graph_.both(call, endsOf(function).end);
}

void LocalCallFlow::finish() {
    Point point = FlowGraph::entry;
    for (std::size_t depth = 1; depth < fresh_.size(); ++depth) {
        point = graph_.afterAssigningAll(point, static_cast<int>(depth) - 1);
        graph_.connect(point, fresh_[depth]);
    }
}

}  // namespace gclab::language
