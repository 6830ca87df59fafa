#include "core/language/checker/flow_analysis.h"

#include <map>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "core/language/checker/flow_graph.h"
#include "core/language/checker/local_call_flow.h"
#include "core/language/checker/tree_builder.h"

namespace gclab::language {
namespace {

using Point = FlowGraph::Point;
using Place = FlowGraph::Place;
using Demand = FlowGraph::Demand;
using SectionEnds = decltype(Model::sectionEnds);

/// Walks a body in the order in which it runs, and draws its flow graph.
class FlowTracer {
public:
    FlowTracer(FlowGraph& graph, LocalCallFlow& calls, const MethodSymbol& method, int depth,
               const SectionEnds& sectionEnds)
        : graph_(graph), calls_(calls), method_(method), depth_(depth), sectionEnds_(sectionEnds) {}

    /// Gives the point where it returns.
    Point traceBody(const Statement& body, Point start) {
        here_ = start;
        statement(&body);
        if (method_.result->kind != TypeKind::Void && !method_.body.isIterator)
            graph_.demand({Demand::Kind::MissingReturn, std::exchange(here_, FlowGraph::unreachable),
                           std::nullopt, method_.span, &method_});
        arriveAt(&exit_);
        demandResults();
        return here_;
    }

private:
    struct Branches {
        Point whenTrue = FlowGraph::unreachable;
        Point whenFalse = FlowGraph::unreachable;
    };

    struct OpenTry {
        std::optional<Point> finallyEnd;
        std::map<const Label*, Point> waysOut;
    };

    /// Nothing if the expression is not a variable that needs proof, or a field within one.
    std::optional<Place> placeOf(const Expression* expression) {
        if (const auto* access = formOf<VariableAccess>(expression))
            return symbolOf(access->variable).needsProof ? std::optional(graph_.placeOf(access->variable))
                                                         : std::nullopt;
        const auto* access = formOf<FieldAccess>(expression);
        if (!access || !access->receiver || access->receiver->type->kind != TypeKind::Struct)
            return std::nullopt;
        const std::optional<Place> whole = placeOf(access->receiver);
        return whole ? std::optional(graph_.placeOf(*whole, access->field)) : std::nullopt;
    }

    void read(const Expression* expression) {
        if (!expression || expression->constant)
            return;
        if (const std::optional<Place> place = placeOf(expression))
            graph_.demand({Demand::Kind::Use, here_, place, expression->span});
        else
            std::visit([&](const auto& form) { operands(form); }, expression->form);
    }

    void read(const Expressions& expressions) {
        for (const Expression* each : expressions)
            read(each);
    }

    /// Evaluates what says where the target is, and gives its place, if it has one.
    std::optional<Place> locate(const Expression* target) {
        const std::optional<Place> place = placeOf(target);
        if (!place)
            read(target);
        return place;
    }

    void assign(std::optional<Place> place) {
        if (place)
            here_ = graph_.afterAssigning(here_, *place);
    }

    void pass(const Method& callee, const Expressions& arguments) {
        std::vector<std::optional<Place>> outs;
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            if (symbolOf(callee.parameters[index]).needsProof)
                outs.push_back(locate(arguments[index]));
            else
                read(arguments[index]);
        }
        if (symbolOf(&callee).isLocal())
            here_ = calls_.afterCalling(symbolOf(&callee), here_);
        for (const std::optional<Place> place : outs)
            assign(place);
    }

    static void operands(const Literal& /*form*/) {}
    static void operands(const VariableAccess& /*form*/) {}
    static void operands(const OldValue& /*form*/) {}
    static void operands(const Untyped& /*form*/) {}
    void operands(const NewTuple& form) { read(form.elements); }
    void operands(const Yield& form) { read(form.value); }
    void operands(const FieldAccess& form) { read(form.receiver); }
    void operands(const Unary& form) { read(form.operand); }
    void operands(const Convert& form) { read(form.operand); }
    void operands(const TypeTest& form) { read(form.operand); }
    void operands(const Binary& form) { read({form.left, form.right}); }
    void operands(const Update& form) { read({form.target, form.value}); }
    void operands(const NewObject& form) { pass(*form.constructor, form.arguments); }
    void operands(const ShortCircuit& form) { join(branches(form)); }
    void operands(const Conditional& form) { join(branches(form)); }
    void operands(const Sequence& form) { join(branches(form)); }
    /// A lambda may use what is assigned where it stands. What it assigns does not count outside it.
    void operands(const NewDelegate& form) {
        read(form.receiver);
        if (const MethodSymbol& function = symbolOf(form.method); function.isLambda())
            traceFunction(function, here_);
        else if (function.isLocal())
            calls_.mayRun(function, here_);
    }

    Point traceFunction(const MethodSymbol& function, Point start) {
        return FlowTracer(graph_, calls_, function, depth_ + 1, sectionEnds_)
            .traceBody(*function.checkedBody, start);
    }

    void operands(const ElementAccess& form) {
        read(form.array);
        read(form.indices);
    }
    void operands(const PropertyTarget& form) {
        read(form.receiver);
        read(form.arguments);
    }
    void operands(const NewArray& form) {
        read(form.lengths);
        read(form.elements);
    }
    void operands(const Assign& form) {
        const std::optional<Place> place = locate(form.target);
        read(form.value);
        assign(place);
    }
    void operands(const Call& form) {
        // A struct's `: this(...)` assigns all of it.
        const std::optional<Place> constructed =
            form.method->isConstructor ? placeOf(form.receiver) : std::nullopt;
        if (!constructed)
            read(form.receiver);
        pass(*form.method, form.arguments);
        assign(constructed);
    }

    void join(Branches ways) { here_ = graph_.either(ways.whenTrue, ways.whenFalse); }

    /// What is assigned may depend on the outcome, as in `a && F(out b)`.
    Branches branches(const Expression* test) {
        if (test->constant && test->type->kind == TypeKind::Bool)
            return std::get<std::int64_t>(*test->constant) != 0 ? Branches{.whenTrue = here_}
                                                                : Branches{.whenFalse = here_};
        if (const auto* form = formOf<ShortCircuit>(test))
            return branches(*form);
        if (const auto* form = formOf<Conditional>(test))
            return branches(*form);
        if (const auto* form = formOf<Sequence>(test))
            return branches(*form);
        if (const auto* form = formOf<Unary>(test); form && form->op == UnaryOperator::Not) {
            const Branches inner = branches(form->operand);
            return {inner.whenFalse, inner.whenTrue};
        }
        read(test);
        return {here_, here_};
    }

    Branches branches(const ShortCircuit& form) {
        const Branches left = branches(form.left);
        here_ = form.decidingValue ? left.whenFalse : left.whenTrue;
        const Branches right = branches(form.right);
        if (form.decidingValue)
            return {graph_.either(left.whenTrue, right.whenTrue), right.whenFalse};
        return {right.whenTrue, graph_.either(left.whenFalse, right.whenFalse)};
    }

    Branches branches(const Conditional& form) {
        const Branches test = branches(form.condition);
        here_ = test.whenTrue;
        const Branches first = branches(form.whenTrue);
        here_ = test.whenFalse;
        const Branches second = branches(form.whenFalse);
        return {graph_.either(first.whenTrue, second.whenTrue),
                graph_.either(first.whenFalse, second.whenFalse)};
    }

    Branches branches(const Sequence& form) {
        read(form.steps);
        return branches(form.result);
    }

    Point pointOf(const Label* label) {
        const auto known = labels_.find(label);
        return known != labels_.end() ? known->second : labels_[label] = graph_.newPoint();
    }

    void arriveAt(const Label* label) {
        const Point point = pointOf(label);
        graph_.connect(here_, point);
        here_ = point;
    }

    /// A jump goes through the finally blocks that it leaves. Jumps to one label share the way.
    void jump(const Label* label) {
        Point point = std::exchange(here_, FlowGraph::unreachable);
        for (auto depth = std::ssize(tries_); depth > label->tryDepth; --depth) {
            OpenTry& open = tries_[static_cast<std::size_t>(depth - 1)];
            const auto [way, isNew] = open.waysOut.try_emplace(label);
            if (isNew)
                way->second = graph_.newPoint();
            graph_.connect(point, way->second);
            if (!isNew)
                return;
            point = open.finallyEnd ? graph_.both(way->second, *open.finallyEnd) : way->second;
        }
        graph_.connect(point, pointOf(label));
    }

    void demandResults() {
        const auto demand = [&](Place place) {
            graph_.demand({Demand::Kind::Exit, here_, place, method_.span, &method_});
        };
        for (const Variable* parameter : method_.parameters) {
            if (symbolOf(parameter).needsProof)
                demand(graph_.placeOf(parameter));
        }
        if (method_.self && symbolOf(method_.self).needsProof) {
            for (const Field* field : method_.owner->fields)
                demand(graph_.placeOf(graph_.placeOf(method_.self), field));
        }
    }

    void statement(const Statement* traced) {
        if (!traced)
            return;
        std::visit([&](const auto& form) { trace(form); }, traced->form);
        if (const auto end = sectionEnds_.find(traced); end != sectionEnds_.end())
            graph_.demand({Demand::Kind::FallThrough, std::exchange(here_, FlowGraph::unreachable),
                           std::nullopt, end->second});
    }

    void trace(const Block& form) {
        for (const Method* function : form.functions) {
            const MethodSymbol& local = symbolOf(function);
            calls_.returnsAt(local, traceFunction(local, calls_.startOf(local, depth_ + 1)));
        }
        for (const Statement* each : form.statements)
            statement(each);
    }

    void trace(const Declare& form) {
        read(form.value);
        if (form.value && symbolOf(form.variable).needsProof)
            assign(graph_.placeOf(form.variable));
    }

    void trace(const Evaluate& form) { read(form.expression); }
    void trace(const PlaceLabel& form) { arriveAt(form.label); }

    void trace(const If& form) {
        const Branches test = branches(form.condition);
        here_ = test.whenTrue;
        statement(form.then);
        const Point afterThen = std::exchange(here_, test.whenFalse);
        statement(form.otherwise);
        here_ = graph_.either(afterThen, here_);
    }

    /// It needs no edge back to the start, since a second pass can only have assigned more.
    void trace(const Loop& form) {
        const auto test = [&] {
            const Branches ways = form.condition ? branches(form.condition) : Branches{.whenTrue = here_};
            graph_.connect(ways.whenFalse, pointOf(form.exit));
            here_ = ways.whenTrue;
        };
        if (form.testsFirst)
            test();
        statement(form.body);
        arriveAt(form.next);
        read(form.steps);
        if (!form.testsFirst)
            test();
        here_ = pointOf(form.exit);
    }

    void trace(const Switch& form) {
        read(form.value);
        bool isDecided = false;
        for (const Switch::Case& each : form.cases) {
            const bool isCertain = form.value->constant == Constant{each.value};
            if (isCertain || !form.value->constant)
                graph_.connect(here_, pointOf(each.label));
            isDecided = isDecided || isCertain;
        }
        if (!isDecided)
            graph_.connect(here_, pointOf(form.otherwise));
        here_ = FlowGraph::unreachable;
    }

    void trace(const Goto& form) { jump(form.label); }

    void trace(const Return& form) {
        read(form.value);
        jump(&exit_);
    }

    void trace(const Throw& form) {
        read(form.exception);
        here_ = FlowGraph::unreachable;
    }

    /// An exception may come before the body has assigned anything.
    void trace(const Try& form) {
        const Point start = here_;
        tries_.push_back({form.finally ? std::optional(graph_.newPoint()) : std::nullopt});
        statement(form.body);
        Point end = here_;
        for (const Try::Catch& clause : form.catches) {
            here_ = start;
            if (clause.filter)
                here_ = branches(clause.filter).whenTrue;
            statement(clause.body);
            end = graph_.either(end, here_);
        }
        if (const std::optional<Point> finallyEnd = tries_.back().finallyEnd) {
            here_ = start;
            statement(form.finally);
            graph_.connect(here_, *finallyEnd);
            end = graph_.both(end, *finallyEnd);
        }
        tries_.pop_back();
        here_ = end;
    }

    FlowGraph& graph_;
    LocalCallFlow& calls_;
    const MethodSymbol& method_;
    /// How many lambdas and local functions enclose the body.
    int depth_;
    const SectionEnds& sectionEnds_;
    Point here_ = FlowGraph::entry;
    std::unordered_map<const Label*, Point> labels_;
    /// Where `return` goes.
    Label exit_;
    std::vector<OpenTry> tries_;
};

}  // namespace

void checkFlow(Model& model, const MethodSymbol& method, const Statement& body) {
    Reporter& reporter = model.reporter;
    FlowGraph graph;
    LocalCallFlow calls(graph);
    FlowTracer(graph, calls, method, 0, model.sectionEnds).traceBody(body, FlowGraph::entry);
    calls.finish();
    for (const Demand& demand : graph.unmetDemands(reporter, method.span)) {
        switch (demand.kind) {
            case Demand::Kind::Use:
                reporter.error(demand.span, "'{}' may be used here before it is assigned",
                               graph.nameOf(*demand.place).empty() ? "ref" : graph.nameOf(*demand.place));
                break;
            case Demand::Kind::Exit:
                reporter.error(demand.span, "'{}' must be assigned before '{}' returns",
                               graph.nameOf(*demand.place), describe(*demand.function->member));
                break;
            case Demand::Kind::MissingReturn:
                reporter.error(demand.span, "'{}' can reach its end without returning a value",
                               describe(*demand.function->member));
                break;
            case Demand::Kind::FallThrough:
                reporter.error(demand.span, "control cannot fall out of this case; end it with 'break'");
                break;
        }
    }
}

}  // namespace gclab::language
