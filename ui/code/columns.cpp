#include "ui/code/columns.h"

#include <cstdlib>

#include "ui/charts/wording.h"

namespace gclab::ui {

QColor fateColour(const Theme& theme, std::size_t column) {
    return std::array{theme.accent, theme.better, theme.remembered, theme.pinned}.at(column);
}

profile::Fates withLiveOf(profile::Fates whole, const profile::Fates* then) {
    whole.live = then ? then->live : Allocated{};
    return whole;
}

QString amountText(const Allocated& amount) {
    return amount.objects == 0 ? "nothing"
                               : textOf(amount.bytes) + " in " + countOf(amount.objects, "object");
}

QString growthText(std::int64_t bytes) {
    return (bytes < 0 ? "−" : "+") + textOf(Bytes{static_cast<std::uint64_t>(std::abs(bytes))});
}

}  // namespace gclab::ui
