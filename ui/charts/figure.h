#pragma once

#include <QByteArray>
#include <QImage>
#include <functional>
#include <string>

#include "ui/charts/exhibit.h"

namespace gclab::ui {

enum class FigureFormat { Png, Svg, Pdf, Csv };

/// By the name's ending. Throws std::invalid_argument for one that it does not know.
FigureFormat formatOf(const std::string& path);

/// Lays out the title, the settings, the chart and the footnote.
void drawFigure(Canvas& canvas, QRect area, const Exhibit& exhibit, const FigureStyle& style);

// Each of these throws what `FigureStyle::check` throws.

QImage imageOf(const Exhibit& exhibit, const FigureStyle& style);
/// The same figure, as large as fits in `room` pixels.
QImage previewOf(const Exhibit& exhibit, const FigureStyle& style, QSize room);
QByteArray bytesOf(const Exhibit& exhibit, const FigureStyle& style, FigureFormat format);
/// Atomic. Throws FileError too.
void writeFigure(const Exhibit& exhibit, const FigureStyle& style, const std::string& path);
/// `writeFigure` in two parts. This one draws, which takes a widget and so the window's thread. Any thread
/// may call the other, which can take seconds to compress an image or work out a table.
std::function<void()> writerOf(const Exhibit& exhibit, const FigureStyle& style, const std::string& path);

/// The line for a POSIX shell that writes `output` again, once `exhibit.data` has been saved as `input`.
std::string commandFor(const Exhibit& exhibit, const FigureStyle& style, const std::string& input,
                       const std::string& output);

}  // namespace gclab::ui
