#include <algorithm>

#include "ui/charts/wording.h"
#include "ui/scenes/marks.h"
#include "ui/scenes/panels.h"

namespace gclab::ui {
namespace {

constexpr Lettering listName{Face::Title, 0.88};
constexpr Lettering listEntry{Face::Body, 0.85};

/// A list of objects or of stretches, ready to draw.
struct ShownList {
    struct Entry {
        /// None for a stretch.
        ObjectId object = ObjectId::None;
        QString text;
        QString shortText;
    };

    QString name;
    /// The first few of `size`, or for a stack the last.
    std::vector<Entry> entries;
    std::size_t size = 0;
    bool isStack = false;
};

std::vector<ShownList> listsOf(const Stage& stage) {
    constexpr std::size_t mostEntries = 40;
    std::vector<ShownList> lists;
    for (const Moment::List& list : stage.moment.lists) {
        ShownList shown{textOf(list.name), {}, list.objects.size(), list.name.ends_with("stack")};
        const std::span all{list.objects};
        const std::size_t count = std::min(all.size(), mostEntries);
        for (const ObjectId id : shown.isStack ? all.last(count) : all.first(count))
            shown.entries.push_back({id, stage.nameOf(id), numberOf(id)});
        lists.push_back(std::move(shown));
    }
    for (const Moment::Stretches& list : stage.moment.stretches) {
        ShownList shown{textOf(list.name), {}, list.stretches.size()};
        for (const HeapStretch& stretch : std::span{list.stretches}.first(std::min(shown.size, mostEntries)))
            shown.entries.push_back({ObjectId::None,
                                     addressText(stretch.start) + " (" + textOf(stretch.size) + ')',
                                     addressText(stretch.start)});
        lists.push_back(std::move(shown));
    }
    return lists;
}

class ListPainter {
public:
    ListPainter(Sketch& sketch, const Stage& stage) : sketch_{sketch}, marks_{sketch, stage} {}

    double widthOf(const ShownList& list, bool shortened) {
        double width = sketch_.widthOf(list.name, listName) + sketch_.em(list.entries.empty() ? 4.4 : 1.8);
        for (const ShownList::Entry& entry : list.entries)
            width += widthOf(entry, shortened);
        return width + (list.isStack && !list.entries.empty() ? sketch_.em(3) : 0);
    }

    void draw(QRectF line, ShownList list) {
        const Theme& theme = sketch_.theme();
        const bool shortened = widthOf(list, false) > line.width() + 1;
        while (widthOf(list, shortened) + (list.entries.size() < list.size ? sketch_.em(2.5) : 0) >
                   line.width() + 1 &&
               list.entries.size() > 1)
            list.entries.erase(list.isStack ? list.entries.begin() : list.entries.end() - 1);
        const QString rest =
            list.entries.size() < list.size ? '+' + countText(list.size - list.entries.size()) : "";

        sketch_.run(line, list.name, listName, theme.text, 0.6);
        if (list.isStack && !rest.isEmpty())
            sketch_.run(line, rest, listEntry, theme.muted);
        for (const ShownList::Entry& entry : list.entries)
            drawEntry(line, entry.object, shortened ? entry.shortText : entry.text);
        sketch_.run(line, list.size == 0 ? "empty" : (list.isStack ? "← top" : rest), listEntry, theme.muted);
    }

    const ObjectSpots& spots() const { return spots_; }

private:
    double widthOf(const ShownList::Entry& entry, bool shortened) {
        return marks_.chipWidth(shortened ? entry.shortText : entry.text) + sketch_.em(0.4);
    }

    void drawEntry(QRectF& line, ObjectId object, const QString& text) {
        if (object != ObjectId::None) {
            spots_.push_back(marks_.chip(line, object, text));
        } else {
            const double spare = std::max(0.0, line.height() - sketch_.em(1.35)) / 2;
            sketch_.pill(snapped(sliceLeft(line, marks_.chipWidth(text)).adjusted(0, spare, 0, -spare)), text,
                         listEntry, sketch_.theme().text, sketch_.theme().tint(sketch_.theme().muted, 0.18));
        }
        sliceLeft(line, sketch_.em(0.4));
    }

    Sketch& sketch_;
    Marks marks_;
    ObjectSpots spots_;
};

}  // namespace

ObjectSpots drawListsOf(Sketch& sketch, const Stage& stage, QRect area) {
    const int pitch = qRound(sketch.em(listPitch));
    const auto lines = static_cast<std::size_t>(std::max(1, area.height() / pitch));
    const std::size_t most = lines * static_cast<std::size_t>(std::max(1.0, area.width() / sketch.em(13)));
    std::vector<ShownList> lists = listsOf(stage);
    if (lists.size() > most) {
        std::ranges::stable_partition(lists, [](const ShownList& list) { return list.size > 0; });
        lists.resize(most);
    }

    ListPainter painter{sketch, stage};
    const std::size_t perLine = (lists.size() + lines - 1) / lines;
    for (std::size_t first = 0; first < lists.size(); first += perLine) {
        QRectF line = takeTop(area, pitch);
        const std::size_t end = std::min(lists.size(), first + perLine);
        for (std::size_t index = first; index < end; ++index) {
            // Each leaves those after it what they need, or their share if that is less.
            const double share = line.width() / static_cast<double>(end - index);
            double reserved = 0;
            for (std::size_t later = index + 1; later < end; ++later)
                reserved += std::min(share, painter.widthOf(lists[later], false));
            const double wanted = std::max(share, painter.widthOf(lists[index], false));
            painter.draw(sliceLeft(line, std::min(wanted, line.width() - reserved)), lists[index]);
        }
    }
    return painter.spots();
}

}  // namespace gclab::ui
