#pragma once

#include <QMainWindow>
#include <functional>
#include <utility>
#include <vector>

#include "ui/code/code_page.h"
#include "ui/commands.h"
#include "ui/file_menu.h"
#include "ui/step/step_page.h"

namespace gclab::ui {

/// The Code page's entries in the menus. While it is on show they take the place of the other pages'.
class CodeCommands {
public:
    CodeCommands(QMainWindow& window, CodePage& page, LivePage& live, StepPage& step, const Commands& others,
                 const FileMenu& files);

    /// Going off show gives the other pages their entries and their keys back.
    void setActive(bool active);
    /// The entries that the Step page's editor has too.
    void shareEditing(bool shared) const;
    /// The Live page's way here.
    void offerWayIn(bool offered) const;
    void refresh();
    void restyle(const Look& look) const;

    QMenu* newMenu = nullptr;
    QMenu* exportMenu = nullptr;
    QAction* run = nullptr;
    QAction* stop = nullptr;

private:
    QAction* add(QMenu& menu, const QString& text, const QString& keys, const std::function<void()>& act,
                 std::function<bool()> enabled = {});
    QMenu& addSubmenu(QMenu& menu, const QString& title);
    void addRule(QMenu& menu) { own_ << menu.addSeparator(); }
    /// Calls `fill`, and moves what that adds to the menu so that it stands before `place`.
    static void insertBefore(QMenu& menu, QAction* place, const std::function<void()>& fill);
    void addToLive(const Commands& others, LivePage& live);
    void addNew(QMenu& menu);
    void addFileEntries(QMenu& menu);
    void addExports(QMenu& menu);
    void addClipboard(QMenu& menu);
    void addFinding(QMenu& menu);
    void addToSelect(QMenu& menu);
    void addToView(QMenu& menu);
    void borrowKeys();
    SourceEditor& editorOnShow() const;

    QMainWindow& window_;
    CodePage& page_;
    StepPage& step_;
    QList<QAction*> own_;
    QList<QAction*> shared_;
    QList<QAction*> ofLive_;
    /// What is of no use here, and which of that is hidden now.
    QList<QAction*> foreign_;
    QList<QAction*> hidden_;
    std::vector<std::pair<QAction*, QKeySequence>> borrowed_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
};

/// The Code page's part of the tool bar.
class CodeBar : public QWidget {
public:
    explicit CodeBar(const CodeCommands& commands);
    void restyle(const Look& look);
};

}  // namespace gclab::ui
