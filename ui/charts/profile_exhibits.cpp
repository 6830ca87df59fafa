#include "ui/charts/profile_exhibits.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/files/profile_records.h"
#include "ui/charts/bar_table.h"
#include "ui/charts/chart.h"
#include "ui/charts/chart_exhibit.h"
#include "ui/charts/cost_words.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

using profile::MemoryProfile;

/// What one of the charts shows of a profile.
struct ProfileView {
    QString subtitle;
    QString whyEmpty;
    std::function<BarTable(const Theme&)> bars;
    /// Gives the columns' names, even if there are no rows.
    ProfileRecord blank;
    std::size_t recordCount = 0;
    std::function<ProfileRecord(std::size_t)> record;
};

double shareOfBytes(Bytes part, Bytes whole) {
    return whole == 0_B ? 0 : static_cast<double>(part.count()) / static_cast<double>(whole.count());
}

BarTable::Amount amountOf(Bytes bytes, Bytes greatest) {
    return {bytes == 0_B ? "–" : textOf(bytes), shareOfBytes(bytes, greatest)};
}

/// The first rows of a ranking, each made by `rowOf`.
template <class Entry, class RowOf>
auto firstRowsOf(std::vector<Entry> ranking, RowOf rowOf) {
    return [ranking = std::move(ranking), rowOf](std::size_t count) {
        std::vector<BarTable::Row> rows(count);
        std::ranges::transform(std::span{ranking}.first(count), rows.begin(), rowOf);
        return rows;
    };
}

BarTable::Row rowOfSite(const MemoryProfile& profile, const profile::Site& site,
                        std::vector<BarTable::Amount> amounts) {
    const bool needsFile = site.place.line == 0 || profile.description->files.size() > 1;
    return {
        .place = needsFile ? textOf(profile.nameOf(site.place)) : "line " + QString::number(site.place.line),
        .label = textOf(profile.typeNameOf(site)),
        .code = textOf(profile.textOf(site.place)),
        .amounts = std::move(amounts)};
}

QString nothingLive(const MemoryProfile& profile) {
    const QString words = "Nothing is live " + textOf(profile.momentInWords()) + '.';
    return profile.at || profile.fullestCollection == 0
               ? words
               : words + " The heap was fullest after pause " + countText(profile.fullestCollection) + '.';
}

ProfileView sitesView(const MemoryProfile& profile) {
    const auto sites = rankedSites(profile, profile::Measure::Allocated);
    const Bytes most = sites.empty() ? 0_B : sites.front()->allocated.bytes;
    const auto rowOf = [&profile, most](const profile::Site* site) {
        return rowOfSite(profile, *site,
                         {amountOf(site->allocated.bytes, most), amountOf(site->survived.bytes, most),
                          amountOf(site->promoted.bytes, most), amountOf(site->live.bytes, most)});
    };
    return {.subtitle = textOf(profile.total.allocated.bytes) + " in " +
                        countOf(profile.total.allocated.objects, "object"),
            .whyEmpty = "The program has allocated nothing.",
            .bars =
                [sites, rowOf](const Theme& theme) {
                    return BarTable{.columns = {{"allocated", theme.accent},
                                                {"survived", theme.survivor()},
                                                {"promoted", theme.old()},
                                                {"live", theme.better}},
                                    .rowCount = sites.size(),
                                    .rows = firstRowsOf(sites, rowOf)};
                },
            .blank = recordOfSite(profile, {}),
            .recordCount = sites.size(),
            .record = [&profile, sites](std::size_t row) { return recordOfSite(profile, *sites[row]); }};
}

ProfileView liveView(const MemoryProfile& profile) {
    const auto types = rankedTypes(profile, profile::Measure::Live);
    const auto rowOf = [&profile](const profile::Population* type) {
        const Bytes all = profile.total.live.bytes;
        return BarTable::Row{.label = textOf(profile.typeNameOf(*type)),
                             .remark = textOf(profile.pathOf(*type)),
                             .amounts = {{countText(type->live.objects)},
                                         amountOf(type->live.bytes, all),
                                         amountOf(type->retained, all)}};
    };
    return {
        .subtitle = textOf(profile.total.live.bytes) + " in " + countOf(profile.total.live.objects, "object"),
        .whyEmpty = nothingLive(profile),
        .bars =
            [types, rowOf](const Theme& theme) {
                return BarTable{.columns = {{"objects"}, {"live", theme.better}, {"retained", theme.accent}},
                                .hasRemarks = true,
                                .rowCount = types.size(),
                                .rows = firstRowsOf(types, rowOf)};
            },
        .blank = recordOfType(profile, {}),
        .recordCount = types.size(),
        .record = [&profile, types](std::size_t row) { return recordOfType(profile, *types[row]); }};
}

ProfileView retainedView(const MemoryProfile& profile) {
    const profile::LiveHeap& heap = profile.heap;
    const auto rowOf = [&profile](std::uint32_t index) {
        const profile::Retainer& retainer = profile.heap.retainers[index];
        const Bytes all = profile.total.live.bytes;
        return BarTable::Row{.label = textOf(retainer.name),
                             .indent = static_cast<int>(retainer.depth) - 1,
                             .remark = textOf(profile.heap.pathInWords(retainer.example)),
                             .amounts = {{retainer.own.objects == 0 ? "–" : countText(retainer.own.objects)},
                                         amountOf(retainer.own.bytes, all),
                                         amountOf(retainer.retained.bytes, all)}};
    };
    const auto rows = [&heap, rowOf](std::size_t count) {
        return firstRowsOf(heap.biggestRetainers(count), rowOf)(count);
    };
    const auto count =
        static_cast<std::size_t>(std::ranges::count_if(heap.retainers, [](const profile::Retainer& one) {
            return one.depth > 0 && one.retained.objects > 0;
        }));
    const std::vector<std::uint32_t> filed = heap.biggestRetainers(mostRetainersInFile);
    return {.subtitle = textOf(profile.total.live.bytes) + " live",
            .whyEmpty = nothingLive(profile),
            .bars =
                [count, rows](const Theme& theme) {
                    return BarTable{
                        .columns = {{"objects"}, {"own", theme.better}, {"retained", theme.accent}},
                        .rowCount = count,
                        .rows = rows};
                },
            .blank = recordOfRetainer(profile, {}),
            .recordCount = filed.size(),
            .record =
                [&profile, filed](std::size_t row) {
                    return recordOfRetainer(profile, profile.heap.retainers[filed[row]]);
                }};
}

ProfileView growthView(const MemoryProfile& profile) {
    const auto sites = rankedSites(profile, profile::Measure::Growth);
    const auto rowOf = [&profile, most = sites.empty() ? 1 : std::abs(sites.front()->grownBytes())](
                           const profile::Site* site) {
        BarTable::Row row =
            rowOfSite(profile, *site,
                      {{textOf(profile::formatChange(site->grownObjects()))},
                       {textOf(site->live.bytes)},
                       {textOf(profile::formatGrowth(site->grownBytes())),
                        static_cast<double>(site->grownBytes()) / static_cast<double>(most)}});
        row.remark = site->example ? textOf(profile.pathOf(*site)) : "None is live any more.";
        return row;
    };
    return {
        .subtitle = textOf(profile::formatGrowth(profile.total.grownBytes()) + ' ' + profile.sinceInWords()),
        .whyEmpty = "Nothing has grown or shrunk " + textOf(profile.sinceInWords()) + '.',
        .bars =
            [sites, rowOf](const Theme& theme) {
                return BarTable{.columns = {{"objects"}, {"live"}, {"growth", theme.worse}},
                                .hasRemarks = true,
                                .rowCount = sites.size(),
                                .rows = firstRowsOf(sites, rowOf)};
            },
        .blank = recordOfSite(profile, {}),
        .recordCount = sites.size(),
        .record = [&profile, sites](std::size_t row) { return recordOfSite(profile, *sites[row]); }};
}

/// Keeps the profile that its view refers to.
struct ShownProfile {
    std::shared_ptr<const MemoryProfile> profile;
    ProfileView view;
};

Table tableOfProfile(const std::shared_ptr<const ShownProfile>& shown) {
    Table table{.rows = [shown](const Table::Sink& sink) {
        for (std::size_t index = 0; index < shown->view.recordCount; ++index) {
            Table::Row row;
            for (const ProfileField& field : shown->view.record(index))
                std::visit([&row](const auto& value) { row.emplace_back(value); }, field.value);
            sink(row);
        }
    }};
    for (const ProfileField& field : shown->view.blank)
        table.columns.emplace_back(field.name);
    return table;
}

std::vector<std::string> flagsOfMoments(const profile::Request& request) {
    std::vector<std::string> flags;
    for (const auto& [flag, number] : {std::pair{"--at", request.at}, {"--since", request.since}})
        if (number)
            flags.insert(flags.end(), {flag, std::to_string(*number)});
    return flags;
}

}  // namespace

const ProfileChart* findProfileChart(std::string_view name) {
    const auto* const chart = std::ranges::find(profileCharts, name, &ProfileChart::name);
    return chart == profileCharts.end() ? nullptr : chart;
}

Exhibit profileExhibit(const ProfileChart& chart, std::shared_ptr<const MemoryProfile> profile,
                       const profile::Request& request, SavedFile data) {
    constexpr std::array views{sitesView, liveView, retainedView, growthView};
    static_assert(views.size() == profileCharts.size());
    ProfileView view = views.at(findProfileChart(chart.name) - profileCharts.data())(*profile);
    const auto shown =
        std::make_shared<const ShownProfile>(ShownProfile{std::move(profile), std::move(view)});
    const MemoryProfile& kept = *shown->profile;
    return {
        .name = std::string{chart.name},
        .title = textOf(kept.description->title),
        .chosenSettings = settingsToShow(request.run, *kept.description),
        .footnote = capitalised(textOf(kept.momentInWords())) + ", at " + textOf(kept.time) +
                    " of model time" + costsClauseOf(request.run),
        .draw =
            [shown, title = textOf(chart.title)](Canvas& canvas, QRect area, const FigureStyle& /*style*/) {
                drawHeader(canvas, area, title, {}, shown->view.subtitle);
                if (shown->view.recordCount == 0)
                    canvas.notice(area, shown->view.whyEmpty);
                else
                    drawBarTable(canvas, area, shown->view.bars(canvas.theme()));
            },
        .table = [shown](const FigureStyle& /*style*/) { return tableOfProfile(shown); },
        .data = std::move(data),
        .flags = flagsOfMoments(request)};
}

}  // namespace gclab::ui
