#include "core/vm/compiler/emitter.h"

#include "core/vm/compiler/reference_classes.h"
#include "core/vm/compiler/scalars.h"
#include "core/vm/heap_access.h"

namespace gclab::vm {
namespace {

std::int32_t operandFor(Bytes size) {
    return static_cast<std::int32_t>(size.count());
}

}  // namespace

Emitter::Emitter(Context& context, const language::Method* method)
    : Assembler{context.program, context.costs, method},
      program_{context.program},
      data_{context.data},
      linker_{context.linker},
      isWatched_{context.isWatched},
      watchesStores_{context.watchesStores} {}

const Shape& Emitter::shapeOf(const language::Variable& variable) {
    return variable.byReference ? data_.pointerShape() : data_.shapeOf(*variable.type);
}

void Emitter::move(Value to, Value from, const language::Type& type) {
    copy(to, from, scalarOf(type) ? data_.registerShape() : data_.shapeOf(type));
}

void Emitter::copy(Value to, Value from, const Shape& shape) {
    if (to != from)
        emit({{shape.size == Bytes{registerSize} ? Action::Move : Action::Copy},
              Write{to},
              Read{from},
              operandFor(shape.size)});
}

void Emitter::clear(Value value, const language::Type& type) {
    if (scalarOf(type))
        setBits(value, 0);
    else
        emit({.operation = {Action::Zero}, .a = Write{value}, .c = operandFor(data_.shapeOf(type).size)});
}

void Emitter::setBits(Value to, std::uint64_t bits) {
    Instruction halves;
    halves.setWide(bits);
    emit({{Action::Constant}, Write{to}, halves.b, halves.c});
}

void Emitter::setReference(Value to, Reference immortal) {
    withSlotFormat(data_.layout(), [&]<class Slots>(Slots) { setBits(to, Slots::encode(immortal)); });
}

void Emitter::setConstant(Value to, const language::Constant& constant, const language::Type& type) {
    if (const auto* integer = std::get_if<std::int64_t>(&constant))
        setBits(to, toRegister(*integer));
    else if (const auto* real = std::get_if<double>(&constant))
        setBits(to, type.kind == language::TypeKind::Float ? toRegister(static_cast<float>(*real))
                                                           : toRegister(*real));
    else if (const auto* text = std::get_if<std::u16string>(&constant))
        setReference(to, data_.literal(*text));
    else
        clear(to, type);
}

void Emitter::access(Operation operation, Operand value, const Place& place) {
    operation.mode = place.mode;
    if (place.needsInitialized)
        runInitializer(*place.needsInitialized);
    switch (place.mode) {
        case Mode::Frame: return emit({operation, value, Read{place.base}});
        case Mode::Static: return emit({operation, value, 0, operandFor(place.offset)});
        case Mode::Element:
            return emit({operation, value, Read{place.base}, Read{rowMajorIndex(place)},
                         static_cast<std::uint16_t>(place.arrayType)});
        default: return emit({operation, value, Read{place.base}, operandFor(place.offset)});
    }
}

Value Emitter::rowMajorIndex(const Place& element) {
    if (element.indices.size() == 1)
        return element.indices.front();
    const Value rowMajor = frame().push(data_.registerShape());
    for (std::size_t dimension = 0; dimension < element.indices.size(); ++dimension)
        emit({{Action::Index},
              Write{rowMajor},
              Read{element.base},
              Read{element.indices[dimension]},
              static_cast<std::uint16_t>(dimension)});
    return rowMajor;
}

Place Emitter::withOneIndex(Place place) {
    if (place.mode == Mode::Element)
        place.indices = {rowMajorIndex(place)};
    return place;
}

Place Emitter::throughPointer(const Place& place) {
    if (place.mode == Mode::Pointer)
        return place;
    const Value pointer = frame().push(data_.pointerShape());
    takeAddress(pointer, place);
    return {Mode::Pointer, place.type, pointer};
}

void Emitter::load(Value to, const Place& place) {
    const std::optional<Scalar> scalar = scalarOf(*place.type);
    if (place.mode == Mode::Frame && (place.base.whole || !scalar))
        return move(to, place.base, *place.type);
    if (scalar)
        return access({.action = Action::Load, .scalar = storedAs(*scalar)}, Write{to}, place);
    const Place source = throughPointer(place);
    emit({{Action::LoadStruct},
          Write{to},
          Read{source.base},
          operandFor(source.offset),
          data_.shapeIndexOf(*place.type)});
}

void Emitter::store(const Place& place, Value value) {
    const std::optional<Scalar> scalar = scalarOf(*place.type);
    if (place.mode == Mode::Frame && (place.base.whole || !scalar))
        return move(place.base, value, *place.type);
    if (place.mode != Mode::Frame)
        charge(Work::Barrier, data_.shapeOf(*place.type).referenceOffsets.size());
    const bool isWatched = watchesStores_ && place.mode != Mode::Frame;
    if (isWatched && scalar == Scalar::Ref)
        return access({.action = Action::WatchedStore, .scalar = Scalar::Ref}, Read{value}, place);
    if (scalar)
        return access({.action = Action::Store, .scalar = storedAs(*scalar)}, Read{value}, place);
    const Place target = throughPointer(place);
    emit({{isWatched ? Action::WatchedStoreStruct : Action::StoreStruct},
          Read{value},
          Read{target.base},
          operandFor(target.offset),
          data_.shapeIndexOf(*place.type)});
}

void Emitter::takeAddress(Value pointer, const Place& place) {
    access({Action::AddressOf}, Write{pointer}, place);
}

Place Emitter::fieldOf(const Place& container, const language::Field& field) {
    Place place = container.mode == Mode::Element ? throughPointer(container) : container;
    place.type = field.type;
    if (place.mode == Mode::Frame)
        place.base = place.base.part(data_.offsetOf(field));
    else
        place.offset += data_.offsetOf(field);
    return place;
}

void Emitter::extend(const Place& variable) {
    Place bytes = variable;
    bytes.base = variable.base.part(0_B);
    load(variable.base, bytes);
}

void Emitter::newObject(Value to, const language::Type& type) {
    const TypeId id = data_.idOf(type);
    charge(Work::Allocation);
    charge(Work::ByteAllocated, data_.objectSize(id).count());
    emit({{Action::NewObject},
          Write{to},
          operandFor(data_.objectSize(id)),
          0,
          static_cast<std::uint16_t>(id)});
    announce(to);
    if (data_.hasDestructor(type)) {
        const FramePlan::Scope scope{frame()};
        PendingCall call = beginCall();
        move(addArgument(call, data_.shapeOf(type)), to, type);
        finishCall(std::move(call), program_.libraryMethod(finalizersClass, "Register"), std::nullopt);
    }
}

void Emitter::newArray(Value to, const language::Type& type, const std::vector<Value>& lengths) {
    if (type.rank == 1)
        charge(Work::Allocation);
    emit({{type.rank == 1 ? Action::NewArray : Action::NewRectangle},
          Write{to},
          Read{lengths.front()},
          0,
          static_cast<std::uint16_t>(data_.idOf(type)),
          lengths});
    if (type.rank == 1)  // The runtime makes the others, and announces them itself.
        announce(to);
}

void Emitter::announce(Value object) {
    if (isWatched_)
        emit({{Action::Allocated}, Read{object}});
}

Place Emitter::elementOf(Value array, const language::Type& arrayType, std::vector<Value> indices) {
    return {.mode = Mode::Element,
            .type = arrayType.element,
            .base = array,
            .indices = std::move(indices),
            .arrayType = data_.idOf(arrayType)};
}

void Emitter::castOrJump(Value to, Value object, const language::Type& type, CodeLabel otherwise) {
    emit({{Action::Cast}, Write{to}, Read{object}, linker_.testFor(type)});
    jumpIf(to, BinaryOperator::Equal, 0, otherwise);
}

void Emitter::jumpIf(Value value, BinaryOperator comparison, std::int32_t number, CodeLabel target) {
    emit({{Action::Branch, Mode::Immediate, Scalar::I64, comparison}, Read{value}, number, target});
}

PendingCall Emitter::beginCall() {
    static const Shape linkShape{Bytes{sizeof(FrameLink)}};
    return {.link = frame().push(linkShape), .frame = frame().top()};
}

Value Emitter::addArgument(PendingCall& call, const Shape& shape) {
    return call.arguments.emplace_back(frame().push(shape));
}

void Emitter::passByReference(PendingCall& call, const Place& place) {
    takeAddress(call.arguments.back(), place);
    if (place.mode == Mode::Frame)
        call.borrowed.push_back(place.base);
}

void Emitter::finishCall(PendingCall call, const language::Method& method, std::optional<Value> result,
                         Action action, Mode mode) {
    Operand target;
    if (method.isNative) {
        action = Action::CallNative;
        target = linker_.nativeFor(method);
    } else if (action == Action::CallVirtual) {
        target = linker_.selectorFor(method);
    } else {
        target = linker_.functionFor(method);
    }
    if (!result && method.result->kind == language::TypeKind::Struct)
        result = temporary(*method.result);
    charge(Work::Call);
    emit({.operation = {action, action == Action::Call ? mode : Mode::Plain},
          .a = Write{result.value_or(call.link)},
          .b = Read{call.frame},
          .c = target,
          .arguments = std::move(call.arguments),
          .borrowed = std::move(call.borrowed)});
}

void Emitter::runInitializer(const language::Type& type) {
    const FramePlan::Scope scope{frame()};
    const PendingCall call = beginCall();
    emit({{Action::Initialize},
          Write{call.link},
          Read{call.frame},
          linker_.functionFor(*type.staticInitializer),
          linker_.initializerFor(type)});
}

void Emitter::returnValue(Value value, const language::Type& type) {
    const bool isStruct = type.kind == language::TypeKind::Struct;
    emit({{isStruct ? Action::ReturnStruct : Action::Return},
          Read{value},
          0,
          operandFor(data_.shapeOf(type).size)});
}

}  // namespace gclab::vm
