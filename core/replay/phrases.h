#pragma once

#include <span>
#include <string>

#include "core/replay/explanation.h"

namespace gclab {

/// One step with the state just after it, and the words for the things in them. The sentences call it `the`,
/// so that their code reads "the.object()" and "the.place()".
class Phrases {
public:
    Phrases(const Replay& replayed, StepIndex stepIndex);

    /// "Node 4", or "null".
    std::string name(ObjectId object) const;
    /// "Node 1, Node 2 and 5 more objects".
    std::string names(std::span<const ObjectId> objects) const;
    /// "`list.next`", or "Node 3's `next`" if the program has no short way to say it.
    std::string holder(const Holder& holder, ObjectId target) const;
    /// The step's own.
    std::string object() const { return name(step.object); }
    std::string via() const { return holder(step.via, step.object); }
    bool hasVia() const { return !step.via.name.empty(); }
    /// "0x120", with its area if the heap has several.
    std::string place() const;
    /// The source of the step's place, on one line and between backticks.
    std::string code() const;

    /// Null if the step's object is not in the heap.
    const ObjectState* state() const { return moment.find(step.object); }
    /// The steps from this one to the end of its pause.
    std::span<const Step> restOfPause() const;
    /// The index of the last step before this one that did `action`, or else of the first step.
    StepIndex previous(Action action) const;

    const Replay& replay;
    const StepIndex index;
    const Step& step;
    const Moment moment;

private:
    /// Of a variable that is not the running method's: " in Main".
    std::string frameOf(const std::string& variable, ObjectId target) const;
};

/// "a", "a and b", "a, b and c".
std::string listOf(std::span<const std::string> items);

/// For the steps that are the program's or the run's. Empty for any other.
std::string programSentence(const Phrases& the, Answers answers);
/// For the rest.
std::string collectorSentence(const Phrases& the);

}  // namespace gclab
