#include "core/replay/reachability.h"

#include <algorithm>
#include <optional>
#include <ranges>

namespace gclab {
namespace {

/// A breadth-first search from the roots. What the program can name comes first, and of that the variables
/// of the innermost frame, so that a path reads as the line that is running would write it.
class Search {
public:
    explicit Search(const Moment& moment) : moment_{moment}, reachedBy_(moment.objects.size()) {
        std::vector<Link> roots;
        for (const RootGroup& group : moment.roots | std::views::reverse)
            if (group.kind == RootGroup::Kind::Frame)
                addRoots(group, roots);
        for (const RootGroup& group : moment.roots)
            if (group.kind != RootGroup::Kind::Frame)
                addRoots(group, roots);
        for (const bool unnamed : {false, true}) {
            for (const Link& root : roots)
                if (isUnnamedRoot(root.holder.name) == unnamed)
                    follow(root);
            drain();
        }
    }

    /// Null for garbage.
    const Link* linkTo(ObjectId id) const {
        const ObjectState* object = moment_.find(id);
        const std::optional<Link>* link = object ? &reachedBy_[object - moment_.objects.data()] : nullptr;
        return link != nullptr && link->has_value() ? &**link : nullptr;
    }

    std::vector<Link> broken;

private:
    static void addRoots(const RootGroup& group, std::vector<Link>& roots) {
        for (const Variable& variable : group.variables)
            if (!variable.dead && variable.value.target != ObjectId::None)
                roots.push_back({{ObjectId::None, variable.name}, variable.value.target});
    }

    void follow(Link link) {
        const ObjectState* object = moment_.find(link.target);
        if (!object)
            return broken.push_back(std::move(link));
        if (std::optional<Link>& known = reachedBy_[object - moment_.objects.data()]; !known) {
            known = std::move(link);
            queue_.push_back(object);
        }
    }

    void drain() {
        for (; scanned_ < queue_.size(); ++scanned_) {
            const ObjectState& object = *queue_[scanned_];
            for (const ObjectPart& part : object.parts)
                if (part.role == ObjectPart::Role::Field && part.value.target != ObjectId::None)
                    follow({{object.id, part.name}, part.value.target});
        }
    }

    const Moment& moment_;
    /// Indexed like the moment's objects.
    std::vector<std::optional<Link>> reachedBy_;
    std::vector<const ObjectState*> queue_;
    std::size_t scanned_ = 0;
};

}  // namespace

std::vector<Link> pathTo(const Moment& moment, ObjectId object) {
    const Search search{moment};
    std::vector<Link> path;
    for (const Link* link = search.linkTo(object); link; link = search.linkTo(link->holder.owner))
        path.push_back(*link);
    std::ranges::reverse(path);
    return path;
}

std::string expressionFor(const std::vector<Link>& path) {
    std::string expression;
    for (const Link& link : path)
        expression += expression.empty() || link.holder.name.starts_with('[') ? link.holder.name
                                                                              : '.' + link.holder.name;
    return expression;
}

std::vector<ObjectId> reachableIn(const Moment& moment) {
    const Search search{moment};
    std::vector<ObjectId> reachable;
    for (const ObjectState& object : moment.objects)
        if (search.linkTo(object.id))
            reachable.push_back(object.id);
    return reachable;
}

std::vector<Link> brokenLinksIn(const Moment& moment) {
    return Search{moment}.broken;
}

}  // namespace gclab
