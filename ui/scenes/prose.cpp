#include "ui/scenes/prose.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <algorithm>
#include <functional>
#include <ranges>
#include <vector>

#include "ui/charts/wording.h"
#include "ui/scenes/sketch.h"

namespace gclab::ui {
namespace {

QTextCharFormat codeFormat(const QFont& around, const Theme& theme) {
    QFont font = codeFont(std::max(1, qRound(QFontInfo{around}.pixelSize() * 0.92)));
    font.setHintingPreference(around.hintingPreference());
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(theme.accent);
    return format;
}

struct ProseRun {
    int position = 0;
    int length = 0;
    QTextCharFormat format;
    bool isCode = false;
};

std::vector<ProseRun> runsOf(const QTextDocument& document) {
    std::vector<ProseRun> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const bool fenced = block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        for (auto each = block.begin(); !each.atEnd(); ++each) {
            const QTextFragment run = each.fragment();
            const QTextCharFormat format = run.charFormat();
            runs.push_back(
                {run.position(), run.length(), format,
                 fenced || format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)});
        }
    }
    return runs;
}

QFont proseFont(const Canvas& canvas, int pixelSize) {
    QFont font = canvas.font(Face::Body);
    font.setPixelSize(std::max(1, pixelSize));
    return font;
}

/// Calls `fill` with smaller and smaller type, until the document is no higher than `area`.
void fitProse(const Canvas& canvas, QTextDocument& document, QRect area, double size,
              const std::function<void(const QFont&)>& fill) {
    for (int pixels = canvas.em(size);; pixels -= 1 + pixels / 20) {
        fill(proseFont(canvas, pixels));
        document.setTextWidth(area.width());
        if (document.size().height() <= area.height() || pixels <= canvas.em(0.65))
            return;
    }
}

void paintProse(Canvas& canvas, const QTextDocument& document, QRect area) {
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, canvas.theme().text);
    context.clip = QRect{{}, area.size()};
    QPainter& painter = canvas.painter();
    painter.save();
    painter.translate(area.topLeft());
    painter.setClipRect(context.clip, Qt::IntersectClip);
    document.documentLayout()->draw(&painter, context);
    painter.restore();
}

}  // namespace

void setProse(QTextDocument& document, const QString& markdown, const QFont& font, const Theme& theme) {
    document.setUndoRedoEnabled(false);
    document.setDefaultFont(literal(font));
    document.setDocumentMargin(0);
    document.setIndentWidth(1.5 * QFontInfo{font}.pixelSize());
    // A layout would load the images as they arrive.
    document.setLayoutEnabled(false);
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});

    const std::vector<ProseRun> runs = runsOf(document);
    QTextCursor cursor{&document};
    // From the end, so that replacing an image moves nothing that is still to come.
    for (const ProseRun& run : runs | std::views::reverse) {
        cursor.setPosition(run.position);
        cursor.setPosition(run.position + run.length, QTextCursor::KeepAnchor);
        QTextCharFormat format = run.isCode ? codeFormat(font, theme) : QTextCharFormat{};
        format.setFontItalic(run.format.fontItalic());
        format.setFontStrikeOut(run.format.fontStrikeOut());
        format.setFontWeight(run.format.fontWeight() > QFont::Normal ? QFont::DemiBold : QFont::Normal);
        if (run.format.isImageFormat())
            cursor.insertText(run.format.stringProperty(QTextFormat::ImageAltText), format);
        else
            cursor.setCharFormat(format);
    }
    document.setLayoutEnabled(true);
}

void drawProse(Canvas& canvas, QRect& area, const QString& markdown, double size) {
    QTextDocument document;
    fitProse(canvas, document, area, size,
             [&](const QFont& font) { setProse(document, markdown, font, canvas.theme()); });
    paintProse(canvas, document, takeTop(area, std::min(area.height(), qCeil(document.size().height()))));
}

int heightOfProse(const Canvas& canvas, int width, const QString& markdown, double size) {
    QTextDocument document;
    setProse(document, markdown, proseFont(canvas, canvas.em(size)), canvas.theme());
    document.setTextWidth(width);
    return qCeil(document.size().height());
}

void drawSentenceText(Canvas& canvas, QRect area, const QString& sentence, double size) {
    constexpr int longestSentence = 600;
    // "Node 3" stays on one line.
    static const QRegularExpression beforeNumber{R"(\b([A-Z]\w*) (?=\d))"};
    const QStringList pieces =
        printable(sentence.left(longestSentence)).replace(beforeNumber, "\\1\u00A0").split('`');
    QTextDocument document;
    document.setDocumentMargin(0);
    fitProse(canvas, document, area, size, [&](const QFont& font) {
        document.clear();
        document.setDefaultFont(literal(font));
        QTextCursor cursor{&document};
        for (qsizetype index = 0; index < pieces.size(); ++index)
            cursor.insertText(pieces[index],
                              index % 2 == 1 ? codeFormat(font, canvas.theme()) : QTextCharFormat{});
    });
    takeTop(area, std::max(0, (area.height() - qCeil(document.size().height())) / 2));
    paintProse(canvas, document, area);
}

}  // namespace gclab::ui
