#pragma once

#include <QElapsedTimer>
#include <QMainWindow>
#include <QTimer>
#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "ui/code/code_commands.h"
#include "ui/file_menu.h"
#include "ui/keyboard.h"
#include "ui/live_commands.h"
#include "ui/live_page.h"
#include "ui/page_role.h"
#include "ui/page_switch.h"
#include "ui/step/step_bar.h"
#include "ui/transport_bar.h"

namespace gclab::ui {

/// Joins a Playback to the widgets. Controls only tell the Playback what to do. Once a frame the window
/// advances it and has every widget show what it finds there.
class MainWindow : public QMainWindow {
public:
    /// With no request it plays the opening.
    explicit MainWindow(std::optional<RunRequest> request, Preferences preferences = {});
    ~MainWindow() override;

    Playback& playback() { return playback_; }
    LogSession& logs() { return logs_; }
    Document& document() { return document_; }
    LivePage& livePage() { return *page_; }
    StepPage& stepPage() { return *step_; }
    CodePage& codePage() { return *code_; }
    TunePage& tunePage() { return *tune_; }
    void showPage(WindowPage page) { switch_->setPage(page); }
    /// From now on edits are copied to this folder. A page that finds a crash's text there has its tab
    /// marked.
    void keepUnsavedTextIn(const QString& folder);
    /// Turns to a page that offers such text, if any does.
    void showLeftover();

    std::function<void(const Preferences&)> preferencesChanged = [](const Preferences&) {};

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override { return tabOrder_.moveFocus(next); }
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    std::vector<PageRole> rolesOfPages();
    void addPages();
    void followPage();
    /// Has the user answer for each in turn, and then closes.
    void settleAndClose(QList<Work*> unsettled);
    void showFrame();
    void refreshCommands();
    void showRequest();
    void showTitle();
    void setFrameInterval(std::chrono::milliseconds interval);
    int textSize() const;
    void restyle();
    void followTextSize();

    TabOrder tabOrder_{*this};
    Playback playback_;
    LogSession logs_{playback_};
    Look look_;
    Preferences preferences_;
    LivePage* page_;
    StepPage* step_;
    TunePage* tune_;
    CodePage* code_;
    Document document_;
    FileMenu fileMenu_;
    LiveCommands commands_;
    LogCommands* logCommands_;
    TransportBar* transport_;
    Presentation presentation_;
    StepCommands stepCommands_;
    StepBar* stepBar_;
    LessonsCorner* lessons_;
    CodeCommands codeCommands_;
    CodeBar* codeBar_;
    /// In the order of WindowPage.
    std::vector<PageRole> roles_;
    const PageRole* onShow_ = nullptr;
    /// Where the pages' own bars stand in the tool bar.
    std::map<const PageRole*, QAction*> barPlaces_;
    PageSwitch* switch_ = nullptr;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    std::uint64_t shownRevision_ = 0;
    /// Whether the run was running and its axes held, and the revision of the kept runs.
    std::tuple<bool, bool, std::uint64_t> shownState_;
    /// The user has answered for any unsaved work.
    bool mayClose_ = false;
};

}  // namespace gclab::ui
