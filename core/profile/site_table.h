#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "core/heap/follower.h"
#include "core/profile/memory_profile.h"
#include "core/vm/runtime.h"

namespace gclab::profile {

/// The side table that knows which line made each object in the heap, and counts what becomes of them. It
/// costs the run no heap bytes and no model time.
class SiteTable final : public Follower {
public:
    /// Past `mostObjects` in the heap at once, it throws ProfileError.
    SiteTable(const vm::Runtime& runtime, std::uint64_t mostObjects);

    /// For an object that the program has just allocated.
    void add(Reference object);
    void follow(Among among, const WhereIs& whereIs) override;
    void endPause(Reach reach);

    /// With what is allocated, has survived and is promoted.
    const std::vector<Site>& sites() const { return sites_; }

    /// Calls `visit(object, site)` for all that no collection has found dead.
    template <class Visit>
    void forEach(Visit visit) const {
        for (const Entries* entries : {&young_, &promoted_, &bornOld_})
            for (const Entry entry : *entries)
                visit(entry.object(), static_cast<std::uint32_t>(entry.site));
    }

private:
    static constexpr int siteBits = 23;
    static constexpr std::size_t entriesBetweenPolls = 65'536;

    struct Entry {
        std::uint64_t word : 40;
        std::uint64_t site : siteBits;
        std::uint64_t hasSurvived : 1;

        Reference object() const { return Reference{word * objectAlignment.count()}; }
        void moveTo(Reference place) { word = place.offset() / objectAlignment.count(); }
    };
    using Entries = std::vector<Entry>;

    /// What is remembered of an instruction that has allocated, or has called what did.
    struct Cause {
        bool isUsers = false;
        /// Zero until it is needed.
        std::uint32_t line = 0;
        TypeId lastType{};
        std::uint32_t lastSite = 0;
    };

    std::uint32_t siteFor(TypeId type);
    std::uint32_t findSite(SourceLine place, std::uint32_t offset, TypeId type);
    void follow(Entries& entries, const WhereIs& whereIs);
    /// Keeps the entries for which `keep` is true. It may change them.
    template <class Keep>
    void sift(Entries& entries, Keep keep);
    void noteSurvival(Entry& entry);
    /// Says whether a young one has become old.
    bool notePromotion(Entry entry);

    const vm::Runtime& runtime_;
    const Heap& heap_;
    std::uint64_t mostObjects_;
    std::uint64_t objects_ = 0;
    /// One for each instruction.
    std::vector<Cause> causes_;
    std::map<std::pair<SourceLine, TypeId>, std::uint32_t> siteNumbers_;
    std::vector<Site> sites_;
    // A young pause need visit only `young_`. Without generations, every object is in `bornOld_`.
    Entries young_;
    Entries promoted_;
    Entries bornOld_;
    /// Whether this pause has told the living from the dead, which a step of marking does not.
    bool hasJudged_ = false;
};

}  // namespace gclab::profile
