#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/events/step_record.h"
#include "core/simulation/recording/census.h"
#include "core/vm/inspector.h"

namespace gclab {

/// What a collector has told its witness of pointers and lists that only its algorithm can see.
struct Hints {
    std::vector<Workings::Pointer> pointers;
    std::vector<Moment::List> lists;
};

/// After each step, reads the real roots, the real heap and the collector's workings, and writes what has
/// changed into the record. So the record shows what memory holds, and not what a collector says it did.
/// The members that read objects are in read_objects.cpp.
class StateReader {
public:
    StateReader(vm::Machine& machine, const Census& census, StepRecord& record);

    /// For the record's last step.
    void readRoots();
    void readHeap(const Hints& hints);

    /// These three answer as of the last reading.
    Holder holderOf(Slot slot) const;
    ObjectId targetOf(Slot slot) const;
    ObjectId referentOf(const Resident& reference) const;

    HeapOffset offsetOf(Address address) const { return address - heap_.collectedArea().start; }
    /// Roughly how many values have been read so far, and how many kept. Neither depends on the host.
    std::uint64_t effort() const { return effort_; }
    std::uint64_t kept() const { return kept_; }
    /// How many values of the object would be read at every step.
    std::uint64_t weightOf(const Resident& object) const;

private:
    /// A number or a reference in an object, as it was last seen.
    struct Watched {
        Bytes offset;
        Bytes size;
        const language::Type* type = nullptr;
        /// Indexes `ObjectHistory::parts`.
        std::uint32_t part = 0;
        std::optional<std::uint64_t> bits;
    };

    struct SeenRoot {
        std::string name;
        Reference held;
        ObjectId target = ObjectId::None;
    };

    Variable read(const vm::RootCell& cell, std::unordered_map<std::uint64_t, SeenRoot>& seen) const;
    Value referenceTo(Reference held, ObjectId previous) const;
    void showAsTemporary(ObjectId object, std::vector<RootGroup>& groups) const;

    void addNewObjects();
    void add(const Resident& object);
    void addElements(const Resident& array, ObjectHistory& history, std::vector<Watched>& watched) const;
    void watch(const vm::Cell& cell, ObjectHistory& history, std::vector<Watched>& watched) const;
    std::string indexText(const Resident& array, std::uint64_t index) const;
    void read(const Resident& object);
    void readWorkings(const Hints& hints);

    std::size_t indexOf(ObjectId object) const;
    const ObjectHistory::Part* partAt(const Resident& object, Slot slot) const;
    std::optional<HeapOffset> offsetOf(Reference object) const;
    StepIndex step() const { return record_.steps.size() - 1; }
    template <class T>
    void keep(History<T>& history, T value, std::size_t weight = 1);

    const vm::Inspector inspector_;
    const Heap& heap_;
    const TypeId stringType_;
    const Census& census_;
    StepRecord& record_;
    /// By the slot's offset.
    std::unordered_map<std::uint64_t, SeenRoot> roots_;
    /// Indexed like `StepRecord::objects`.
    std::vector<std::vector<Watched>> watched_;
    std::uint64_t effort_ = 0;
    std::uint64_t kept_ = 0;
};

template <class T>
void StateReader::keep(History<T>& history, T value, std::size_t weight) {
    effort_ += weight;
    if (history.set(step(), std::move(value)))
        kept_ += weight;
}

}  // namespace gclab
