#pragma once

#include <utility>

#include "core/events/cost_table.h"
#include "core/language/program.h"
#include "core/vm/compiler/draft.h"
#include "core/vm/watcher.h"

namespace gclab::vm {

struct StatementStop {
    language::Span span;
    StatementKind kind = StatementKind::Plain;
};

/// Writes a Draft. It cuts the code into basic blocks, and notes for each instruction which of its block's
/// nodes and how much of its cost come before it.
class Assembler {
public:
    /// Enters a piece of source: counts its node, and charges instructions to it for as long as this lives.
    class Entered {
    public:
        template <class Syntax>
        Entered(Assembler& code, const Syntax& syntax)
            : code_{code}, outer_{std::exchange(code.span_, syntax.span)} {
            code.count(syntax.node);
        }
        Entered(const Entered&) = delete;
        Entered& operator=(const Entered&) = delete;
        ~Entered() { code_.span_ = outer_; }

    private:
        Assembler& code_;
        language::Span outer_;
    };

    /// The method is null for code that no trace should show.
    Assembler(const language::Program& program, const CostTable& costs, const language::Method* method);

    Draft& draft() { return draft_; }
    FramePlan& frame() { return draft_.frame; }
    CodeIndex here() const { return static_cast<CodeIndex>(draft_.code.size()); }

    CodeLabel newLabel();
    void place(CodeLabel label);
    void emit(DraftInstruction instruction);
    void jump(CodeLabel label);

    HandlerIndex addHandler(std::optional<std::size_t> filter = {});
    void addCatch(HandlerIndex index, std::int32_t test) {
        draft_.handlers[*index].second.catches.push_back(test);
    }
    /// `needed` must stay alive for as long as an exception could come here.
    void beginHandler(HandlerIndex index, Value exception, std::vector<Value> needed = {});

    void count(std::optional<language::NodeId> node);
    void charge(Work work, std::uint64_t amount = 1);

    /// Lets the program stop here, before the statement.
    void stopBefore(StatementStop statement);
    /// The same, but at the user's next node. What the checker made up has none, and so gets no stop.
    void stopAtNextNode(std::optional<StatementStop> statement) { nextStop_ = statement; }
    language::Span span() const { return span_; }

    /// Where an exception from the next instructions goes.
    HandlerIndex handler;

    /// Works out every block's cost.
    Draft finish();

private:
    void startBlock();
    void append(DraftInstruction instruction);

    const language::Program& program_;
    const CostTable& costs_;
    const language::Method* method_;
    language::Span span_;
    std::optional<StatementStop> nextStop_;
    Draft draft_;
    /// What has been charged to each block so far.
    std::vector<ModelTime> blockCosts_;
};

}  // namespace gclab::vm
