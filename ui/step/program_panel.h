#pragma once

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <array>
#include <cstdint>
#include <string_view>

#include "ui/editor/source_editor.h"
#include "ui/parameter_panel.h"
#include "ui/step/scene_view.h"

namespace gclab::ui {

/// The Step page's left column: the source over its variables, the selected object and the output, or else
/// each side's settings.
class ProgramPanel : public QWidget {
public:
    ProgramPanel(StepSession& session, const Look& look);

    SourceEditor& editor() { return *editor_; }
    void editSource();
    void toggleSettings();
    void showSettingsTab() { tabs_->setCurrentIndex(SettingsTab); }
    /// To the next statement on a line of the file on show. If there is none, it says so.
    void runToLine(std::uint32_t line);

    /// The draft is another program.
    void showProgram();
    /// Follows the session.
    void refresh(bool presenting);
    /// Follows the Stepper.
    void showStep();
    /// Follows a change of Look.
    void restyle();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Tab { SourceTab, SettingsTab };

    QWidget* header();
    QWidget* sourceTab();
    QWidget* settingsTab();
    void showFile(std::uint32_t file);
    void showProblem();
    void showSettings();
    void showStatement();
    void showOutput();
    void shareOutRoom();

    StepSession& session_;
    const Look& look_;
    QWidget* header_ = nullptr;
    QTabBar* tabs_ = new QTabBar;
    QStackedWidget* pages_ = new QStackedWidget;
    QComboBox* files_;
    QSplitter* rows_;
    SourceEditor* editor_;
    SceneView* variables_;
    SceneView* card_;
    QPlainTextEdit* output_ = new QPlainTextEdit;
    std::array<ParameterPanel*, 2> parameters_{};

    std::uint32_t file_ = 0;
    std::string shownProblem_;
    std::string shownOutput_;
};

}  // namespace gclab::ui
