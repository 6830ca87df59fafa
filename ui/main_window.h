#pragma once

#include <QElapsedTimer>
#include <QMainWindow>
#include <QTimer>
#include <cstdint>
#include <functional>
#include <optional>

#include "ui/commands.h"
#include "ui/live_page.h"
#include "ui/page_switch.h"
#include "ui/transport_bar.h"
#include "ui/tune/tune_commands.h"

namespace gclab::ui {

/// Joins a Playback to the widgets. Controls only tell the Playback what to do. Once a frame the window
/// advances it and has every widget show what it finds there.
class MainWindow : public QMainWindow {
public:
    /// With no request it plays the opening.
    explicit MainWindow(std::optional<RunRequest> request, Preferences preferences = {});
    ~MainWindow() override;

    Playback& playback() { return playback_; }
    TunePage& tunePage() { return *tune_; }
    void showPage(WindowPage page) { switch_->setPage(page); }

    std::function<void(const Preferences&)> preferencesChanged = [](const Preferences&) {};

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    void showFrame();
    void showRequest();
    void restyle();

    Playback playback_;
    Look look_;
    Preferences preferences_;
    LivePage* page_;
    Commands commands_;
    TransportBar* transport_;
    TunePage* tune_;
    TuneCommands tuneCommands_;
    PageSwitch* switch_ = nullptr;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    std::uint64_t shownRevision_ = 0;
    bool wasRunning_ = false;
};

}  // namespace gclab::ui
