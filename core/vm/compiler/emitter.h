#pragma once

#include <vector>

#include "core/vm/compiler/assembler.h"
#include "core/vm/compiler/context.h"

namespace gclab::vm {

/// Somewhere that holds a value. Nothing is checked until it is accessed, after the right side of an
/// assignment.
struct Place {
    Mode mode = Mode::Frame;
    const language::Type* type = nullptr;
    /// The frame's value itself, or the object, pointer or array.
    Value base;
    /// Past the base; for a static, its address.
    Bytes offset;
    /// For an element: one for each dimension, or one row-major index.
    std::vector<Value> indices;
    TypeId arrayType{};
    /// For a static: the type whose static constructor must have run.
    const language::Type* needsInitialized = nullptr;
};

/// A call whose arguments are being built in place, at the top of the frame.
struct PendingCall {
    /// The callee's link, which also takes a result that nobody wants.
    Value link;
    Value frame;
    std::vector<Value> arguments;
    std::vector<Value> borrowed;
};

/// Chooses the instructions that move values of any type, and that make objects and calls. It knows no
/// syntax.
class Emitter : public Assembler {
public:
    Emitter(Context& context, const language::Method* method);

    Value temporary(const language::Type& type) { return frame().push(data_.shapeOf(type)); }
    const Shape& shapeOf(const language::Variable& variable);

    void move(Value to, Value from, const language::Type& type);
    void copy(Value to, Value from, const Shape& shape);
    void clear(Value value, const language::Type& type);
    void setBits(Value to, std::uint64_t bits);
    void setReference(Value to, Reference immortal);
    void setConstant(Value to, const language::Constant& constant, const language::Type& type);

    void load(Value to, const Place& place);
    void store(const Place& place, Value value);
    void takeAddress(Value pointer, const Place& place);
    /// The same place, with its checks done.
    Place throughPointer(const Place& place);
    /// The same place. If it is an element with several indices, those are checked and made one.
    Place withOneIndex(Place place);
    Place fieldOf(const Place& container, const language::Field& field);
    /// A store through a pointer writes only a small number's own bytes; this extends it over its register
    /// again.
    void extend(const Place& variable);

    void newObject(Value to, const language::Type& type);
    void newArray(Value to, const language::Type& type, const std::vector<Value>& lengths);
    Place elementOf(Value array, const language::Type& arrayType, std::vector<Value> indices);

    /// Goes on if the object is of the type.
    void castOrJump(Value to, Value object, const language::Type& type, CodeLabel otherwise);
    void jumpIf(Value value, BinaryOperator comparison, std::int32_t number, CodeLabel target);

    PendingCall beginCall();
    Value addArgument(PendingCall& call, const Shape& shape);
    void passByReference(PendingCall& call, const Place& place);
    /// `mode` is Checked if `this` might be null.
    void finishCall(PendingCall call, const language::Method& method, std::optional<Value> result,
                    Action action = Action::Call, Mode mode = Mode::Plain);
    void runInitializer(const language::Type& type);
    void returnValue(Value value, const language::Type& type);

private:
    void access(Operation operation, Operand value, const Place& place);
    void announce(Value object);
    Value rowMajorIndex(const Place& element);

    const language::Program& program_;
    DataLayout& data_;
    Linker& linker_;
    bool isWatched_;
    bool watchesStores_;
};

}  // namespace gclab::vm
