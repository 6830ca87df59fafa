#include "ui/code/verdict.h"

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Less than a fifth of what is alive, or than a few objects, is the ordinary rise and fall of a steady
/// program.
bool hasGrownMuch(const profile::MemoryProfile& alive) {
    constexpr std::int64_t leastGrowth = 4096;
    const std::int64_t growth = alive.total.grownBytes();
    return alive.since > 0 && growth >= leastGrowth &&
           growth * 5 >= static_cast<std::int64_t>(alive.total.live.bytes.count());
}

QString wordsForLittleGrowth(const profile::MemoryProfile& alive) {
    const QString since = textOf(alive.sinceInWords());
    if (alive.total.grownBytes() <= 0)
        return "Live data has not grown " + since;
    return "Live data grew by only " + textOf(alive.total.live.bytes - alive.total.liveBefore.bytes) + ' ' +
           since;
}

QString whoHolds(const profile::MemoryProfile& alive, const profile::Site& site) {
    return QString{"%1 from %2, held by %3"}.arg(
        textOf(alive.typeNameOf(site)), textOf(alive.nameOf(site.place)), textOf(alive.pathOf(site)));
}

QString adviceOnEmptyHeap(const profile::MemoryProfile& alive) {
    if (alive.collections == 0)
        return "There was no collection, and by the end Main's variables are gone. Use a smaller nursery, or "
               "call GC.Collect() at the place where you want to look.";
    return alive.at ? "All that the program had made by then was garbage." : "Choose a pause in the chart.";
}

}  // namespace

HeapVerdict verdictOn(const profile::MemoryProfile& alive) {
    const QString moment = textOf(alive.momentInWords());
    if (alive.total.live.objects == 0)
        return {"Nothing is alive " + moment, adviceOnEmptyHeap(alive)};
    if (hasGrownMuch(alive)) {
        const profile::Site& site = *rankedSites(alive, profile::Measure::Growth).front();
        return {
            QString{"Live data grew by %1 %2"}.arg(
                textOf(alive.total.live.bytes - alive.total.liveBefore.bytes), textOf(alive.sinceInWords())),
            textOf(site.live.bytes - site.liveBefore.bytes) + " of that is " + whoHolds(alive, site), true,
            &site};
    }
    const QString heading = textOf(alive.total.live.bytes) + " is alive " + moment;
    // Once Main has gone, the library's own few objects would pass for the answer.
    if (alive.collections == 0 && alive.total.live.bytes < 1_KiB)
        return {heading, adviceOnEmptyHeap(alive)};
    const profile::Site& site = *rankedSites(alive, profile::Measure::Live).front();
    const QString greatest = textOf(site.live.bytes) + " of that is " + whoHolds(alive, site);
    if (alive.since == 0)
        return {heading, greatest, false, &site};
    return {wordsForLittleGrowth(alive), heading + ". " + greatest, false, &site};
}

}  // namespace gclab::ui
