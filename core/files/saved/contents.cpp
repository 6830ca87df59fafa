#include "core/files/saved/contents.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/files/saved/checks.h"
#include "core/files/saved/damage.h"
#include "core/files/saved/shapes.h"

namespace gclab::saved {
namespace {

using Json = nlohmann::json;

class Encoder {
public:
    Contents encode(const SavedFile& file) && {
        Json runs = Json::array();
        for (const SavedRun& run : file.runs)
            runs.push_back(write(run));
        const Json whole{
            {"runs", std::move(runs)}, {"studies", write(file.studies)}, {"moment", write(file.moment)}};
        return {whole.dump(-1, ' ', false, Json::error_handler_t::replace), std::move(tables_)};
    }

private:
    Json write(const SavedRun& run) {
        const PauseRecord& pauses = run.timeline->pauses();
        return {{"name", run.name},
                {"scrap", run.isScrap},
                {"request", write(run.request)},
                {"record", write(recordingOf(*run.timeline))},
                {"pauses", writeTable<Pause>(pauses.count() - pauses.firstKept(), [&](std::size_t row) {
                     return pauses.at(pauses.firstKept() + row);
                 })}};
    }

    template <class T>
    Json write(const T& value) {
        if constexpr (NamedParts<T>) {
            Json object = Json::object();
            forEachPart(value, [&](std::string_view name, const auto& part) { object[name] = write(part); });
            return object;
        } else if constexpr (isA<T, std::vector> || FixedList<T>) {
            return writeList(value);
        } else if constexpr (isA<T, std::optional> || isA<T, std::shared_ptr>) {
            return value ? write(*value) : Json{};
        } else if constexpr (std::is_enum_v<T>) {
            return savedName(value);
        } else if constexpr (Quantity<T>) {
            return value.count();
        } else {
            return value;
        }
    }

    template <class List>
    Json writeList(const List& list) {
        using Item = typename List::value_type;
        if constexpr (TableRow<Item>) {
            return writeTable<Item>(list.size(), [&](std::size_t row) { return list[row]; });
        } else {
            Json array = Json::array();
            for (const Item& item : list)
                array.push_back(write(item));
            return array;
        }
    }

    template <class Row>
    Json writeTable(std::size_t count, const auto& rowAt) {
        const std::size_t offset = tables_.size();
        TableWriter writer{columnsOf<Row>(), tables_};
        for (std::size_t index = 0; index < count; ++index) {
            const Row row = rowAt(index);
            writer.write(std::as_bytes(std::span{&row, 1}));
        }
        return count == 0 ? Json{} : describeTable(columnsOf<Row>(), offset);
    }

    Json describeTable(std::span<const Column> columns, std::size_t offset) {
        Json headings = Json::array();
        for (const Column& column : columns) {
            headings.push_back({{"name", column.name}});
            if (!column.valueNames.empty())
                headings.back()["value_names"] = column.valueNames;
        }
        return {{"columns", std::move(headings)}, {"offset", offset}, {"size", tables_.size() - offset}};
    }

    std::string tables_;
};

/// Reads what it knows by name, and passes over the rest. What is missing or null keeps its default.
class Decoder {
public:
    Decoder(std::string_view tables, std::uint64_t fileSize)
        : tables_{tables}, unreadTables_{tables.size()}, memoryLeft_{baseMemory + memoryPerByte * fileSize} {}

    SavedFile decode(const Json& whole) && {
        SavedFile file;
        readPart(whole, "runs", file.runs);
        readPart(whole, "studies", file.studies);
        readPart(whole, "moment", file.moment);
        const bool hasResults = !file.runs.empty() || !file.studies.empty();
        require(hasResults || file.moment, "it holds nothing");
        require(!hasResults || !file.moment, "it holds a moment as well as runs");
        if (file.moment)
            check(*file.moment);
        for (const SavedTuning& study : file.studies)
            check(study);
        return file;
    }

private:
    static constexpr std::uint64_t baseMemory = 128 << 20;
    static constexpr std::uint64_t memoryPerByte = 100;
    /// About what a PauseRecord takes for one, at most.
    static constexpr std::uint64_t packedPauseSize = 256;

    void expect(bool holds) const {
        if (!holds)
            throw Damage{fmt::format("a value of '{}' is impossible", reading_)};
    }

    void charge(std::uint64_t memory) {
        require(memory <= memoryLeft_, "it claims to hold far more than a file of its size can");
        memoryLeft_ -= memory;
    }

    /// Null if it is missing.
    const Json& partOf(const Json& object, std::string_view name) const {
        static const Json missing;
        expect(object.is_object());
        const auto found = object.find(name);
        return found == object.end() ? missing : *found;
    }

    void readPart(const Json& object, std::string_view name, auto& part) {
        const Json& json = partOf(object, name);
        const std::string_view outer = std::exchange(reading_, name);
        if (!json.is_null())
            read(json, part);
        reading_ = outer;
    }

    void read(const Json& json, SavedRun& run) {
        charge(sizeof(Timeline) + PauseRecord::blockSize * sizeof(Pause));
        readPart(json, "name", run.name);
        readPart(json, "scrap", run.isScrap);
        readPart(json, "request", run.request);
        Recording recording;
        readPart(json, "record", recording);
        if (recording.description && recording.description->log && !recording.description->prediction)
            run.request = {};  // A real run has no program to run again.
        else
            check(run.request);
        Restorer restorer{std::move(recording)};
        if (const Json& pauses = partOf(json, "pauses"); !pauses.is_null()) {
            readTable<Pause>(pauses, [&](const Pause& pause) {
                charge(packedPauseSize);
                restorer.add(pause);
            });
        }
        run.timeline = std::move(restorer).finish();
    }

    template <class T>
    void read(const Json& json, T& value) {
        if constexpr (NamedParts<T>) {
            forEachPart(value, [&](std::string_view name, auto& part) { readPart(json, name, part); });
        } else if constexpr (FixedList<T>) {
            expect(json.is_array() && json.size() <= value.size());
            for (std::size_t index = 0; index < json.size(); ++index)
                read(json[index], value[index]);
        } else if constexpr (std::is_enum_v<T>) {
            const std::vector<std::string> names = savedNames<T>();
            const auto found = std::ranges::find(names, plain<std::string>(json));
            expect(found != names.end());
            value = static_cast<T>(found - names.begin());
        } else if constexpr (Quantity<T>) {
            const auto count = plain<std::uint64_t>(json);
            expect(count <= greatestQuantity);
            value = T(count);
        } else {
            value = plain<T>(json);
        }
    }

    template <class T>
    void read(const Json& json, std::optional<T>& value) {
        read(json, value.emplace(T{}));
    }

    template <class T>
    void read(const Json& json, std::shared_ptr<const T>& value) {
        charge(sizeof(T));
        auto fresh = std::make_shared<T>();
        read(json, *fresh);
        value = std::move(fresh);
    }

    template <class Item>
    void read(const Json& json, std::vector<Item>& list) {
        if constexpr (TableRow<Item>) {
            readTable<Item>(json, [&](const Item& row) {
                charge(sizeof row);
                list.push_back(row);
            });
        } else {
            expect(json.is_array());
            charge(json.size() * sizeof(Item));
            list.resize(json.size());
            for (std::size_t index = 0; index < list.size(); ++index)
                read(json[index], list[index]);
        }
    }

    template <class T>
    T plain(const Json& json) const {
        if constexpr (std::same_as<T, std::string>)
            expect(json.is_string());
        else if constexpr (std::same_as<T, bool>)
            expect(json.is_boolean());
        else if constexpr (std::floating_point<T>)
            expect(json.is_number());
        else if (json.is_number_unsigned())
            expect(std::in_range<T>(json.get<std::uint64_t>()));
        else
            expect(json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>()));
        return json.get<T>();
    }

    template <class Row>
    void readTable(const Json& table, const auto& take) {
        std::vector<Heading> headings;
        readPart(table, "columns", headings);
        Row row{};
        for (TableReader reader{columnsOf<Row>(), headings, bytesOf(table)}; !reader.atEnd();) {
            reader.advance(std::as_writable_bytes(std::span{&row, 1}));
            take(row);
        }
    }

    std::string_view bytesOf(const Json& table) {
        std::size_t offset = 0;
        std::size_t size = 0;
        readPart(table, "offset", offset);
        readPart(table, "size", size);
        require(offset <= tables_.size() && size <= tables_.size() - offset, "a table lies outside the file");
        require(size <= unreadTables_, "its tables overlap");
        unreadTables_ -= size;
        return tables_.substr(offset, size);
    }

    std::string_view tables_;
    std::size_t unreadTables_;
    std::uint64_t memoryLeft_;
    /// The name of the innermost part, for messages.
    std::string_view reading_ = "contents";
};

}  // namespace

Contents encode(const SavedFile& file) {
    return Encoder{}.encode(file);
}

SavedFile decode(const Contents& contents, std::uint64_t fileSize) {
    const Json whole = Json::parse(contents.json, nullptr, false);
    require(!whole.is_discarded(), "its contents are not JSON");
    return Decoder{contents.tables, fileSize}.decode(whole);
}

}  // namespace gclab::saved
