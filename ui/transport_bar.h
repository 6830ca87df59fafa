#pragma once

#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>
#include <QToolBar>
#include <vector>

#include "ui/collector_box.h"
#include "ui/live_commands.h"
#include "ui/logs/log_commands.h"
#include "ui/page_role.h"
#include "ui/workload_chooser.h"

namespace gclab::ui {

/// The tool bar: what plays, the buttons that drive it, its speed, and how far it has got.
class TransportBar : public QToolBar {
public:
    TransportBar(Playback& playback, const LiveCommands& commands, LogCommands* logCommands,
                 QMenu* exportMenu, const Look& look);

    /// Follows a change of request.
    void showRequest() { workload_->showRequest(); }
    void showFrame();
    void showControlsFor(TransportUse use);
    void restyle();

private:
    /// What a control is of use for.
    enum class Subject { Any, Program, Log };
    struct Place {
        QAction* action;
        TransportUse least;
        Subject subject;
    };

    /// Whatever has been added since the last call is shown only on such pages, for such runs.
    void classify(TransportUse least, Subject subject);
    void addChoosers();
    void addSpeed();
    void addClock();
    void showClock();
    bool shows(const Place& place) const;
    QAction* addMenuButton(const QString& name, const QString& help, QMenu* menu);

    Playback& playback_;
    QActionGroup& collectorChoices_;
    WorkloadChooser* workload_;
    QComboBox* collector_ = new CollectorBox;
    QSlider* speed_ = new QSlider{Qt::Horizontal};
    QLabel* speedLabel_;
    QLabel* state_;
    QLabel* clock_;
    QProgressBar* progress_ = new QProgressBar;
    /// Only one of the two is shown, so that the rest of the bar holds still.
    QAction* statePlace_ = nullptr;
    QAction* progressPlace_ = nullptr;
    /// What gives way when the text is large for the window, since Qt would drop the end of the bar.
    QList<QAction*> spare_;
    const Look& look_;
    QPushButton* clockName_;
    TransportUse use_ = TransportUse::All;
    std::vector<Place> places_;
};

}  // namespace gclab::ui
