#include "core/profile/live_heap.h"

#include <algorithm>
#include <queue>
#include <span>
#include <utility>

#include <fmt/format.h>

namespace gclab::profile {
namespace {

constexpr std::size_t longestFoldedCycle = 4;
constexpr std::size_t leastFoldedRepeats = 3;
constexpr std::size_t mostFieldsInFold = 3;
constexpr std::size_t stepsAtEachEnd = 10;
constexpr std::string_view pathArrow = " → ";

/// "List<int[]>[]" becomes "List<int[]>[3]", and "int[][]" becomes "(int[])[3]", since "int[3][]" reads as a
/// length. The name of an array of several dimensions stays as it is.
std::string withIndex(std::string array, std::uint32_t element) {
    const std::size_t arguments = array.find_last_of(">)");
    const std::size_t bracket = array.find('[', arguments == std::string::npos ? 0 : arguments);
    if (array[bracket + 1] != ']')
        return array;
    const std::string elementType = array.erase(bracket, 2);
    return elementType.ends_with(']') ? fmt::format("({})[{}]", elementType, element)
                                      : fmt::format("{}[{}]", elementType, element);
}

/// Puts a chain of references into words. Each reference goes by the object that it leads to.
class PathWriter {
public:
    using References = std::span<const ObjectIndex>;

    explicit PathWriter(const LiveHeap& heap) : heap_{heap} {}

    /// Of those that lead from objects, the nearest to the root first. A delegate's parts count as one,
    /// and that is the last: the handler was made where it subscribed, and its list by whoever came or left
    /// later.
    std::vector<ObjectIndex> referencesTo(ObjectIndex object) const {
        std::vector<ObjectIndex> references;
        for (; holderOf(object).type != 0; object = heap_.objects[object].holder)
            if (references.empty() || !isFromDelegate(object) || !isFromDelegate(references.back()))
                references.push_back(object);
        std::ranges::reverse(references);
        return references;
    }

    /// Cuts one reference, or all of a repeating stretch, off the front.
    PathStep takeStep(References& rest) const {
        const ObjectIndex holder = heap_.objects[rest.front()].holder;
        for (std::size_t length = 1; length <= std::min(longestFoldedCycle, rest.size()); ++length) {
            const auto ends = [this](ObjectIndex object) {
                return std::pair{holderOf(object).type, heap_.objects[object].type};
            };
            const auto later = rest.subspan(length);
            const std::size_t matching =
                std::ranges::mismatch(later, rest, {}, ends, ends).in1 - later.begin();
            if (const std::size_t repeats = matching / length + 1; repeats >= leastFoldedRepeats) {
                const References cycles = rest.first(repeats * length);
                rest = rest.subspan(cycles.size());
                return {fmt::format("{} ×{}", textOfCycle(cycles, length), formatCount(repeats)), holder};
            }
        }
        const ObjectIndex only = std::exchange(rest, rest.subspan(1)).front();
        const LiveObject& object = heap_.objects[only];
        const std::string& type = heap_.typeName(holderOf(only).type);
        return {textOf(only, object.element == LiveObject::none ? type : withIndex(type, object.element),
                       heap_.names[object.name]),
                holder};
    }

private:
    const LiveObject& holderOf(ObjectIndex object) const {
        return heap_.objects[heap_.objects[object].holder];
    }
    bool isFromDelegate(ObjectIndex object) const { return heap_.types[holderOf(object).type].isDelegate; }

    std::string textOf(ObjectIndex reference, const std::string& holder, const std::string& field) const {
        if (isFromDelegate(reference))
            return "delegate";
        return field.empty() ? holder : holder + '.' + field;
    }

    /// "Node.left|right", or "(Owner.items → Item[])".
    std::string textOfCycle(References cycles, std::size_t length) const {
        std::vector<std::string> parts;
        for (std::size_t part = 0; part < length; ++part) {
            std::vector<std::string_view> fields;
            for (std::size_t at = part; at < cycles.size() && fields.size() <= mostFieldsInFold; at += length)
                if (const std::string& field = heap_.names[heap_.objects[cycles[at]].name];
                    std::ranges::count(fields, field) == 0)
                    fields.emplace_back(field);
            if (fields.size() > mostFieldsInFold)
                fields.back() = "…";
            parts.push_back(textOf(cycles[part], heap_.typeName(holderOf(cycles[part]).type),
                                   fmt::to_string(fmt::join(fields, "|"))));
        }
        return length == 1 ? parts.front() : fmt::format("({})", fmt::join(parts, pathArrow));
    }

    const LiveHeap& heap_;
};

}  // namespace

std::vector<PathStep> LiveHeap::pathTo(ObjectIndex object) const {
    if (object == 0)
        return {};
    ObjectIndex root = object;
    while (objects[root].holder != 0)
        root = objects[root].holder;
    std::vector<PathStep> steps{{names[objects[root].name], root}};
    if (root == object)
        return steps;

    const PathWriter writer{*this};
    const std::vector<ObjectIndex> references = writer.referencesTo(object);
    for (PathWriter::References rest = references; !rest.empty();) {
        if (steps.size() == stepsAtEachEnd && rest.size() > stepsAtEachEnd) {
            steps.push_back({fmt::format("… {} more", formatCount(rest.size() + 1 - stepsAtEachEnd)),
                             objects[rest.front()].holder});
            rest = rest.last(stepsAtEachEnd - 1);
        }
        steps.push_back(writer.takeStep(rest));
    }
    steps.push_back({typeName(objects[object].type), object});
    return steps;
}

std::string LiveHeap::pathInWords(ObjectIndex object) const {
    std::string words;
    for (const PathStep& step : pathTo(object))
        words.append(words.empty() ? "" : pathArrow).append(step.text);
    return words;
}

std::vector<std::uint32_t> LiveHeap::biggestRetainers(std::size_t count) const {
    std::vector<bool> isChosen(retainers.size());
    const auto comesLater = [this](std::uint32_t one, std::uint32_t other) {
        return std::pair{retainers[one].retained.bytes, other} <
               std::pair{retainers[other].retained.bytes, one};
    };
    std::priority_queue candidates{comesLater, retainers.front().children};
    for (; count > 0 && !candidates.empty(); --count) {
        const std::uint32_t biggest = candidates.top();
        candidates.pop();
        isChosen[biggest] = true;
        for (const std::uint32_t child : retainers[biggest].children)
            candidates.push(child);
    }

    std::vector<std::uint32_t> rows;
    for (std::vector<std::uint32_t> pending{0}; !pending.empty();) {
        const std::uint32_t next = pending.back();
        pending.pop_back();
        if (next != 0)
            rows.push_back(next);
        const std::vector<std::uint32_t>& children = retainers[next].children;
        std::copy_if(children.rbegin(), children.rend(), std::back_inserter(pending),
                     [&](std::uint32_t child) { return isChosen[child]; });
    }
    return rows;
}

}  // namespace gclab::profile
