#include "core/vm/optimizer/propagation.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/vm/optimizer/frame_use.h"

namespace gclab::vm {
namespace {

constexpr std::int32_t largestSplitStruct = 4 * registerSize;
constexpr std::size_t mostFacts = 40;

/// What a register is known to hold.
struct Fact {
    enum class Kind { CopyOf, Constant, FrameAddress };

    /// The register's offset in the frame. For a pointer, that of the second of its two registers.
    std::int32_t offset = 0;
    Kind kind{};
    /// The other register, the two halves of the constant, or the bytes that are pointed at.
    std::int32_t first = 0;
    std::int32_t second = 0;

    bool operator==(const Fact&) const = default;
};

using Facts = std::vector<Fact>;

/// One pass from top to bottom. Nothing is known at the head of a loop.
class Propagation {
public:
    Propagation(const Routine& routine, const Executable& executable)
        : executable_{executable}, use_{routine, executable}, atLabel_(routine.labelCount) {
        for (const std::int32_t label : outsideLabelsOf(routine, executable))
            atLabel_[label].emplace();
        std::vector<bool> isPassed(routine.labelCount);
        for (const RoutineInstruction& instruction : routine.code) {
            if (instruction.action() == Action::Enter)
                isPassed[instruction.c.value] = true;
            else if (instruction.c.role == Role::Label && isPassed[instruction.c.value])
                atLabel_[instruction.c.value].emplace();
        }
        code.reserve(routine.code.size());
    }

    void add(RoutineInstruction instruction) {
        if (instruction.action() == Action::Enter)
            beginBlock(instruction.c.value);
        readOriginals(instruction);
        if (const std::optional<RoutineInstruction> simpler = simplerFormOf(instruction))
            return add(*simpler);
        if (isSmallStructMove(instruction))
            return addByRegisters(instruction);
        if (instruction.action() == Action::Move && instruction.a.sharesPlaceWith(instruction.b))
            return;
        useImmediate(instruction);
        learnFrom(instruction);
        if (instruction.c.role == Role::Label)
            carryTo(instruction.c.value);
        code.push_back(instruction);
    }

    std::vector<RoutineInstruction> code;

private:
    void beginBlock(std::int32_t label) {
        if (!code.empty() && fallsThrough(code.back().action()))
            carryTo(label);
        facts_ = atLabel_[label].value_or(Facts{});
    }

    void carryTo(std::int32_t label) {
        if (std::optional<Facts>& known = atLabel_[label])
            std::erase_if(*known, [&](const Fact& fact) { return std::ranges::count(facts_, fact) == 0; });
        else
            known = facts_;
    }

    const Fact* find(Fact::Kind kind, std::int32_t offset) const {
        const auto found = std::ranges::find_if(
            facts_, [&](const Fact& fact) { return fact.offset == offset && fact.kind == kind; });
        return found == facts_.end() ? nullptr : &*found;
    }

    void learnFrom(const RoutineInstruction& instruction) {
        const RegisterSet written = use_.mayWrite(instruction);
        std::erase_if(facts_, [&](const Fact& fact) {
            return written[fact.offset / registerSize] ||
                   (fact.kind == Fact::Kind::CopyOf && written[fact.first / registerSize]);
        });
        const Term to = instruction.a;
        const Term from = instruction.b;
        if (instruction.action() == Action::Move && to.isRegister() && from.isRegister()) {
            if (const Fact* address = find(Fact::Kind::FrameAddress, from.value))
                learn({to.value, address->kind, address->first, address->second});
            learn({to.value, Fact::Kind::CopyOf, from.value});
        } else if (instruction.action() == Action::Constant) {
            learn({to.value, Fact::Kind::Constant, from.value, instruction.c.value});
        } else if (from.role == Role::Lent) {
            learn({to.value + registerSize, Fact::Kind::FrameAddress, from.value, from.size});
        }
    }

    void learn(Fact fact) {
        if (facts_.size() == mostFacts)
            facts_.erase(facts_.begin());
        facts_.push_back(fact);
    }

    // A Copy must not come to overlap its own destination.
    void readOriginals(RoutineInstruction& instruction) const {
        for (Term* term : instruction.terms())
            if (term->role == Role::Read && instruction.action() != Action::Copy)
                term->value += distanceToOriginal(*term);
    }

    /// Zero unless all of the bytes are copies, and their originals lie side by side.
    std::int32_t distanceToOriginal(Term bytes) const {
        std::int32_t distance = 0;
        for (std::int32_t offset = bytes.value - bytes.value % registerSize;
             offset < bytes.value + bytes.size; offset += registerSize) {
            const Fact* copy = find(Fact::Kind::CopyOf, offset);
            if (copy == nullptr || (distance != 0 && distance != copy->first - offset))
                return 0;
            distance = copy->first - offset;
        }
        return distance;
    }

    std::optional<RoutineInstruction> simplerFormOf(const RoutineInstruction& instruction) const {
        const auto& [operation, a, b, c, d, location] = instruction;
        if (operation.action == Action::Move && a.isRegister() && b.isRegister())
            if (const Fact* constant = find(Fact::Kind::Constant, b.value))
                return instruction.becoming({Action::Constant}, a, {Role::Number, constant->first},
                                            {Role::Number, constant->second});
        if (operation.mode == Mode::Frame && b.size == registerSize && operation.action == Action::Load)
            return instruction.copying(a, b, registerSize);
        if (operation == Operation{Action::Store, Mode::Frame, Scalar::I64})
            return instruction.copying(b, a, registerSize);
        if (operation.mode == Mode::Pointer || operation.action == Action::LoadStruct ||
            operation.action == Action::StoreStruct)
            if (const Fact* address = find(Fact::Kind::FrameAddress, b.value + registerSize))
                return withoutPointer(instruction,
                                      {Role::Lent, address->first + c.value, address->second - c.value});
        return std::nullopt;
    }

    std::optional<RoutineInstruction> withoutPointer(const RoutineInstruction& instruction,
                                                     Term target) const {
        Operation operation = instruction.operation;
        if (operation.mode == Mode::Pointer) {
            operation.mode = Mode::Frame;
            return instruction.becoming(operation, instruction.a,
                                        frameOperandOf(operation, target, executable_.referenceSize));
        }
        const Shape& shape = executable_.shapes[instruction.d];
        const auto size = static_cast<std::int32_t>(shape.size.count());
        if (operation.action == Action::LoadStruct)
            return instruction.copying(instruction.a, target,
                                       target.value % registerSize == 0 ? inWholeRegisters(size) : size);
        if (shape.referenceOffsets.empty())  // Otherwise the collector may want to hear of it.
            return instruction.copying(target, instruction.a, size);
        return std::nullopt;
    }

    static bool isSmallStructMove(const RoutineInstruction& instruction) {
        const Term to = instruction.a;
        return (instruction.action() == Action::Copy || instruction.action() == Action::Zero) &&
               to.size <= largestSplitStruct &&
               (to.value | to.size | instruction.b.value) % registerSize == 0;
    }

    void addByRegisters(const RoutineInstruction& instruction) {
        for (std::int32_t offset = 0; offset < instruction.a.size; offset += registerSize) {
            const Term to{Role::Written, instruction.a.value + offset, registerSize};
            add(instruction.action() == Action::Zero
                    ? instruction.becoming({Action::Constant}, to)
                    : instruction.copying(to, {Role::Read, instruction.b.value + offset}, registerSize));
        }
    }

    void useImmediate(RoutineInstruction& instruction) const {
        Operation& operation = instruction.operation;
        const bool isBranch = operation.action == Action::Branch;
        if ((!isBranch && operation.action != Action::Binary) || operation.mode != Mode::Plain ||
            isFloating(operation.scalar))
            return;
        Term& left = isBranch ? instruction.a : instruction.b;
        Term& right = isBranch ? instruction.b : instruction.c;
        if (isCommutative(operation.op) && find(Fact::Kind::Constant, left.value) != nullptr)
            std::swap(left, right);
        const Fact* constant = find(Fact::Kind::Constant, right.value);
        if (constant != nullptr && constant->second == (constant->first < 0 ? -1 : 0) &&
            mayBeImmediate(operation.op, constant->first)) {
            operation.mode = Mode::Immediate;
            right = {Role::Number, constant->first};
        }
    }

    const Executable& executable_;
    FrameUse use_;
    Facts facts_;
    /// What holds on every way into each label, of those seen so far.
    std::vector<std::optional<Facts>> atLabel_;
};

}  // namespace

void propagate(Routine& routine, const Executable& executable) {
    Propagation propagation{routine, executable};
    for (const RoutineInstruction& instruction : routine.code)
        propagation.add(instruction);
    routine.code = std::move(propagation.code);
}

}  // namespace gclab::vm
