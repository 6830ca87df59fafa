#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/events/moment.h"
#include "core/heap/collector.h"

namespace gclab {

/// An object in the heap, dead or alive.
struct Resident {
    ObjectId id = ObjectId::None;
    TypeId type{};
    /// Of an array or a string.
    std::uint32_t length = 0;
    Bytes size;
    /// Where it was allocated.
    std::uint32_t line = 0;

    Reference place;
    /// Null unless it has been copied, or is going to slide.
    Reference original;
    Reference destination;
    Colour colour = Colour::White;
    /// Set for the rest of the pause that copied it.
    std::optional<Colour> colourBeforeCopy;
    /// This pause has pinned it, or has found no room for it.
    bool staysInPlace = false;
};

/// The side table that gives each object its number, and follows it through moves and colours to its death.
/// It costs the run no heap bytes and no model time.
class Census {
public:
    /// By place.
    const std::map<Reference, Resident>& residents() const { return residents_; }
    /// By its place, or by that of its original. Null if there is none.
    Resident* find(Reference object);
    ObjectId idOf(Reference object) const;
    const Resident* ownerOf(Slot slot) const;

    /// Gives it the next id.
    const Resident& add(Resident object);
    void copy(Resident& object, Reference to);
    void move(Resident& object, Reference to);
    void remove(Resident& object);
    /// See `Witness::abandoned`. Says whether there was anything to drop.
    bool abandon(AddressRange range, const Collector& collector);
    /// The objects that have gone since the last call, by id.
    std::vector<ObjectId> takeGone();

    /// Makes it grey and puts it on the work list or, if `workList` is empty, makes it black.
    void shade(Resident& object, std::string_view workList);
    /// A grey object also leaves its work list.
    void paint(Resident& object, Colour colour);
    void whitenAll();
    void endPause();
    const std::vector<Moment::List>& workLists() const { return workLists_; }
    /// The name of the work list that was last used.
    const std::string& markingList() const { return lastList_; }
    /// Whether any object is grey or black, or this pause has shaded one.
    bool isTracing() const { return coloured_ > 0 || hasShadedInPause_; }
    void beginPause() { inPause_ = true; }
    bool inPause() const { return inPause_; }

private:
    void forgetOriginal(Resident& object);

    std::map<Reference, Resident> residents_;
    std::map<Reference, Resident*> originals_;
    std::vector<ObjectId> gone_;
    std::vector<Moment::List> workLists_;
    std::string lastList_;
    std::uint32_t lastId_ = 0;
    std::size_t coloured_ = 0;
    bool inPause_ = false;
    bool hasShadedInPause_ = false;
};

}  // namespace gclab
