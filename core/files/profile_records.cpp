#include "core/files/profile_records.h"

#include <chrono>

#include <nlohmann/json.hpp>

#include "core/files/json_parts.h"

namespace gclab {
namespace {

using ProfileJson = nlohmann::ordered_json;

void addTally(ProfileRecord& record, const char* objects, const char* bytes, Allocated tally) {
    record.push_back({objects, static_cast<std::int64_t>(tally.objects)});
    record.push_back({bytes, static_cast<std::int64_t>(tally.bytes.count())});
}

ProfileRecord withFates(ProfileRecord record, const profile::Fates& fates) {
    addTally(record, "allocated_objects", "allocated_bytes", fates.allocated);
    addTally(record, "survived_objects", "survived_bytes", fates.survived);
    addTally(record, "promoted_objects", "promoted_bytes", fates.promoted);
    addTally(record, "live_objects", "live_bytes", fates.live);
    record.push_back({"growth_objects", fates.grownObjects()});
    record.push_back({"growth_bytes", fates.grownBytes()});
    return record;
}

ProfileRecord recordOfPlace(const profile::MemoryProfile& profile, profile::SourceLine place) {
    return {{"file", place.line == 0 ? "" : profile.description->files[place.file].name},
            {"line", std::int64_t{place.line}},
            {"source", profile.textOf(place)}};
}

ProfileJson jsonOfRecord(const ProfileRecord& record) {
    ProfileJson json = ProfileJson::object();
    for (const ProfileField& field : record)
        std::visit([&](const auto& value) { json[field.name] = value; }, field.value);
    return json;
}

}  // namespace

ProfileRecord recordOfSite(const profile::MemoryProfile& profile, const profile::Site& site) {
    ProfileRecord record = recordOfPlace(profile, site.place);
    const ProfileRecord figures = recordOfType(profile, site);
    record.insert(record.end(), figures.begin(), figures.end());
    return record;
}

ProfileRecord recordOfType(const profile::MemoryProfile& profile, const profile::Population& type) {
    ProfileRecord record = withFates({{"type", profile.typeNameOf(type)}}, type);
    record.push_back({"retained_bytes", bytesOf(type, profile::Measure::Retained)});
    record.push_back({"path", profile.pathOf(type)});
    return record;
}

ProfileRecord recordOfRetainer(const profile::MemoryProfile& profile, const profile::Retainer& retainer) {
    ProfileRecord record{{"depth", std::int64_t{retainer.depth}}, {"name", retainer.name}};
    addTally(record, "retained_objects", "retained_bytes", retainer.retained);
    addTally(record, "own_objects", "own_bytes", retainer.own);
    record.push_back({"path", profile.heap.pathInWords(retainer.example)});
    return record;
}

std::string profileJson(const profile::MemoryProfile& profile) {
    ProfileJson json{{"collector", profile.description->collector},
                     {"at", profile.at ? ProfileJson(*profile.at) : ProfileJson{}},
                     {"since", profile.since},
                     {"outcome", profile.at ? ProfileJson{} : ProfileJson(nameOf(profile.outcome))},
                     {"elapsed_ms", std::chrono::duration<double, std::milli>{profile.time}.count()},
                     {"collections", profile.collections},
                     {"total", jsonOfRecord(withFates({}, profile.total))}};
    for (const char* list : {"lines", "sites", "types", "retainers"})
        json[list] = ProfileJson::array();
    for (const profile::Line& line : profile.lines) {
        ProfileRecord record = recordOfPlace(profile, line.place);
        record.push_back({"runs", static_cast<std::int64_t>(line.runs)});
        json["lines"].push_back(jsonOfRecord(withFates(record, line)));
    }
    for (const profile::Site* site : rankedSites(profile, profile::Measure::Allocated))
        json["sites"].push_back(jsonOfRecord(recordOfSite(profile, *site)));
    for (const profile::Population* type : rankedTypes(profile, profile::Measure::Allocated))
        json["types"].push_back(jsonOfRecord(recordOfType(profile, *type)));
    for (const std::uint32_t retainer : profile.heap.biggestRetainers(mostRetainersInFile))
        json["retainers"].push_back(
            jsonOfRecord(recordOfRetainer(profile, profile.heap.retainers[retainer])));
    return textOfJson(json);
}

}  // namespace gclab
