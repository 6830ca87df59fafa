#pragma once

#include <QLabel>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>
#include <array>
#include <functional>
#include <optional>

#include "ui/charts/report.h"
#include "ui/code/checkpoint_chart.h"
#include "ui/code/profile_table.h"

namespace gclab::ui {

/// "What is keeping this alive?": a verdict, the collections to choose from, four tables, and the path from a
/// root to whatever is selected.
class MemoryPanel : public QWidget {
public:
    /// In the order of `profileCharts`.
    enum View { SitesView, TypesView, RetainersView, GrowthView, ViewCount };

    MemoryPanel(CodeSession& session, const Look& look);

    /// Follows a change of figures or of checkpoints.
    void refresh();
    /// For a new run. Until the user chooses a view, the verdict does.
    void rewind() { leadsToCause_ = true; }
    void showFrame();
    void restyle();

    View view() const { return static_cast<View>(tabs_->currentIndex()); }
    void showView(View view);
    void selectLine(profile::SourceLine place);
    /// `fate` indexes `fateColumns`.
    void sortSitesBy(std::size_t fate);
    CheckpointChart& chart() { return *chart_; }
    bool hasExhibit(View view) const { return profileFor(view).figures != nullptr; }
    Exhibit exhibit(View view) const;
    bool hasReport() const { return hasExhibit(SitesView) && hasExhibit(GrowthView); }
    Report report() const;

    /// Both give a line as it was in the run.
    std::function<void(profile::SourceLine)> lineChosen = [](profile::SourceLine) {};
    std::function<void(profile::SourceLine, bool grows)> causeFound = [](profile::SourceLine, bool) {};

private:
    QWidget* verdictPane();
    QWidget* checkpointRow();
    QWidget* pathPane();
    void addTable(View view, std::unique_ptr<ProfileModel> model, std::optional<int> sortColumn);
    const TakenProfile& profileFor(View view) const;
    void showCheckpoints();
    void showTables();
    void showVerdict();
    void showPath();
    QString whyEmpty(View view) const;

    CodeSession& session_;
    const Look& look_;
    QLabel* headline_;
    QLabel* detail_;
    CheckpointChart* chart_;
    QSpinBox* at_ = new QSpinBox;
    QSpinBox* since_ = new QSpinBox;
    QTabWidget* tabs_ = new QTabWidget;
    std::array<ProfileTable*, ViewCount> tables_{};
    QLabel* pathTitle_;
    QTreeWidget* path_ = new QTreeWidget;
    /// One for each step of the path.
    std::vector<std::optional<profile::SourceLine>> pathPlaces_;
    ProfileModel::Profile whole_;
    ProfileModel::Profile alive_;
    bool leadsToCause_ = false;
    bool userChoseView_ = false;
};

}  // namespace gclab::ui
