#include "ui/charts/wording.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include <fmt/core.h>

#include "core/analysis/rankings.h"
#include "core/tuning/goal.h"

namespace gclab::ui {

QString printable(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character.unicode() >= 0xFFFE)
            character = character.isSpace() ? QChar::Space : QChar::ReplacementCharacter;
    }
    // A surrogate that has lost its partner goes too.
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

QString whyNoPauses(const Timeline& timeline) {
    if (timeline.pauses().count() > 0)
        return {};
    if (timeline.description().log)
        return "The log has no pause in it.";
    return timeline.ending() ? "The program ended before it needed a collection."
                             : "No collection yet. The first comes when the program runs out of room.";
}

QString textOf(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString textOf(Bytes bytes) {
    return textOf(formatBytes(bytes));
}

QString textOf(ModelTime time) {
    if (time < longestInSeconds)
        return textOf(formatTime(time));
    const auto inTwoUnits = [](std::int64_t lesser, const char* greaterUnit, const char* lesserUnit) {
        const QString greater = QString::number(lesser / 60) + greaterUnit;
        return lesser % 60 == 0 ? greater : greater + ' ' + QString::number(lesser % 60) + lesserUnit;
    };
    const auto seconds = std::chrono::round<std::chrono::seconds>(time);
    return seconds < std::chrono::hours{1}
               ? inTwoUnits(seconds.count(), " min", " s")
               : inTwoUnits(std::chrono::round<std::chrono::minutes>(time).count(), " h", " min");
}

QString momentText(ModelTime time) {
    return time < std::chrono::minutes{1} ? textOf(time) : clockText(toMilliseconds(time) / 1000, 3);
}

QString clockText(double seconds, int decimals) {
    const std::int64_t perSecond = std::llround(std::pow(10, decimals));
    const std::int64_t ticks = std::llround(seconds * static_cast<double>(perSecond));
    const std::int64_t whole = ticks / perSecond;
    const std::string clock = fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
    return textOf(decimals > 0 ? fmt::format("{}.{:0{}}", clock, ticks % perSecond, decimals) : clock);
}

QString nameOfPause(std::uint64_t index) {
    return "Pause " + countText(index + 1);
}

QString kindOf(const Pause& pause, const CollectorTerms& terms) {
    if (!terms.kinds.empty())
        return textOf(terms.kinds[pause.kind].name) + " pause";
    if (pause.reach == Reach::Marking)
        return "A step of marking";
    return pause.reach == Reach::Young ? "A young collection" : "A full collection";
}

QString labelOf(const Term& term) {
    static const QRegularExpression needless{R"(.*\(|\)|References?)"};
    static const QRegularExpression ofGeneration{R"( \((Young|Old)\)$)"};
    return textOf(term.name).replace(ofGeneration, R"(, \1)").remove(needless).toLower();
}

QString textOf(Figure figure, std::uint64_t value) {
    if (figure == Figure::TenuringThreshold && value == 0)
        return "–";
    constexpr std::array sizes{Figure::PromotedBytes, Figure::FreedBytes,    Figure::PinCostBytes,
                               Figure::StrandedBytes, Figure::CapacityBytes, Figure::RegionBytes};
    return std::ranges::count(sizes, figure) > 0 ? textOf(Bytes{value}) : countText(value);
}

QString excerptOf(const RunDescription& run, const NodeDescription& node) {
    constexpr std::size_t longest = 240;
    return textOf(sourceOf(run, node).substr(0, longest)).simplified();
}

QString describeNode(const RunDescription& run, const NodeDescription& node, std::uint64_t count) {
    return QString{"%1\n%2 at %3:%4:%5 ran %6"}.arg(
        excerptOf(run, node), textOf(run.nodeKinds[node.kind]), textOf(run.files[node.file].name),
        QString::number(node.line), QString::number(node.column), countOf(count, "time"));
}

QString countText(std::uint64_t count) {
    return textOf(formatCount(count));
}

QString shortCountText(std::uint64_t count) {
    auto amount = static_cast<double>(count);
    for (const char* unit : {"", " k", " M", " G", " T"}) {
        if (amount < 999.5)
            return QString::number(amount, 'g', 3) + unit;
        amount /= 1000;
    }
    return countText(count);
}

QString countOf(std::uint64_t count, const QString& noun) {
    return countText(count) + ' ' + noun + (count == 1 ? "" : "s");
}

QString percentText(double fraction) {
    return textOf(formatAmount(Measure::Throughput, fraction));
}

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QString explanationOf(Figure figure, const CollectorTerms& terms) {
    switch (figure) {
        case Figure::PromotedBytes: return "Young objects that survived, and were moved in with the old.";
        case Figure::FreedBytes: return "Memory that held objects which nothing could reach.";
        case Figure::Pinned: return "Objects left in place, because a root, a pin or cement holds them.";
        case Figure::Cemented:
            return "Pinned objects with so many old slots pointing at them that the collector keeps them "
                   "pinned, and stops remembering the slots.";
        case Figure::RememberedSlots:
            return "Old slots that still point at young objects. The next collection must visit them again.";
        case Figure::CardsScanned:
            return "Stretches of old memory that were searched for references to young objects.";
        case Figure::ObjectsTraced: return "Objects that were copied or marked.";
        case Figure::PinCostBytes: return textOf(terms.pinCost.explanation);
        case Figure::TenuringThreshold:
            return "The tenuring threshold: survivors of this age or more are promoted.";
        case Figure::StrandedBytes: return "Survivors that had to stay where they were, for lack of room.";
        case Figure::AllocatedBytes:
        case Figure::FragmentedBytes:
        case Figure::CyclesStarted:
        case Figure::CapacityBytes:
        case Figure::RegionBytes:
        case Figure::Count: break;
    }
    return {};
}

}  // namespace gclab::ui
