#pragma once

#include <QMainWindow>
#include <utility>
#include <vector>

#include "ui/code/code_page.h"
#include "ui/commands.h"
#include "ui/file_menu.h"
#include "ui/live_commands.h"
#include "ui/step/step_page.h"

namespace gclab::ui {

/// The Code page's entries in the menus. While it is on show they take the place of the other pages'.
class CodeCommands : PageCommands {
public:
    CodeCommands(QMainWindow& window, CodePage& page, LivePage& live, StepPage& step,
                 const LiveCommands& others, const FileMenu& files);

    /// Going off show gives the other pages their entries and their keys back.
    void setActive(bool active);
    /// The entries that the Step page's editor has too.
    void shareEditing(bool shared) const;
    /// The Live page's way here.
    void offerWayIn(bool offered) const { examine_->setVisible(offered); }
    void restyle(const Look& look) const;

    QMenu* newMenu = nullptr;
    QMenu* exportMenu = nullptr;
    QAction* run = nullptr;
    QAction* stop = nullptr;

private:
    void addToLive(const LiveCommands& others, LivePage& live);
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
    QList<QAction*> shared_;
    QAction* examine_ = nullptr;
    /// Other menus' entries, with the keys that they have had to give up.
    std::vector<std::pair<QAction*, QKeySequence>> borrowed_;
};

/// The Code page's part of the tool bar.
class CodeBar : public QWidget {
public:
    explicit CodeBar(const CodeCommands& commands);
    void restyle(const Look& look);
};

}  // namespace gclab::ui
