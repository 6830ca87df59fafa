#include "ui/charts/wording.h"

namespace gclab::ui {

QString textOf(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString textOf(Bytes bytes) {
    return textOf(formatBytes(bytes));
}

QString textOf(ModelTime time) {
    return textOf(formatTime(time));
}

QString textOf(Reach reach) {
    return reach == Reach::Young ? "young" : "full";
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
    return QString::number(100 * fraction, 'f', 1) + '%';
}

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QString explanationOf(Figure figure) {
    switch (figure) {
        case Figure::PromotedBytes: return "Young objects that survived, and were moved in with the old.";
        case Figure::FreedBytes: return "Memory that held objects which nothing could reach.";
        case Figure::Pinned: return "Objects left in place, because a root or cement holds them.";
        case Figure::Cemented:
            return "Pinned objects with so many old slots pointing at them that the collector keeps them "
                   "pinned, "
                   "and stops remembering the slots.";
        case Figure::RememberedSlots:
            return "Old slots that still point at young objects. The next collection must visit them again.";
        case Figure::CardsScanned:
            return "Stretches of old memory that were searched for references to young objects.";
        case Figure::ObjectsTraced: return "Objects that were copied or marked.";
        case Figure::Count: break;
    }
    return {};
}

}  // namespace gclab::ui
