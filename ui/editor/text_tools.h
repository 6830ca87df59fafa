#pragma once

#include <QString>
#include <QWheelEvent>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/source.h"
#include "ui/charts/theme.h"

class QsciScintilla;

namespace gclab::ui {

struct TextSearch {
    enum class Seek { Here, Next, Previous };

    QString text;
    bool matchesCase = false;
    bool wholeWords = false;
};

/// What a programmer expects of an editor beyond typing. Each change is undone as one.
class TextTools {
public:
    struct Matches {
        std::size_t count = 0;
        /// Which is selected, from 1.
        std::size_t selected = 0;
    };
    struct Row {
        std::uint32_t line = 0;
        int top = 0;
        int height = 0;
    };

    /// From now on, new lines and closing braces are indented as they are typed.
    explicit TextTools(QsciScintilla& surface);

    /// Of the selected lines, or the caret's.
    void toggleComment();
    /// Changes only the part that differs, so the view and the caret stay where they can.
    void replaceText(std::string_view text);

    /// Marks every match and selects one, going round the ends.
    Matches find(const TextSearch& search, TextSearch::Seek seek);
    /// Only if a match is selected.
    void replaceSelected(const TextSearch& search, const QString& replacement);
    std::size_t replaceAll(const TextSearch& search, const QString& replacement);
    void unmarkMatches();
    QString selectedText() const;

    /// Puts the caret there, and brings it well into view. Past the last line means the last line.
    void goTo(language::Position position);
    /// Scrolls, and leaves the caret alone. Lines count from 0 here.
    void centreIfHidden(long line);
    std::uint32_t lineCount() const;
    std::vector<Row> rowsInSight() const;
    void scrollBy(QWheelEvent& wheel);
    void tintCaretLine(const QColor& colour);
    void restyle(const Theme& theme);

    /// For whatever is drawn beside the lines.
    std::function<void()> painted = [] {};

private:
    /// In bytes.
    struct Range {
        long from = 0;
        long to = 0;
        bool operator==(const Range&) const = default;
    };

    long send(unsigned int message, long first = 0, long second = 0) const;
    /// Good until the next change.
    std::string_view bytes() const;
    Range selection() const;
    void replace(Range range, std::string_view text);
    std::vector<Range> matchesOf(const TextSearch& search) const;
    void indentNewLine();
    void alignClosingBrace();

    QsciScintilla& surface_;
};

}  // namespace gclab::ui
