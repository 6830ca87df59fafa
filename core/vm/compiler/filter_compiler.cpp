#include "core/vm/compiler/filter_compiler.h"

namespace gclab::vm {
namespace {

class FilterCompiler {
public:
    FilterCompiler(Context& context, const language::Method& method, FramePlan& frame,
                   ExpressionCompiler& outer)
        : context_{context},
          stopsAtStatements_{context.stopsIn(method)},
          exceptionType_{context.program.libraryType("System.Exception")},
          outer_{outer},
          code_{context, &method},
          expressions_{context, code_, method},
          filter_{.choice = frame.addVariable(context.data.registerShape()),
                  .failure = frame.addVariable(context.data.shapeOf(exceptionType_))} {
        expressions_.reachInto(outer, code_.frame().addVariable(context.data.pointerShape()));
        code_.frame().endParameters();
        exception_ = code_.frame().addVariable(context.data.shapeOf(exceptionType_));
    }

    Filter compile(const language::Try& form) {
        code_.emit({{Action::Catch}, Write{exception_}});
        const HandlerIndex onFailure = code_.handler = code_.addHandler();
        code_.addCatch(onFailure, context_.linker.testFor(exceptionType_));
        for (const language::Try::Catch& clause : form.catches)
            tryClause(clause);
        end(FilterOutcome::Unwanted, Filter::noClause);

        code_.handler.reset();
        const Value failure = code_.temporary(exceptionType_);
        code_.beginHandler(onFailure, failure);
        code_.store(expressions_.outerPlaceOf(filter_.failure, exceptionType_), failure);
        end(FilterOutcome::Threw, Filter::failed);

        filter_.used = expressions_.outerValuesUsed();
        filter_.index = context_.linker.addFilter(code_.finish());
        return filter_;
    }

private:
    void tryClause(const language::Try::Catch& clause) {
        const FramePlan::Scope scope{code_.frame()};
        const CodeLabel next = code_.newLabel();
        const Value caught = code_.temporary(exceptionType_);
        code_.castOrJump(caught, exception_, *clause.exception->type, next);
        if (clause.filter) {
            code_.store(expressions_.placeOf(*clause.exception), caught);
            if (stopsAtStatements_)
                code_.stopAtNextNode(StatementStop{clause.filter->span, StatementKind::Condition});
            expressions_.branch(*clause.filter, false, next);
        }
        end(FilterOutcome::Wanted, static_cast<std::int32_t>(filter_.declared.size()));
        filter_.declared.push_back(outer_.takeNewVariables());
        code_.place(next);
    }

    void end(FilterOutcome outcome, std::int32_t choice) {
        const FramePlan::Scope scope{code_.frame()};
        const language::Type& number = context_.program.libraryType("System.Int64");
        const Value value = code_.temporary(number);
        code_.setBits(value, toRegister(choice));
        code_.store(expressions_.outerPlaceOf(filter_.choice, number), value);
        code_.emit({.operation = {Action::EndFilter},
                    .a = Read{exception_},
                    .d = static_cast<std::uint16_t>(outcome)});
    }

    Context& context_;
    const bool stopsAtStatements_;
    const language::Type& exceptionType_;
    ExpressionCompiler& outer_;
    Emitter code_;
    ExpressionCompiler expressions_;
    Filter filter_;
    Value exception_;
};

}  // namespace

Filter compileFilter(Context& context, const language::Method& method, const language::Try& form,
                     FramePlan& frame, ExpressionCompiler& expressions) {
    return FilterCompiler{context, method, frame, expressions}.compile(form);
}

}  // namespace gclab::vm
