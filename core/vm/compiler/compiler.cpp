#include "core/vm/compiler/compiler.h"

#include "core/language/unicode.h"
#include "core/vm/compiler/method_compiler.h"
#include "core/vm/compiler/reference_classes.h"

namespace gclab::vm {
namespace {

constexpr std::string_view runtimeClass = "GcLab.Internal.Vm";

// Exit(Main(arguments))
Draft draftStart(Context& context, const std::vector<std::string>& arguments) {
    const language::Method& main = context.program.main();
    const Shape& number = context.data.registerShape();
    Emitter code{context, nullptr};
    PendingCall exit = code.beginCall();
    const Value status = code.addArgument(exit, number);
    code.setBits(status, 0);

    PendingCall call = code.beginCall();
    for (const language::Variable* parameter : main.parameters) {
        const language::Type& type = *parameter->type;
        const Value array = code.addArgument(call, code.shapeOf(*parameter));
        if (arguments.empty()) {  // So that the heap starts out empty.
            code.setReference(array, context.data.emptyArray(type));
            continue;
        }
        const Value index = code.frame().push(number);
        const Value argument = code.temporary(*type.element);
        code.setBits(index, arguments.size());
        code.newArray(array, type, {index});
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            code.setBits(index, i);
            code.setConstant(argument, language::toUtf16(arguments[i]), *type.element);
            code.store(code.elementOf(array, type, {index}), argument);
        }
    }
    code.finishCall(std::move(call), main,
                    main.result->kind == language::TypeKind::Void ? std::nullopt : std::optional{status});
    code.finishCall(std::move(exit), context.program.libraryMethod(runtimeClass, "Exit"), std::nullopt);
    return code.finish();
}

// catch (Exception e) { ReportUnhandled(e); }
Draft draftLastHandler(Context& context) {
    const language::Method& report = context.program.libraryMethod(runtimeClass, "ReportUnhandled");
    Emitter code{context, nullptr};
    PendingCall call = code.beginCall();
    code.emit({{Action::Catch}, Write{code.addArgument(call, code.shapeOf(*report.parameters.front()))}});
    code.finishCall(std::move(call), report, std::nullopt);
    return code.finish();
}

// Takes a box, and calls the struct's own method with a pointer into it.
Draft draftBoxAdaptor(Context& context, const language::Method& method) {
    Emitter code{context, nullptr};
    const Value box = code.frame().addVariable(context.data.shapeOf(*method.owner->base));
    const Value result = code.temporary(*method.result);
    PendingCall call = code.beginCall();
    code.addArgument(call, context.data.pointerShape());
    code.passByReference(call,
                         {Mode::Field, method.owner, box, context.data.boxedValueOffset(*method.owner)});
    for (const language::Variable* parameter : method.parameters) {
        const Shape& shape = code.shapeOf(*parameter);
        code.copy(code.addArgument(call, shape), code.frame().addVariable(shape),
                  {FramePlan::roomFor(shape)});
    }
    code.frame().endParameters();
    code.finishCall(std::move(call), method, result);
    code.returnValue(result, *method.result);
    return code.finish();
}

// The outermost frame of a method that never returns.
Draft draftFinalizersCall(Context& context, std::string_view method) {
    Emitter code{context, nullptr};
    code.finishCall(code.beginCall(), context.program.libraryMethod(finalizersClass, method), std::nullopt);
    return code.finish();
}

void compileReached(Context& context) {
    while (const std::optional<Function> function = context.linker.nextReached())
        context.linker.addFunction(function->entry == Function::Entry::FromBox
                                       ? draftBoxAdaptor(context, *function->method)
                                       : MethodCompiler{context, *function->method}.compile());
}

void compileFinalizerThread(Context& context, Executable& executable) {
    FinalizerThread& thread = executable.finalizerThread.emplace();
    context.linker.addOutermost(draftFinalizersCall(context, "Serve"), thread.start);
    context.linker.addOutermost(draftFinalizersCall(context, "Shutdown"), thread.shutdown);
    compileReached(context);
    const Bytes stackSize = limits::finalizerStackSize + executable.largestFrame;
    thread.stack = {context.data.reserve(stackSize), stackSize};
}

}  // namespace

Executable compile(language::Program& program, const std::vector<std::string>& arguments, RootPolicy roots,
                   const Watcher* watcher, Heap& heap, const CostTable& costs) {
    Executable executable;
    DataLayout data{program, heap, executable};
    Linker linker{program, data, executable};
    const bool isStepped = watcher != nullptr && watcher->followsSteps();
    Context context{.program = program,
                    .data = data,
                    .linker = linker,
                    .costs = costs,
                    .roots = roots,
                    .isWatched = watcher != nullptr,
                    .watchesStores = isStepped,
                    .stopsAtStatements = isStepped || heap.collector().worksAtStatements};

    linker.addOutermost(draftStart(context, arguments), executable.start);
    linker.addOutermost(draftLastHandler(context), executable.reportUnhandled);
    for (std::size_t fault = 0; fault < faultTexts.values.size(); ++fault)
        executable.faults.values.at(fault) = data.immortalException(faultTexts.values.at(fault));
    compileReached(context);
    if (data.needsFinalizerThread())
        compileFinalizerThread(context, executable);
    linker.finish(context.isWatched || context.stopsAtStatements);
    data.finish();
    return executable;
}

}  // namespace gclab::vm
