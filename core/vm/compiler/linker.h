#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/vm/compiler/data_layout.h"
#include "core/vm/compiler/draft.h"
#include "core/vm/compiler/program_limits.h"
#include "core/vm/natives/native.h"
#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

/// Numbers each distinct key in the order in which it is first seen.
template <class Key>
class Numbering {
public:
    std::int32_t operator()(const Key& key) {
        const auto [entry, isNew] = numbers_.try_emplace(key, keys_.size());
        if (isNew)
            keys_.push_back(key);
        return entry->second;
    }

    const std::vector<Key>& keys() const { return keys_; }

private:
    std::map<Key, std::int32_t> numbers_;
    std::vector<Key> keys_;
};

/// A piece of code that the program can call.
struct Function {
    /// A virtual call reaches a struct's method through an adaptor, which is given the box.
    enum class Entry { Direct, FromBox };

    const language::Method* method = nullptr;
    Entry entry = Entry::Direct;

    auto operator<=>(const Function&) const = default;
};

/// Finds what the program can reach, and joins the drafts of it into an Executable. A virtual method is
/// reached when it is called and a type that has it is in the heap's table (Bacon and Sweeney's rapid type
/// analysis).
class Linker {
public:
    Linker(language::Program& program, DataLayout& data, Executable& executable);

    FunctionId functionFor(const language::Method& method) {
        return static_cast<FunctionId>(functions_({&method}));
    }
    std::int32_t selectorFor(const language::Method& method) { return selectors_(&method); }
    std::int32_t nativeFor(const language::Method& method);
    /// Unboxing lets an enum and its underlying type stand for each other.
    std::int32_t testFor(const language::Type& type, bool unboxing = false) {
        return tests_({&type, unboxing});
    }
    std::uint16_t initializerFor(const language::Type& type);

    /// The next function to compile, whose draft must then be given to `addFunction`.
    std::optional<Function> nextReached();
    void addFunction(Draft draft) { routines_.push_back(place(std::move(draft))); }
    /// For code that nothing calls. `finish` sets `start` to where it is.
    void addOutermost(Draft draft, CodeIndex& start) {
        outermost_.emplace_back(place(std::move(draft)), &start);
    }
    /// Gives its index in `Executable::filters`.
    std::size_t addFilter(Draft draft);
    /// Optimises and writes the code. With `isObserved`, something looks at the frames between collections.
    void finish(bool isObserved);

private:
    void reachBoxes();
    void reachOverrides();
    Routine place(Draft draft);
    /// Points each virtual call and type test at its row of the tables. A call that can reach just one
    /// function is made direct instead.
    void bindToTypes();
    std::optional<FunctionId> onlyOverride(std::size_t selector) const;
    void encode(bool isObserved);
    void fillTypeTests();

    language::Program& program_;
    DataLayout& data_;
    Executable& executable_;
    Numbering<Function> functions_;
    Numbering<const language::Method*> selectors_;
    Numbering<std::pair<const language::Type*, bool>> tests_;
    Numbering<const language::Type*> initializers_;
    Numbering<const Native*> natives_;
    /// Indexed by FunctionId, as far as they are compiled.
    std::vector<Routine> routines_;
    std::vector<std::pair<Routine, CodeIndex*>> outermost_;
    /// For each type, the function of each selector seen so far, if it has one.
    std::vector<std::vector<std::optional<FunctionId>>> overrides_;
    std::size_t typesWithElementBoxes_ = 1;
    std::size_t typesWithFieldBoxes_ = 1;
    std::size_t rootBudget_ = limits::liveReferences;
};

}  // namespace gclab::vm
