#include <algorithm>

#include <fmt/core.h>

#include "core/replay/explanation.h"
#include "core/replay/phrases.h"
#include "core/replay/reachability.h"
#include "core/settings/plural.h"

namespace gclab {
namespace {

/// The variables that are dead now and were not before, of those that hold an object.
std::vector<std::string> newlyDeadVariables(const Moment& before, const Moment& now) {
    std::vector<std::string> names;
    for (std::size_t depth = 0; depth < now.roots.size(); ++depth) {
        const auto wasDead = [&](const Variable& variable) {
            return depth < before.roots.size() &&
                   std::ranges::any_of(before.roots[depth].variables, [&](const Variable& old) {
                       return old.dead && old.name == variable.name &&
                              old.value.target == variable.value.target;
                   });
        };
        for (const Variable& variable : now.roots[depth].variables)
            if (variable.dead && variable.value.target != ObjectId::None && !wasDead(variable))
                names.push_back('`' + variable.name + '`');
    }
    return names;
}

std::vector<ObjectId> newlyUnreachable(const Moment& before, const Moment& now) {
    const std::vector<ObjectId> wereReachable = reachableIn(before);
    const std::vector<ObjectId> areReachable = reachableIn(now);
    std::vector<ObjectId> lost;
    for (const ObjectState& object : now.objects)
        if (!std::ranges::binary_search(areReachable, object.id) &&
            (before.find(object.id) == nullptr || std::ranges::binary_search(wereReachable, object.id)))
            lost.push_back(object.id);
    return lost;
}

bool isSomeReferent(const Moment& moment, const std::vector<ObjectId>& objects) {
    return std::ranges::any_of(moment.objects, [&](const ObjectState& holder) {
        return std::ranges::any_of(holder.parts, [&](const ObjectPart& part) {
            return part.role == ObjectPart::Role::Referent &&
                   std::ranges::binary_search(objects, part.value.target);
        });
    });
}

/// What the previous statement has done to the roots, and to what they reach. Empty if nothing.
std::string newsSinceLastStatement(const Phrases& the) {
    const Moment before = the.replay.momentAt(the.previous(Action::Statement));
    const std::vector<std::string> dead = newlyDeadVariables(before, the.moment);
    const std::vector<ObjectId> lost = newlyUnreachable(before, the.moment);
    std::string news;
    if (!dead.empty())
        news =
            fmt::format(fmt::runtime(dead.size() == 1
                                         ? "{} is no longer a root, since its value is never read again"
                                         : "{} are no longer roots, since their values are never read again"),
                        listOf(dead));
    if (lost.empty())
        return news;
    const std::string_view fate =
        isSomeReferent(the.moment, lost) ? "no longer strongly reachable" : "now garbage";
    return fmt::format("{}{}{} {} {}", news, news.empty() ? "" : ", and ", the.names(lost),
                       lost.size() == 1 ? "is" : "are", fate);
}

/// A variable changes a count with no step of its own.
std::string countsChangedByVariables(const Phrases& the) {
    constexpr std::size_t mostTold = 3;
    const Moment before = the.replay.momentAt(the.index - std::min<StepIndex>(the.index, 1));
    std::vector<std::string> changes;
    for (const ObjectState& object : the.moment.objects)
        if (const ObjectState* old = before.find(object.id);
            old != nullptr && old->count != object.count && changes.size() < mostTold)
            changes.push_back(
                fmt::format("{}'s count is now {}", the.name(object.id), object.count.value_or(0)));
    return listOf(changes);
}

std::string statementSentence(const Phrases& the, Answers answers) {
    std::string lead;
    if (answers == Answers::Given)
        for (const std::string& news : {countsChangedByVariables(the), newsSinceLastStatement(the)})
            lead += news.empty() ? "" : news + "; ";
    if (the.step.why == Why::MethodEnds) {
        const auto running = std::ranges::find(the.moment.roots.rbegin(), the.moment.roots.rend(),
                                               RootGroup::Kind::Frame, &RootGroup::kind);
        const bool holdsObjects = std::ranges::any_of(running->variables, [](const Variable& variable) {
            return !variable.dead && variable.value.target != ObjectId::None;
        });
        return fmt::format("{}`{}` is about to return{}.", lead, running->name,
                           holdsObjects ? ", and its variables will stop being roots" : "");
    }
    return fmt::format("{}{} {} is about to {} {}.", lead, lead.empty() ? "Line" : "line",
                       the.step.place.line, the.step.why == Why::Condition ? "test" : "run", the.code());
}

std::string allocationSentence(const Phrases& the) {
    return fmt::format(
        "{} is allocated at {}, and takes {}{}.", the.object(), the.place(),
        counted(the.step.size.count(), "byte"),
        the.state()->colour == Colour::Black ? "; it is born black, because a collection is under way" : "");
}

/// As the assignment spells it, if it plainly does: "`list.next.next`".
std::string storedInto(const Phrases& the) {
    const std::string code = the.code();
    const std::string target = code.substr(0, code.find(" = "));
    const std::string& name = the.step.via.name;
    const bool spellsIt = name.starts_with('[') ? target.ends_with(']') : target.ends_with('.' + name);
    return spellsIt && target.find_first_of("(+- ") == std::string::npos ? target + '`' : the.via();
}

std::string storeClause(const Phrases& the) {
    const Step& step = the.step;
    std::string holder = storedInto(the);
    if (holder.starts_with("a handle") || holder.starts_with("the "))
        holder.front() = static_cast<char>(holder.front() - 'a' + 'A');
    if (step.object == ObjectId::None)
        return fmt::format("{} no longer points to {}", holder, the.name(step.other));
    if (step.other == step.object)
        return fmt::format("{} is set to {} again", holder, the.object());
    return fmt::format("{} now points to {}{}", holder, the.object(),
                       step.other == ObjectId::None ? "" : " instead of " + the.name(step.other));
}

/// The objects whose count is zero, and that the pause is going to free.
std::vector<ObjectId> doomedByCount(const Phrases& the) {
    std::vector<ObjectId> doomed;
    for (const Step& step : the.restOfPause())
        if (step.action == Action::Freed && the.moment.find(step.object)->count == 0U)
            doomed.push_back(step.object);
    return doomed;
}

std::string purposeOfPause(const Phrases& the, Answers answers) {
    if (!the.moment.objects.empty() && the.moment.objects.front().count) {
        const std::vector<ObjectId> doomed = doomedByCount(the);
        return "The collector steps in" +
               (doomed.empty() || answers == Answers::Withheld ? "" : " to free " + the.names(doomed));
    }
    const Pause& pause = the.replay.pause(the.step.pause);
    const std::vector<Term>& kinds = the.replay.description().terms.kinds;
    if (pause.reach == Reach::Marking)
        return "The program stops for " +
               (kinds.empty() ? "a little marking" : "the " + kinds.at(pause.kind).name + " pause");
    if (kinds.empty() && the.moment.tracing && the.step.why != Why::Demanded)
        return "The program stops to finish marking, and to sweep";
    return pause.reach == Reach::Young ? "The program stops for a young collection"
                                       : "The program stops for a full collection";
}

std::string pauseBeganSentence(const Phrases& the, Answers answers) {
    const Term& cause = the.replay.description().terms.causes.at(the.replay.pause(the.step.pause).cause);
    return fmt::format("{}, because {}.", purposeOfPause(the, answers),
                       the.step.why == Why::Demanded ? "you asked for a collection" : cause.explanation);
}

std::string remarkOnUnreachable(const Moment& moment) {
    const std::vector<ObjectId> unreachable = newlyUnreachable({}, moment);
    if (unreachable.empty())
        return {};
    const std::string_view nothing = isSomeReferent(moment, unreachable) ? "no strong path" : "no root";
    return unreachable.size() == moment.objects.size()
               ? fmt::format(", though {} leads there", nothing)
               : fmt::format(", including {} that {} leads to", formatCount(unreachable.size()), nothing);
}

std::string pauseEndedSentence(const Phrases& the, Answers answers) {
    std::vector<ObjectId> freed;
    Bytes freedBytes;
    for (const ObjectState& object : the.replay.momentAt(the.previous(Action::PauseBegan)).objects) {
        if (!the.moment.find(object.id)) {
            freed.push_back(object.id);
            freedBytes += object.size;
        }
    }
    if (freed.empty() && the.moment.tracing && the.replay.pause(the.step.pause).reach == Reach::Marking) {
        const auto grey = std::ranges::count(the.moment.objects, Colour::Grey, &ObjectState::colour);
        return fmt::format("The program goes on, with {} left to scan.",
                           grey == 0 ? "no grey object" : counted(grey, "grey object"));
    }
    const std::size_t left = the.moment.objects.size();
    std::string rest =
        left == 0 ? "the heap is empty" : counted(left, "object") + (left == 1 ? " is left" : " are left");
    if (answers == Answers::Given)
        rest += remarkOnUnreachable(the.moment);
    const std::string gone =
        freed.empty() ? "nothing"
                      : fmt::format("{} ({})", the.names(freed), counted(freedBytes.count(), "byte"));
    return fmt::format("The pause ends: it freed {}, and {}.", gone, rest);
}

std::string corruptionSentence(const Phrases& the) {
    const std::vector<Link> broken = brokenLinksIn(the.moment);
    std::string sentence = "The heap is corrupt";
    if (!broken.empty())
        sentence += fmt::format(": {} was freed while {} still points to it", the.name(broken.front().target),
                                the.holder(broken.front().holder, broken.front().target));
    if (const std::optional<StepIndex> missed = the.replay.ending().missedStore)
        sentence += fmt::format(", because no write barrier saw the store on line {}",
                                the.replay.steps()[*missed].place.line);
    return sentence + '.';
}

std::string endingSentence(const Phrases& the) {
    const Replay::Ending& ending = the.replay.ending();
    std::string firstLine = ending.message.substr(0, ending.message.find('\n'));
    if (ending.isCutShort)
        return fmt::format("The record ends here, before the program does, because {}.", firstLine);
    if (ending.outcome == Outcome::HeapCorrupt && (ending.missedStore || !brokenLinksIn(the.moment).empty()))
        return corruptionSentence(the);
    if (ending.outcome == Outcome::OutOfMemory)
        return "The program dies of an OutOfMemoryException, because the collector can find no room for the "
               "next object.";
    if (constexpr std::string_view unhandled = "Unhandled "; firstLine.starts_with(unhandled))
        firstLine.replace(0, unhandled.size(), "The program dies of an unhandled ");
    if (!firstLine.empty())
        return firstLine.ends_with('.') ? firstLine : firstLine + '.';
    const std::uint32_t pauses = std::ranges::max(the.replay.steps(), {}, &Step::pause).pause;
    return fmt::format("The program has finished{}, and leaves {} in the heap.",
                       pauses == 0 ? "" : " after " + counted(pauses, "pause"),
                       the.moment.objects.empty() ? "nothing" : counted(the.moment.objects.size(), "object"));
}

}  // namespace

std::string programSentence(const Phrases& the, Answers answers) {
    switch (the.step.action) {
        case Action::Statement: return statementSentence(the, answers);
        case Action::Allocated: return allocationSentence(the);
        case Action::Stored: return storeClause(the) + '.';
        case Action::StoreMissed:
            return storeClause(the) + ", but the write barrier is off, so the collector is not told.";
        case Action::PauseBegan: return pauseBeganSentence(the, answers);
        case Action::PauseEnded: return pauseEndedSentence(the, answers);
        case Action::Ended: return endingSentence(the);
        default: return {};
    }
}

}  // namespace gclab
