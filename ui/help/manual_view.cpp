#include "ui/help/manual_view.h"

#include <QImage>
#include <QTextBlock>
#include <QTextTable>
#include <algorithm>
#include <vector>

#include "ui/help/manual.h"

namespace gclab::ui {
namespace {

QColor faintText(const QPalette& palette, float strength) {
    QColor colour = palette.color(QPalette::Text);
    colour.setAlphaF(strength);
    return colour;
}

/// Changing a format merges and splits fragments, so their places are all noted first.
std::vector<QTextCursor> fragmentsOf(QTextDocument& document) {
    std::vector<QTextCursor> fragments;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCursor& cursor = fragments.emplace_back(&document);
            cursor.setPosition(part.fragment().position());
            cursor.setPosition(cursor.position() + part.fragment().length(), QTextCursor::KeepAnchor);
        }
    }
    return fragments;
}

bool isCodeLine(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void anchorHeading(const QTextBlock& heading) {
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({fragmentFor(heading.text())});
    QTextCursor cursor{heading};
    cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

void typesetBlock(const QTextBlock& block, const QPalette& palette, qreal em) {
    QTextCursor cursor{block};
    QTextBlockFormat format = block.blockFormat();
    if (isCodeLine(block)) {
        format.setBackground(faintText(palette, 0.06F));
        format.setNonBreakableLines(false);
        format.setTopMargin(isCodeLine(block.previous()) ? 0 : 0.6 * em);
        format.setBottomMargin(isCodeLine(block.next()) ? 0 : 0.8 * em);
    } else if (cursor.currentTable() == nullptr) {
        format.setLineHeight(0.2 * em, QTextBlockFormat::LineDistanceHeight);
        format.setTopMargin((format.headingLevel() > 1 ? 1.5 : 0.5) * em);
    }
    cursor.setBlockFormat(format);
    if (format.headingLevel() > 0)
        anchorHeading(block);
}

void typesetFragment(QTextCursor& fragment, const QPalette& palette, qreal em) {
    QTextCharFormat format = fragment.charFormat();
    if (!format.anchorHref().isEmpty())
        format.setForeground(palette.highlight());
    if (format.fontFixedPitch() || format.fontFamilies().toStringList().contains("monospace")) {
        format.setFontFamilies({"monospace"});
        format.clearProperty(QTextFormat::FontPointSize);
        format.setProperty(QTextFormat::FontPixelSize, qRound(0.92 * em));
    }
    fragment.setCharFormat(format);
}

/// Qt reads a column's alignment into every cell but its heading.
void alignHeadings(const QTextTable& table) {
    for (int column = 0; column < table.columns(); ++column) {
        const QTextCursor below = table.cellAt(table.rows() - 1, column).firstCursorPosition();
        QTextBlockFormat format;
        format.setAlignment(below.blockFormat().alignment());
        table.cellAt(0, column).firstCursorPosition().mergeBlockFormat(format);
    }
}

void typesetTable(QTextTable& table, const QPalette& palette, qreal em) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setWidth(QTextLength{QTextLength::PercentageLength, 99});  // Its columns may be rounded up.
    format.setBorderCollapse(true);
    format.setCellPadding(0.4 * em);
    format.setTopMargin(0.5 * em);
    format.setBottomMargin(0.5 * em);
    table.setFormat(format);
    alignHeadings(table);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat rule = cell.format().toTableCellFormat();
            rule.setBottomBorder(1);
            rule.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            rule.setBottomBorderBrush(faintText(palette, row == 0 ? 0.45F : 0.14F));
            rule.setRightPadding(em);
            cell.setFormat(rule);
        }
    }
}

}  // namespace

ManualView::ManualView() {
    setObjectName("manual");
    setAccessibleName("Page of the manual");
    setOpenExternalLinks(true);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::finishLoading);
}

void ManualView::highlight(const QString& words) {
    highlighted_ = words;
    QColor tint = palette().color(QPalette::Highlight);
    tint.setAlphaF(0.25F);
    QTextCharFormat format;
    format.setBackground(tint);
    QList<ExtraSelection> places;
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts))
        for (QTextCursor at = document()->find(word); !at.isNull(); at = document()->find(word, at))
            places.push_back({at, format});
    setExtraSelections(places);
}

void ManualView::doSetSource(const QUrl& address, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(page_.resolved(address), type);
}

void ManualView::finishLoading(const QUrl& address) {
    if (document()->isLayoutEnabled())
        return;  // Only the place on the page has changed.
    typeset();
    document()->setLayoutEnabled(true);
    document()->size();  // Finishes the layout, which Qt would otherwise do by and by.
    highlight(highlighted_);
    scrollToAnchor(address.fragment());  // Markdown has no anchors until `typeset` has made them.
}

QVariant ManualView::loadResource(int type, const QUrl& address) {
    if (type != QTextDocument::ImageResource) {
        page_ = address;
        document()->setLayoutEnabled(false);  // Or the page is laid out again for each block that is read.
    }
    return QTextBrowser::loadResource(type, address);
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        typeset();
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitImages();
}

void ManualView::typeset() {
    const qreal em = QFontInfo{font()}.pixelSize();
    QTextCursor batch{document()};
    batch.beginEditBlock();
    document()->setDocumentMargin(2 * em);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        typesetBlock(block, palette(), em);
    for (QTextCursor& fragment : fragmentsOf(*document()))
        typesetFragment(fragment, palette(), em);
    for (QTextFrame* frame : document()->rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            typesetTable(*table, palette(), em);
    batch.endEditBlock();
    fitImages();
}

void ManualView::fitImages() {
    const qreal room = viewport()->width() - 2 * document()->documentMargin();
    for (QTextCursor& fragment : fragmentsOf(*document())) {
        if (QTextImageFormat image = fragment.charFormat().toImageFormat(); image.isValid()) {
            const QImage whole{':' + page_.resolved(image.name()).path()};
            image.setWidth(std::min<qreal>(room, whole.width()));
            // Qt would shrink it by dropping pixels, which breaks up thin lines and small type.
            document()->addResource(
                QTextDocument::ImageResource, document()->baseUrl().resolved(image.name()),
                whole.scaledToWidth(qRound(image.width() * devicePixelRatioF()), Qt::SmoothTransformation));
            fragment.setCharFormat(image);
        }
    }
}

}  // namespace gclab::ui
