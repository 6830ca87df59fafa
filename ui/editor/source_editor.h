#pragma once

#include <QWidget>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/language/diagnostic.h"
#include "ui/appearance.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/line_notes.h"

namespace gclab::ui {

/// Edits one C# file. Text is UTF-8 with plain line feeds, and lines count from 1.
class SourceEditor : public QWidget {
public:
    /// A stretch of text that starts on `line`. Its column counts from 0, and like its length is in bytes.
    struct Stretch {
        std::uint32_t line = 0;
        std::size_t column = 0;
        std::size_t length = 0;
        bool operator==(const Stretch&) const = default;
    };

    explicit SourceEditor(const Look& look);

    /// Another text altogether: it cannot be undone, and is not reported as an edit.
    void setText(const std::string& text);
    std::string text() const;
    std::uint32_t caretLine() const;
    /// The room in which all of the text would be in sight.
    int heightForText() const;
    int widthForText() const;

    /// Boxes the stretch, points at its line from the margin, and scrolls to it.
    void mark(const std::optional<Stretch>& current);
    void setNotes(std::vector<LineNote> notes);
    /// Underlines each, with its message below its line. They stay until they are replaced.
    void showErrors(const std::vector<language::Diagnostic>& errors);
    /// Only underlines them. Each has its message as a tooltip.
    void underlineErrors(const std::vector<language::Diagnostic>& errors);
    void moveCaretTo(language::Position position);

    TextTools& tools() { return tools_; }
    FindBar& findBar() { return *findBar_; }
    void undo();
    void redo();
    /// By so many sizes. Zero goes back to the window's own.
    void zoom(int steps);
    /// Follows a change of Look.
    void restyle();

    std::function<void()> edited = [] {};
    std::function<void(std::uint32_t line)> marginClicked = [](std::uint32_t) {};

private:
    class Surface;

    Surface* surface_;
    TextTools tools_;
    FindBar* findBar_;
    const Look& look_;
    std::optional<Stretch> marked_;
    bool replacing_ = false;
};

}  // namespace gclab::ui
