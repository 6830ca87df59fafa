#include "core/simulation/recording/census.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace gclab {

Resident* Census::find(Reference object) {
    if (const auto found = residents_.find(object); found != residents_.end())
        return &found->second;
    const auto copied = originals_.find(object);
    return copied == originals_.end() ? nullptr : copied->second;
}

ObjectId Census::idOf(Reference object) const {
    if (const auto found = residents_.find(object); found != residents_.end())
        return found->second.id;
    const auto copied = originals_.find(object);
    return copied == originals_.end() ? ObjectId::None : copied->second->id;
}

const Resident* Census::ownerOf(Slot slot) const {
    const auto later = residents_.upper_bound(objectAt(addressOf(slot)));
    if (later == residents_.begin())
        return nullptr;
    const Resident& before = std::prev(later)->second;
    return AddressRange{addressOf(before.place), before.size}.contains(slot) ? &before : nullptr;
}

const Resident& Census::add(Resident object) {
    object.id = ObjectId{++lastId_};
    const Colour colour = std::exchange(object.colour, Colour::White);
    Resident& added = residents_.insert_or_assign(object.place, object).first->second;
    paint(added, colour);
    return added;
}

void Census::copy(Resident& object, Reference to) {
    forgetOriginal(object);
    object.original = object.place;
    object.colourBeforeCopy = object.colour;
    originals_[object.original] = &object;
    move(object, to);
}

// The entry changes its key but not its address, so that pointers to it stay good.
void Census::move(Resident& object, Reference to) {
    if (const auto overwritten = residents_.find(to); overwritten != residents_.end() && to != object.place)
        remove(overwritten->second);
    auto entry = residents_.extract(object.place);
    entry.key() = object.place = to;
    object.destination = {};
    residents_.insert(std::move(entry));
}

void Census::remove(Resident& object) {
    paint(object, Colour::White);
    forgetOriginal(object);
    gone_.push_back(object.id);
    residents_.erase(Reference{object.place});
}

void Census::forgetOriginal(Resident& object) {
    originals_.erase(std::exchange(object.original, {}));
}

bool Census::abandon(AddressRange range, const Collector& collector) {
    const std::size_t before = originals_.size() + residents_.size();
    const Reference start = objectAt(range.start);
    for (auto at = originals_.lower_bound(start); at != originals_.end() && range.contains(at->first);)
        forgetOriginal(*(at++)->second);
    for (auto at = residents_.lower_bound(start); at != residents_.end() && range.contains(at->first);) {
        Resident& object = (at++)->second;
        if (object.colour == Colour::White && !object.staysInPlace &&
            collector.notesOn(object.place).pinning == Pinning::None)
            remove(object);
    }
    return originals_.size() + residents_.size() < before;
}

std::vector<ObjectId> Census::takeGone() {
    std::ranges::sort(gone_);
    return std::exchange(gone_, {});
}

void Census::shade(Resident& object, std::string_view workList) {
    hasShadedInPause_ = inPause_;
    paint(object, workList.empty() ? Colour::Black : Colour::Grey);
    if (workList.empty())
        return;
    auto list = std::ranges::find(workLists_, workList, &Moment::List::name);
    if (list == workLists_.end())
        list = workLists_.insert(list, {std::string{workList}, {}});
    list->objects.push_back(object.id);
    lastList_ = list->name;
}

void Census::paint(Resident& object, Colour colour) {
    const bool wasCopiedGrey = object.colourBeforeCopy == Colour::Grey;
    for (Moment::List& list : workLists_ | std::views::reverse) {
        if (object.colour != Colour::Grey || (wasCopiedGrey && colour == Colour::Grey))
            break;
        const auto newestFirst = list.objects | std::views::reverse;
        if (const auto entry = std::ranges::find(newestFirst, object.id); entry != newestFirst.end()) {
            list.objects.erase(std::prev(entry.base()));
            break;
        }
    }
    coloured_ += colour == Colour::White ? 0 : 1;
    coloured_ -= object.colour == Colour::White ? 0 : 1;
    object.colour = colour;
}

void Census::whitenAll() {
    for (auto& [place, object] : residents_) {
        object.colour = Colour::White;
        if (object.colourBeforeCopy)
            object.colourBeforeCopy = Colour::White;
    }
    coloured_ = 0;
    workLists_.clear();
}

// A copied object gets back the colour that it had before, which a concurrent marking may have given it.
void Census::endPause() {
    inPause_ = hasShadedInPause_ = false;
    for (auto& [place, object] : residents_) {
        if (object.colourBeforeCopy)
            paint(object, *object.colourBeforeCopy);
        object.colourBeforeCopy.reset();
        object.original = object.destination = {};
        object.staysInPlace = false;
    }
    originals_.clear();
    std::erase_if(workLists_, [](const Moment::List& list) { return list.objects.empty(); });
}

}  // namespace gclab
