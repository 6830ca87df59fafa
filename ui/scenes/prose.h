#pragma once

#include <QFont>
#include <QString>
#include <QTextDocument>

#include "ui/charts/canvas.h"

namespace gclab::ui {

/// Fills `document` with a lesson's Markdown. HTML stays text, and an image or a link leaves only its words,
/// so nothing is ever loaded.
void setProse(QTextDocument& document, const QString& markdown, const QFont& font, const Theme& theme);

/// Draws from the top of `area`, and cuts off what it used. The type shrinks from `size` ems until it fits.
void drawProse(Canvas& canvas, QRect& area, const QString& markdown, double size);
int heightOfProse(const Canvas& canvas, int width, const QString& markdown, double size);

/// The same for plain text with code between backticks, which is centred from top to bottom.
void drawSentenceText(Canvas& canvas, QRect area, const QString& sentence, double size);

}  // namespace gclab::ui
