#include "ui/log_pane.h"

#include <QScrollBar>
#include <utility>

#include "ui/charts/wording.h"

namespace gclab::ui {

LogPane::LogPane(LogSource source) : source_{source} {
    setReadOnly(true);
    setLineWrapMode(NoWrap);
    setMaximumBlockCount(lineLimit);
    document()->setDocumentMargin(2);

    // The range also moves when the pane is resized, or gains a horizontal bar.
    QScrollBar* scroll = verticalScrollBar();
    connect(scroll, &QScrollBar::rangeChanged, this, &LogPane::keepEndInView);
    connect(scroll, &QScrollBar::actionTriggered, this,
            [this, scroll] { following_ = scroll->sliderPosition() == scroll->maximum(); });
}

void LogPane::rewind() {
    clear();
    position_ = 0;
    column_ = 0;
    skipped_ = false;
    following_ = true;
    owesLineEnd_ = false;
}

void LogPane::follow(const Timeline& timeline, bool running) {
    if (skipped_ && !running)
        rewind();
    const std::uint64_t end = source_.end(timeline);
    const std::uint64_t limit = running ? source_.perUpdate : source_.capacity;
    if (end - position_ > limit) {
        rewind();
        append("… ");
        position_ = end - limit;
        skipped_ = running;
    }
    if (position_ < end)
        append(textOf(source_.since(timeline, std::exchange(position_, end))));
}

void LogPane::append(const QString& text) {
    // Laying out a line takes time in proportion to its length, so an endless one must be broken.
    QString lines;
    for (const QChar character : text) {
        const bool endsLine = character == '\n';
        const bool overflows = column_ >= longestLine && !endsLine && !character.isLowSurrogate();
        if (std::exchange(owesLineEnd_, endsLine) || overflows) {
            lines += '\n';
            column_ = 0;
        }
        if (!endsLine) {
            lines += character;
            ++column_;
        }
    }
    QTextCursor cursor{document()};
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(lines.section('\n', -lineLimit - 1));  // Any more would be laid out only to be dropped.
    keepEndInView();
}

void LogPane::keepEndInView() {
    if (following_)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

}  // namespace gclab::ui
