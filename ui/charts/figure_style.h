#pragma once

#include <QSize>
#include <QStringList>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gclab::ui {

enum class LengthUnit { Pixels, Millimetres };
enum class Colouring { Light, Dark, Grey };

/// The look of a chart that stands alone. Each member has a flag of `gclab export`.
struct FigureStyle {
    static constexpr int longestSide = 16'384;
    static constexpr int mostPixels = 100'000'000;
    static constexpr int leastDpi = 10;
    static constexpr int mostDpi = 4800;

    /// A pixel counts as 1/96 inch.
    QSizeF size{1920, 1080};
    LengthUnit unit = LengthUnit::Pixels;
    /// Of a PNG whose size is in millimetres.
    int dpi = 300;
    /// In points. Lines are as heavy as the text is large. Without it, the text grows with the figure.
    std::optional<double> fontSize;
    Colouring colouring = Colouring::Light;
    /// Only a sweep has a choice of x axis.
    bool logX = false;
    bool logY = false;
    bool title = true;
    bool settings = true;
    /// Series to leave out, by their labels in the legend.
    QStringList hidden;

    /// For "slide" or "column". Throws std::invalid_argument for any other name.
    static FigureStyle preset(std::string_view name);
    /// Reads "1600x900" or "85x60mm", and throws std::invalid_argument for anything else.
    void setSize(const std::string& text);
    /// Throws std::invalid_argument, saying what to change, unless a figure can be made like this.
    void check() const;

    QSizeF points() const;
    QSize pixels() const;
    double fontPoints() const;
    /// Those that differ from the defaults, and the size.
    std::vector<std::string> flags() const;

    bool operator==(const FigureStyle&) const = default;
};

}  // namespace gclab::ui
