#include "ui/code/columns.h"

#include "ui/charts/wording.h"

namespace gclab::ui {

QColor fateColour(const Theme& theme, std::size_t column) {
    return std::array{theme.accent, theme.survivor(), theme.old(), theme.pinned}.at(column);
}

profile::Fates withLiveOf(const profile::Fates& whole, const profile::Fates* then) {
    profile::Fates fates = whole;
    fates.live = then ? then->live : Allocated{};
    return fates;
}

QString amountText(const Allocated& amount) {
    return amount.objects == 0 ? "nothing"
                               : textOf(amount.bytes) + " in " + countOf(amount.objects, "object");
}

}  // namespace gclab::ui
