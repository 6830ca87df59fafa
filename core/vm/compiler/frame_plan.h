#pragma once

#include <cstdint>
#include <vector>

#include "core/heap/layout.h"

namespace gclab::vm {

/// A variable or temporary in a frame, or a part of one.
struct Value {
    std::uint32_t id = 0;
    /// Of the part.
    std::int32_t offset = 0;
    bool whole = true;

    Value part(Bytes further) const {
        return {id, offset + static_cast<std::int32_t>(further.count()), false};
    }
    bool operator==(const Value&) const = default;
};

/// Gives out the room in one function's frame. Each variable has room of its own for the whole call, which
/// costs nothing, as frames are not cleared. Temporaries are stacked above them.
class FramePlan {
public:
    /// Releases the temporaries that are pushed during its life.
    class Scope {
    public:
        explicit Scope(FramePlan& plan) : plan_{plan}, top_{plan.top_} {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { plan_.top_ = top_; }

    private:
        FramePlan& plan_;
        Bytes top_;
    };

    /// The shape must outlive the plan.
    Value addVariable(const Shape& shape);
    /// The variables so far are the parameters.
    void endParameters() { parameters_ = variables_; }
    Value push(const Shape& shape);
    /// Where the next temporary would go. It takes no room and holds nothing.
    Value top();

    std::size_t valueCount() const { return entries_.size(); }
    const Shape& shapeOf(std::uint32_t id) const { return *entries_[id].shape; }
    bool isVariable(Value value) const { return !entries_[value.id].temporary; }
    bool isParameter(Value value) const {
        return isVariable(value) && entries_[value.id].offset < parameters_;
    }

    /// Final once every variable is added.
    std::int32_t offsetOf(Value value) const;
    Bytes size() const { return variables_ + highest_; }

    /// A value takes whole registers.
    static Bytes roomFor(const Shape& shape);

private:
    struct Entry {
        const Shape* shape;
        Bytes offset;
        bool temporary;
    };

    Value add(const Shape& shape, Bytes& next, bool temporary);

    std::vector<Entry> entries_;
    Bytes parameters_;
    Bytes variables_;
    Bytes top_;
    Bytes highest_;
};

}  // namespace gclab::vm
