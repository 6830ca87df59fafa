#include "ui/charts/figure_style.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>

#include "core/settings/spelling.h"

namespace gclab::ui {
namespace {

constexpr double pointsPerInch = 72;
constexpr double pixelsPerInch = 96;
constexpr double millimetresPerInch = 25.4;

// Sizes in multiples of the text size.
constexpr QSizeF leastRoom{20, 10};
constexpr QSizeF usualRoom{960.0 / 14, 540.0 / 14};
constexpr double mostRoom = 300;

/// In points. Text does not shrink with the figure below this, while there is room for it.
constexpr double legibleFont = 7;

double timesOver(QSizeF size, QSizeF room) {
    return std::min(size.width() / room.width(), size.height() / room.height());
}

}  // namespace

FigureStyle FigureStyle::preset(std::string_view name) {
    if (name == "slide")
        return {.fontSize = 26};
    if (name == "column")
        return {.size = {85, 60},
                .unit = LengthUnit::Millimetres,
                .dpi = 600,
                .fontSize = 7.5,
                .title = false,
                .settings = false};
    throw std::invalid_argument{fmt::format("There is no preset {}. Use slide or column.", quoteTyped(name))};
}

void FigureStyle::setSize(const std::string& text) {
    static const QRegularExpression form{
        R"(^\s*(?|(\d{1,9})\s*[x×]\s*(\d{1,9})\s*(?:px)?|([\d.]{1,9})\s*(?:mm)?\s*[x×]\s*([\d.]{1,9})\s*(mm))\s*$)",
        QRegularExpression::CaseInsensitiveOption};
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text));
    size = {match.captured(1).toDouble(), match.captured(2).toDouble()};
    if (size.isEmpty())
        throw std::invalid_argument{
            fmt::format("{} is not a size. Give pixels, as in 1600x900, or millimetres, as in 85x60mm.",
                        quoteTyped(text))};
    unit = match.captured(3).isEmpty() ? LengthUnit::Pixels : LengthUnit::Millimetres;
}

void FigureStyle::check() const {
    if (dpi < leastDpi || dpi > mostDpi)
        throw std::invalid_argument{
            fmt::format("The density must be from {} to {} dpi, not {}.", leastDpi, mostDpi, dpi)};
    const QSizeF dots = unit == LengthUnit::Pixels ? size : size * dpi / millimetresPerInch;
    if (std::max(dots.width(), dots.height()) > longestSide || dots.width() * dots.height() > mostPixels ||
        std::min(dots.width(), dots.height()) < 1)
        throw std::invalid_argument{fmt::format(
            "A figure cannot be {:.0f}x{:.0f} pixels. A side has from 1 to {}, and the whole at most "
            "{} million.",
            dots.width(), dots.height(), longestSide, mostPixels / 1'000'000)};
    const double smallest = std::max(points().width(), points().height()) / mostRoom;
    const double largest = timesOver(points(), leastRoom);
    if (smallest > largest)
        throw std::invalid_argument{
            fmt::format("{}x{} is too long and thin for a chart.", size.width(), size.height())};
    if (std::isnan(fontPoints()) || fontPoints() < smallest || fontPoints() > largest)
        throw std::invalid_argument{
            fmt::format("A font size of {} pt does not suit a figure of this size. Use {:.1f} to {:.1f} pt.",
                        fontPoints(), smallest + 0.05, largest - 0.05)};
}

QSizeF FigureStyle::points() const {
    return size * pointsPerInch / (unit == LengthUnit::Pixels ? pixelsPerInch : millimetresPerInch);
}

QSize FigureStyle::pixels() const {
    return (unit == LengthUnit::Pixels ? size : size * dpi / millimetresPerInch).toSize();
}

double FigureStyle::fontPoints() const {
    const double grown = std::max({timesOver(points(), usualRoom), legibleFont,
                                   std::max(points().width(), points().height()) / mostRoom});
    return fontSize.value_or(std::min(grown, timesOver(points(), leastRoom)));
}

std::vector<std::string> FigureStyle::flags() const {
    const FigureStyle usual;
    const bool metric = unit == LengthUnit::Millimetres;
    std::vector<std::string> words{"--size",
                                   fmt::format("{}x{}{}", size.width(), size.height(), metric ? "mm" : "")};
    const auto addIf = [&words](bool wanted, std::initializer_list<std::string> more) {
        if (wanted)
            words.insert(words.end(), more);
    };
    addIf(metric && dpi != usual.dpi, {"--dpi", std::to_string(dpi)});
    addIf(fontSize.has_value(), {"--font-size", fmt::format("{}", fontPoints())});
    addIf(colouring == Colouring::Grey, {"--greyscale"});
    addIf(colouring == Colouring::Dark, {"--dark"});
    addIf(logX, {"--log-x"});
    addIf(logY, {"--log-y"});
    addIf(!title, {"--no-title"});
    addIf(!settings, {"--no-settings"});
    for (const QString& series : hidden)
        words.push_back("--hide=" + series.toStdString());
    return words;
}

}  // namespace gclab::ui
