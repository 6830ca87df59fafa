#include "core/replay/phrases.h"

#include <algorithm>
#include <cctype>
#include <ranges>

#include <fmt/format.h>

#include "core/replay/explanation.h"
#include "core/replay/reachability.h"
#include "core/settings/plural.h"

namespace gclab {
namespace {

constexpr std::size_t longestPath = 4;
constexpr std::size_t longestExpression = 32;
constexpr std::size_t longestCode = 64;
constexpr std::size_t mostNames = 4;

std::string wordsForUnnamedRoot(const std::string& name) {
    const std::string inner = name.substr(1, name.size() - 2);
    if (inner == "temporary")
        return "a temporary of the running statement";
    if (inner == "handle")
        return "a handle";
    return inner.find('.') == std::string::npos ? "the " + inner : "the runtime's `" + inner + '`';
}

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

}  // namespace

Phrases::Phrases(const Replay& replayed, StepIndex stepIndex)
    : replay{replayed}, index{stepIndex}, step{replay.steps()[index]}, moment{replay.momentAt(index)} {}

std::string Phrases::name(ObjectId object) const {
    return object == ObjectId::None ? "null" : replay.nameOf(object);
}

std::string Phrases::names(std::span<const ObjectId> objects) const {
    const std::size_t named = objects.size() <= mostNames ? objects.size() : 2;
    std::vector<std::string> items;
    for (const ObjectId object : objects.first(named))
        items.push_back(name(object));
    if (named < objects.size())
        items.push_back(counted(objects.size() - named, "more object"));
    return listOf(items);
}

std::string Phrases::holder(const Holder& holder, ObjectId target) const {
    if (holder.owner == ObjectId::None)
        return isUnnamedRoot(holder.name) ? wordsForUnnamedRoot(holder.name)
                                          : fmt::format("`{}`{}", holder.name, frameOf(holder.name, target));
    std::vector<Link> path = pathTo(moment, holder.owner);
    path.push_back({holder, target});
    const std::string expression = expressionFor(path);
    if (path.size() > 1 && path.size() <= longestPath && expression.size() <= longestExpression &&
        !isUnnamedRoot(path.front().holder.name))
        return fmt::format("`{}`{}", expression, frameOf(path.front().holder.name, path.front().target));
    return fmt::format("{}'s {}`{}`", name(holder.owner), holder.name.starts_with('[') ? "element " : "",
                       holder.name);
}

std::string Phrases::frameOf(const std::string& variable, ObjectId target) const {
    bool isRunning = true;
    for (const RootGroup& group : moment.roots | std::views::reverse) {
        if (group.kind != RootGroup::Kind::Frame)
            continue;
        if (std::ranges::any_of(group.variables, [&](const Variable& one) {
                return one.name == variable && one.value.target == target;
            }))
            return isRunning ? "" : " in `" + group.name + '`';
        // A frame of the library's has no named variables, so its caller still counts as the running one.
        isRunning = isRunning && (group.variables.empty() || isUnnamedRoot(group.variables.front().name));
    }
    return {};
}

std::span<const Step> Phrases::restOfPause() const {
    const std::span<const Step> rest = replay.steps().subspan(index);
    return {rest.begin(), std::ranges::find(rest, Action::PauseEnded, &Step::action)};
}

std::string Phrases::place() const {
    const std::string offset = formatOffset(*step.address);
    const Moment::Area* area = areaAt(moment, *step.address);
    return moment.areas.size() > 2 && area != nullptr ? fmt::format("{} ({})", offset, area->name) : offset;
}

std::string Phrases::code() const {
    const std::string& text = replay.description().files.at(step.place.file).text;
    std::string code;
    for (const char byte :
         std::string_view{text}.substr(step.place.begin, step.place.end - step.place.begin)) {
        if (code.size() >= longestCode && !continuesCharacter(byte))
            return '`' + code + "…`";
        if (std::isspace(static_cast<unsigned char>(byte)) == 0)
            code += byte == '`' ? '\'' : byte;
        else if (!code.ends_with(' '))
            code += ' ';
    }
    if (code.size() > 1 && code.ends_with(';'))
        code.pop_back();
    return '`' + code + '`';
}

StepIndex Phrases::previous(Action action) const {
    StepIndex earlier = index;
    while (earlier > 0 && replay.steps()[--earlier].action != action) {
    }
    return earlier;
}

std::string listOf(std::span<const std::string> items) {
    if (items.size() < 2)
        return items.empty() ? "" : items.front();
    return fmt::format("{} and {}", fmt::join(items.first(items.size() - 1), ", "), items.back());
}

std::string formatOffset(HeapOffset offset) {
    return fmt::format("0x{:02X}", offset.count());
}

std::string sentenceFor(const Replay& replay, StepIndex step, Answers answers) {
    const Phrases phrases{replay, step};
    std::string sentence = programSentence(phrases, answers);
    if (sentence.empty())
        sentence = collectorSentence(phrases);
    // These types are named in words, whereas `int[]` must stay as it is spelt.
    if (sentence.starts_with("closure of ") || sentence.starts_with("iterator of "))
        sentence.front() = static_cast<char>(std::toupper(sentence.front()));
    return sentence;
}

}  // namespace gclab
