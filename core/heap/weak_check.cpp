#include "core/heap/weak_check.h"

#include <fmt/core.h>

#include "core/heap/heap.h"

namespace gclab {

WeakCheck::WeakCheck(const ObjectGraph& before, const ObjectGraph& after, const GraphReader& reader)
    : before_{before},
      after_{after},
      reader_{reader},
      notices_(after.objects.size()),
      became_(before.objects.size()),
      cameFrom_(after.objects.size()) {}

void WeakCheck::run() {
    readNotices();
    for (const ObjectGraph::Referent& referent : after_.referents)
        if (referent.holder < after_.strongCount)
            compareReferent(*before_.referentOf(referent.holder), referent);
    while (!unvisited_.empty()) {
        const auto [was, is] = unvisited_.back();
        unvisited_.pop_back();
        compareObject(was, is);
    }
    for (const auto& [phantom, referent] : phantoms_)
        if (became_[referent] != 0)
            reject("cleared, although its referent lives on,", phantom);
}

void WeakCheck::readNotices() {
    for (auto root = after_.notified.begin(); root != after_.notified.end(); ++root) {
        const std::size_t number = ObjectGraph::numberOf(root->identity);
        const ObjectGraph::Referent* const referent = after_.referentOf(number);
        if (!referent)
            throw HeapCorrupt{"a collection notified something that is no reference"};
        ++notices_[number].count;
        if (referent->strength != Strength::Final)
            continue;
        if (++root == after_.notified.end())
            reject("gave the finalizer no object for", number);
        notices_[number].finalizable = root->identity;
    }
}

void WeakCheck::pair(std::uint64_t was, std::uint64_t is, std::size_t holder) {
    if (!before_.isWeak(was) || !after_.isWeak(is)) {
        if (was != is)
            reject("changed the target of", holder);
        return;
    }
    std::uint64_t& became = became_[ObjectGraph::numberOf(was)];
    std::uint64_t& cameFrom = cameFrom_[ObjectGraph::numberOf(is)];
    if (became == 0 && cameFrom == 0)
        unvisited_.emplace_back(ObjectGraph::numberOf(was), ObjectGraph::numberOf(is));
    else if (became != is)
        reject("changed the target of", holder);
    became = is;
    cameFrom = was;
}

void WeakCheck::compareObject(std::size_t was, std::size_t is) {
    const ObjectGraph::Object& old = before_.objects[was];
    const ObjectGraph::Object& now = after_.objects[is];
    if (old.type != now.type || old.digest != now.digest)
        reject("altered", is);
    const auto oldTargets = before_.weakTargetsOf(was);
    const auto newTargets = after_.weakTargetsOf(is);
    for (std::size_t edge = 0; edge < oldTargets.size() && edge < newTargets.size(); ++edge)
        pair(oldTargets[edge].target, newTargets[edge].target, is);
    if (const ObjectGraph::Referent* const referent = after_.referentOf(is))
        compareReferent(*before_.referentOf(was), *referent);
}

void WeakCheck::compareReferent(const ObjectGraph::Referent& was, const ObjectGraph::Referent& is) {
    const bool cleared = was.target != 0 && is.target == 0;
    const Notice& notice = notices_[is.holder];
    if (notice.count != (cleared && was.wantsNotice ? 1U : 0U))
        reject(fmt::format("gave {} notices of {}", notice.count, cleared ? "the cleared" : "the unchanged"),
               is.holder);
    if (!cleared)
        pair(was.target, is.target, is.holder);
    else if (!before_.isWeak(was.target))
        reject("cleared, although its referent is strongly reachable,", is.holder);
    else if (was.strength == Strength::Final)
        pair(was.target, notice.finalizable, is.holder);
    else if (was.strength == Strength::Phantom)
        phantoms_.emplace_back(is.holder, ObjectGraph::numberOf(was.target));
}

void WeakCheck::reject(std::string_view fault, std::size_t object) const {
    throw HeapCorrupt{fmt::format("a collection {} {}", fault, reader_.describe(after_.objects[object]))};
}

}  // namespace gclab
