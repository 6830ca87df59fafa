#include "ui/editor/source_editor.h"

#include <QHelpEvent>
#include <QScopedValueRollback>
#include <QToolTip>
#include <QVBoxLayout>
#include <algorithm>
#include <map>
#include <utility>

#include "ui/charts/canvas.h"
#include "ui/charts/wording.h"
#include "ui/editor/scintilla.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

enum EditorMargin { LinesMargin, ArrowMargin };
enum EditorMarker { ArrowMarker, LineMarker };
/// A style that the lexer does not use.
constexpr int errorStyle = 40;

class CSharpLexer : public QsciLexerCSharp {
public:
    using QsciLexerCSharp::QsciLexerCSharp;

    /// The second set has the words that are keywords only in context.
    const char* keywords(int set) const override {
        return set == 2 ? "var get set init yield where nameof record when with and or not"
                        : QsciLexerCSharp::keywords(set);
    }
};

}  // namespace

/// The QScintilla widget. Its lines count from 0.
class SourceEditor::Surface : public QsciScintilla {
public:
    explicit Surface(const Look& look) : look_{look}, lexer_{new CSharpLexer{this}} {
        setUtf8(true);
        setEolMode(EolUnix);
        setLexer(lexer_);
        setIndentationsUseTabs(false);
        setTabWidth(4);
        setBackspaceUnindents(true);
        setBraceMatching(SloppyBraceMatch);
        setAnnotationDisplay(AnnotationIndented);
        setScrollWidthTracking(true);
        setFrameShape(NoFrame);
        setMarginLineNumbers(LinesMargin, true);
        setMarginSensitivity(LinesMargin, true);
        setMarginSensitivity(ArrowMargin, true);
        setMarginMarkerMask(ArrowMargin, 1 << ArrowMarker);
        markerDefine(RightTriangle, ArrowMarker);
        markerDefine(Background, LineMarker);
        indicatorDefine(BoxIndicator, StatementIndicator);
        indicatorDefine(SquiggleIndicator, ErrorIndicator);
        setAcceptDrops(false);  // A file that is dropped here is for the window to open.
        viewport()->setAcceptDrops(false);
        leaveKeysToTheMenus();
        connect(this, &QsciScintilla::linesChanged, this, &Surface::fitMargins);
        connect(this, &QsciScintilla::SCN_ZOOM, this, &Surface::fitMargins);
    }

    long send(unsigned int message, long first = 0, long second = 0) const {
        return SendScintilla(message, static_cast<unsigned long>(first), second);
    }

    long offsetOf(language::Position position) const {
        return positionFromLineIndex(static_cast<int>(position.line) - 1,
                                     static_cast<int>(position.column) - 1);
    }

    void indicate(EditorIndicator indicator, long from, long length) const {
        send(SCI_SETINDICATORCURRENT, indicator);
        send(SCI_INDICATORFILLRANGE, from, std::min(length, this->length() - from));
    }

    void clearIndicator(EditorIndicator indicator) const {
        send(SCI_SETINDICATORCURRENT, indicator);
        send(SCI_INDICATORCLEARRANGE, 0, length());
    }

    int textLeft() const { return marginWidth(LinesMargin) + marginWidth(ArrowMargin); }
    long characterWidth() const {
        return std::max(1L, SendScintilla(SCI_TEXTWIDTH, uintptr_t{STYLE_DEFAULT}, "m"));
    }

    /// Broken into lines that fit, since QScintilla does not wrap an annotation.
    QString wrapped(const QString& message, int line) const {
        const long room =
            std::max(20L, (viewport()->width() - textLeft()) / characterWidth() - indentation(line) - 2);
        QStringList rows{""};
        for (const QString& word : message.split(' ')) {
            if (!rows.back().isEmpty() && rows.back().size() + word.size() > room)
                rows << "";
            rows.back() += word + ' ';
        }
        return rows.join('\n');
    }

    void restyle() {
        const Theme& theme = look_.theme;
        styleText();
        setCaretForegroundColor(theme.text);
        setSelectionBackgroundColor(theme.tint(theme.accent, 0.35));
        resetSelectionForegroundColor();
        setMarginsBackgroundColor(theme.surface);
        setMarginsForegroundColor(theme.muted);
        setMarkerBackgroundColor(theme.accent, ArrowMarker);
        setMarkerForegroundColor(theme.accent, ArrowMarker);
        setMarkerBackgroundColor(theme.tint(theme.accent, 0.16), LineMarker);
        setIndicatorForegroundColor(theme.accent, StatementIndicator);
        setIndicatorForegroundColor(theme.worse, ErrorIndicator);
        setMatchedBraceBackgroundColor(theme.border);
        setMatchedBraceForegroundColor(theme.text);
        setUnmatchedBraceBackgroundColor(theme.surface);
        setUnmatchedBraceForegroundColor(theme.worse);
        SendScintilla(SCI_STYLESETFORE, errorStyle, theme.worse);
        SendScintilla(SCI_STYLESETBACK, errorStyle, theme.tint(theme.worse, 0.12));
        SendScintilla(SCI_STYLESETFONT, uintptr_t{errorStyle}, "monospace");
        send(SCI_STYLESETSIZEFRACTIONAL, errorStyle, send(SCI_STYLEGETSIZEFRACTIONAL, STYLE_DEFAULT));
        setExtraDescent(look_.textSize / 12);
        setScrollWidth(1);
        fitMargins();
    }

    LineNotes notes;
    /// An underline's value is its message's place here, from 1.
    QStringList errorMessages;

protected:
    void paintEvent(QPaintEvent* event) override {
        QsciScintilla::paintEvent(event);
        QPainter painter{viewport()};
        painter.setFont(interfaceFont(std::max(1, textHeight(0) * 7 / 10)));
        notes.draw(painter, look_.theme, [this](std::uint32_t line) { return roomAfter(line); });
    }

    /// A new line or a brace, and the indenting that follows it, are undone as one.
    void keyPressEvent(QKeyEvent* event) override {
        const bool indents = event->text() == "\r" || event->text() == "}";
        if (indents)
            beginUndoAction();
        QsciScintilla::keyPressEvent(event);
        if (indents)
            endUndoAction();
    }

    void mousePressEvent(QMouseEvent* event) override {
        const LineNote* note = notes.at(event->pos());
        const bool toEdit = note == nullptr && event->pos().x() >= textLeft();
        if (note)
            std::function{note->clicked}();  // A copy, because it may replace the notes.
        else
            QsciScintilla::mousePressEvent(event);
        if (!toEdit)
            clearFocus();
    }

    bool viewportEvent(QEvent* event) override {
        if (event->type() == QEvent::ToolTip) {
            const auto& help = *static_cast<QHelpEvent*>(event);
            if (const LineNote* note = notes.at(help.pos())) {
                QToolTip::showText(help.globalPos(), plainTooltip(note->help), this);
                return true;
            }
            if (help.pos().x() >= textLeft()) {
                const long offset = send(SCI_CHARPOSITIONFROMPOINTCLOSE, help.pos().x(), help.pos().y());
                const QString message =
                    errorMessages.value(send(SCI_INDICATORVALUEAT, ErrorIndicator, offset) - 1);
                QToolTip::showText(help.globalPos(), message.isEmpty() ? "" : plainTooltip(message), this);
                return true;
            }
        }
        return QsciScintilla::viewportEvent(event);
    }

private:
    void leaveKeysToTheMenus() const {
        using Command = QsciCommand;
        for (const auto command :
             {Command::Cancel, Command::ParaUp, Command::ParaDown, Command::LineCut, Command::LineDelete,
              Command::LineCopy, Command::LineTranspose, Command::SelectionLowerCase,
              Command::SelectionUpperCase, Command::ZoomIn, Command::ZoomOut, Command::PageUpRectExtend,
              Command::PageDownRectExtend, Command::HomeDisplay, Command::LineEndDisplay,
              Command::WordPartLeft, Command::WordPartLeftExtend}) {
            standardCommands()->find(command)->setKey(0);
        }
        standardCommands()
            ->find(Command::Redo)
            ->setAlternateKey(QKeyCombination{Qt::CTRL | Qt::SHIFT, Qt::Key_Z}.toCombined());
    }

    void styleText() {
        const Theme& theme = look_.theme;
        // QScintilla knows a font's size only in points.
        QFont font = codeFont(look_.textSize);
        font.setPointSizeF(look_.textSize * 72.0 / logicalDpiY());
        lexer_->setDefaultFont(font);
        lexer_->setDefaultPaper(theme.surface);
        lexer_->setDefaultColor(theme.text);
        setLexer(lexer_);
        lexer_->setFont(font);
        lexer_->setPaper(theme.surface);
        lexer_->setColor(theme.text);
        lexer_->setEolFill(false);
        setMarginsFont(font);
        for (const int style : {CSharpLexer::Keyword, CSharpLexer::KeywordSet2, CSharpLexer::PreProcessor})
            lexer_->setColor(theme.accent, style);
        for (const int style : {CSharpLexer::Comment, CSharpLexer::CommentLine, CSharpLexer::CommentDoc,
                                CSharpLexer::CommentLineDoc})
            lexer_->setColor(theme.muted, style);
        for (const int style : {CSharpLexer::DoubleQuotedString, CSharpLexer::SingleQuotedString,
                                CSharpLexer::VerbatimString, CSharpLexer::UnclosedString})
            lexer_->setColor(theme.worse, style);
        lexer_->setColor(theme.remembered, CSharpLexer::Number);
    }

    void fitMargins() {
        setMarginWidth(LinesMargin, QString::number(std::max(lines(), 10) * 10));
        setMarginWidth(ArrowMargin, textHeight(0));
    }

    QRect roomAfter(std::uint32_t line) const {
        const long end = send(SCI_GETLINEENDPOSITION, line - 1L);
        const int height = textHeight(0);
        const auto left = static_cast<int>(send(SCI_POINTXFROMPOSITION, 0, end)) + height / 3;
        const auto top = static_cast<int>(send(SCI_POINTYFROMPOSITION, 0, end));
        const bool inSight = left > textLeft() && top > -height && top < viewport()->height();
        return inSight ? QRect{left, top, viewport()->width() - left - 2, height} : QRect{};
    }

    const Look& look_;
    QsciLexer* lexer_;
};

SourceEditor::SourceEditor(const Look& look)
    : surface_{new Surface{look}}, tools_{*surface_}, findBar_{new FindBar{tools_, *this}}, look_{look} {
    describe(*surface_, "Source", "The program, in C#. Esc leaves the editor.");
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(surface_);
    layout->addWidget(findBar_);
    setFocusProxy(surface_);
    connect(surface_, &QsciScintilla::textChanged, this, [this] {
        if (!replacing_)
            edited();
    });
    connect(surface_, &QsciScintilla::marginClicked, this,
            [this](int /*margin*/, int line) { marginClicked(static_cast<std::uint32_t>(line) + 1); });
}

void SourceEditor::setText(const std::string& text) {
    const QScopedValueRollback quiet{replacing_, true};
    mark({});
    showErrors({});
    surface_->setText(textOf(text));
    surface_->setIndentationsUseTabs(text.find("\n\t") < text.find("\n  "));
    surface_->setIndentationWidth(text.find("\n  ") != text.find("\n   ") ? 2 : 4);
    surface_->setScrollWidth(1);
}

std::string SourceEditor::text() const {
    return surface_->text().replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

std::uint32_t SourceEditor::caretLine() const {
    const long line =
        surface_->send(Surface::SCI_LINEFROMPOSITION, surface_->send(Surface::SCI_GETCURRENTPOS));
    return static_cast<std::uint32_t>(line) + 1;
}

int SourceEditor::heightForText() const {
    return surface_->lines() * surface_->textHeight(0) + 2;
}

int SourceEditor::widthForText() const {
    constexpr long roomForNotes = 10;
    long longest = 0;
    for (int line = 0; line < surface_->lines(); ++line)
        longest = std::max<long>(longest, surface_->lineLength(line));
    return surface_->textLeft() + static_cast<int>((longest + roomForNotes) * surface_->characterWidth());
}

void SourceEditor::mark(const std::optional<Stretch>& current) {
    if (std::exchange(marked_, current) == current)
        return;
    surface_->markerDeleteAll();
    surface_->clearIndicator(StatementIndicator);
    if (!current)
        return;
    const int line = static_cast<int>(current->line) - 1;
    surface_->markerAdd(line, ArrowMarker);
    surface_->markerAdd(line, LineMarker);
    surface_->indicate(
        StatementIndicator,
        surface_->send(Surface::SCI_POSITIONFROMLINE, line) + static_cast<long>(current->column),
        static_cast<long>(current->length));
    tools_.centreIfHidden(line);
}

void SourceEditor::setNotes(std::vector<LineNote> notes) {
    surface_->notes.set(std::move(notes));
    surface_->viewport()->update();
}

void SourceEditor::underlineErrors(const std::vector<language::Diagnostic>& errors) {
    surface_->clearIndicator(ErrorIndicator);
    surface_->errorMessages.clear();
    for (const language::Diagnostic& error : errors) {
        long offset =
            std::clamp(surface_->offsetOf(error.position), 0L, std::max(0L, surface_->length() - 1L));
        if (offset > 0 && surface_->send(Surface::SCI_GETCHARAT, offset) == '\n')
            offset = surface_->send(Surface::SCI_POSITIONBEFORE, offset);  // A line's end cannot be seen.
        const long wordEnd = surface_->send(Surface::SCI_WORDENDPOSITION, offset, 1);
        surface_->errorMessages << textOf(error.message);
        surface_->send(Surface::SCI_SETINDICATORVALUE, surface_->errorMessages.size());
        surface_->indicate(ErrorIndicator, offset, std::max(1L, wordEnd - offset));
    }
}

void SourceEditor::showErrors(const std::vector<language::Diagnostic>& errors) {
    surface_->clearAnnotations();
    underlineErrors(errors);
    std::map<int, QStringList> messages;
    for (const language::Diagnostic& error : errors) {
        const int line = std::min(static_cast<int>(error.position.line), surface_->lines()) - 1;
        messages[line] << surface_->wrapped(textOf(error.message), line);
    }
    for (const auto& [line, texts] : messages)
        surface_->annotate(line, texts.join('\n'), errorStyle);
    if (!messages.empty())
        tools_.centreIfHidden(messages.begin()->first);
}

void SourceEditor::moveCaretTo(language::Position position) {
    surface_->send(Surface::SCI_GOTOPOS, surface_->offsetOf(position));
    setFocus();
}

void SourceEditor::undo() {
    surface_->undo();
}

void SourceEditor::redo() {
    surface_->redo();
}

void SourceEditor::zoom(int steps) {
    surface_->zoomTo(steps == 0 ? 0 : static_cast<int>(surface_->send(Surface::SCI_GETZOOM)) + steps);
}

void SourceEditor::restyle() {
    surface_->restyle();
    tools_.restyle(look_.theme);
}

}  // namespace gclab::ui
