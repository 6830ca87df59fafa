#include "ui/code/memory_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTabBar>
#include <algorithm>
#include <limits>
#include <utility>

#include "ui/charts/profile_exhibits.h"
#include "ui/charts/wording.h"
#include "ui/code/memory_report.h"
#include "ui/code/titled_pane.h"
#include "ui/code/verdict.h"
#include "ui/hairlines.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

int spinnable(std::uint64_t collection) {
    return static_cast<int>(std::min<std::uint64_t>(collection, std::numeric_limits<int>::max()));
}

}  // namespace

MemoryPanel::MemoryPanel(CodeSession& session, const Look& look)
    : session_{session},
      look_{look},
      headline_{paragraphLabel({}, "title")},
      detail_{paragraphLabel({})},
      chart_{new CheckpointChart{session, look}},
      pathTitle_{plainLabel({}, "muted")} {
    using Kind = PopulationModel::Kind;
    addTable(SitesView, std::make_unique<PopulationModel>(Kind::Sites), 2);
    addTable(TypesView, std::make_unique<PopulationModel>(Kind::Types), 2);
    addTable(RetainersView, std::make_unique<RetainerModel>(), std::nullopt);
    addTable(GrowthView, std::make_unique<PopulationModel>(Kind::Growth), 4);
    describe(*tabs_, "Memory tables", "The run's memory, four ways.");
    describe(*tabs_->tabBar(), "Memory tabs", "Choose the table to show.");
    connect(tabs_, &QTabWidget::currentChanged, this, &MemoryPanel::showPath);
    connect(tabs_, &QTabWidget::tabBarClicked, this, [this] { userChoseView_ = true; });

    QSplitter* lower = hairlineSplitter(Qt::Vertical);
    lower->addWidget(tabs_);
    lower->addWidget(pathPane());
    lower->setSizes({1900, 1100});
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(titledPane(plainLabel("What is keeping this alive?", "heading"), verdictPane()));
    layout->addWidget(chart_);
    layout->addWidget(checkpointRow());
    layout->addWidget(lower, 1);
    refresh();
    showTables();
}

void MemoryPanel::addTable(View view, std::unique_ptr<ProfileModel> model, std::optional<int> sortColumn) {
    auto* table = tables_[view] = new ProfileTable{std::move(model), look_, sortColumn};
    const QString help = textOf(profileCharts[view].summary);
    describe(*table, textOf(profileCharts[view].title), help);
    tabs_->setTabToolTip(tabs_->addTab(table, table->accessibleName()), help);
    table->selected = [this, table] {
        showPath();
        if (const std::optional<profile::SourceLine> place = table->subject().place)
            lineChosen(*place);
    };
}

QWidget* MemoryPanel::verdictPane() {
    headline_->setAccessibleName("Verdict");
    detail_->setAccessibleName("Cause");
    detail_->setAlignment(Qt::AlignTop);
    auto* pane = new QWidget;
    pane->setObjectName("verdict");
    auto* layout = new QVBoxLayout{pane};
    layout->setContentsMargins(10, 7, 10, 6);
    layout->setSpacing(2);
    layout->addWidget(headline_);
    layout->addWidget(detail_);
    return pane;
}

QWidget* MemoryPanel::checkpointRow() {
    describe(*at_, "Pause to examine", "What is alive just after it is shown. 0 is the end of the run.");
    describe(*since_, "Pause to compare with", "Growth is measured from it. 0 is the start of the run.");
    at_->setSpecialValueText("the end");
    since_->setSpecialValueText("the start");
    at_->setWrapping(true);
    auto* row = new QWidget;
    row->setObjectName("checkpoints");
    auto* layout = new QHBoxLayout{row};
    layout->setContentsMargins(10, 2, 10, 7);
    for (const auto& [label, box] : {std::pair{"Alive after pause", at_}, {"compared with", since_}}) {
        box->setKeyboardTracking(false);
        box->setButtonSymbols(QSpinBox::NoButtons);
        box->setAlignment(Qt::AlignRight);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            session_.choose({at_->value(), static_cast<std::uint64_t>(since_->value())});
        });
        layout->addWidget(plainLabel(label, "muted"));
        layout->addWidget(box);
    }
    layout->addStretch();
    return row;
}

QWidget* MemoryPanel::pathPane() {
    describe(*path_, "Path from a root",
             "The references that lead to the selected row's objects. Break one, and they can be freed.");
    path_->setObjectName("runs");
    path_->setColumnCount(3);
    path_->setHeaderHidden(true);
    path_->setRootIsDecorated(false);
    path_->header()->setStretchLastSection(false);
    path_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    path_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const auto chosen : {&QTreeWidget::clicked, &QTreeWidget::activated}) {
        connect(path_, chosen, this, [this](const QModelIndex& index) {
            if (const auto place = pathPlaces_.at(static_cast<std::size_t>(index.row())))
                lineChosen(*place);
        });
    }
    return titledPane(pathTitle_, path_);
}

void MemoryPanel::refresh() {
    showCheckpoints();
    showVerdict();
    if (whole_ != session_.whole().figures || alive_ != session_.alive().figures || !alive_)
        showTables();
    chart_->update();
}

void MemoryPanel::showFrame() {
    if (session_.stage() == CodeSession::Stage::Running)
        chart_->update();
}

void MemoryPanel::showCheckpoints() {
    const SavedRun* run = session_.lastRun();
    const Checkpoints chosen = session_.checkpoints().value_or(Checkpoints{});
    for (const auto& [box, value] : {std::pair{at_, chosen.at.value_or(0)}, {since_, chosen.since}}) {
        const QSignalBlocker quiet{box};
        box->setMaximum(run ? spinnable(run->timeline->pauses().count()) : 0);
        box->setValue(spinnable(value));
        box->setEnabled(box->maximum() > 0 && session_.stage() != CodeSession::Stage::Running);
    }
}

void MemoryPanel::showVerdict() {
    HeapVerdict verdict{
        "Run the program to find out",
        "gclab follows every object from the line that made it, and names what holds on to it."};
    if (!session_.failure().empty())
        verdict = {"There are no figures for this", textOf(session_.failure())};
    else if (session_.alive().figures)
        verdict = verdictOn(*session_.alive().figures);
    else if (session_.stage() != CodeSession::Stage::Idle)
        verdict.headline = "Following the objects…";
    headline_->setText(verdict.headline);
    detail_->setText(verdict.detail);
    detail_->setToolTip(plainTooltip(verdict.detail));
    if (QWidget& pane = *headline_->parentWidget(); pane.property("grows") != verdict.grows) {
        pane.setProperty("grows", verdict.grows);
        pane.style()->polish(&pane);
    }
}

QString MemoryPanel::whyEmpty(View view) const {
    if (!hasExhibit(view))
        return session_.stage() == CodeSession::Stage::Idle ? textOf(profileCharts[view].summary) : QString{};
    if (view == SitesView)
        return "The program allocated nothing.";
    return view == GrowthView ? "No line has more or less alive than before." : "Nothing is alive.";
}

void MemoryPanel::showTables() {
    whole_ = session_.whole().figures;
    alive_ = session_.alive().figures;
    for (const View each : {SitesView, TypesView, RetainersView, GrowthView})
        tables_[each]->showFigures(whole_, alive_, whyEmpty(each));
    if (alive_ && std::exchange(leadsToCause_, false)) {
        const HeapVerdict verdict = verdictOn(*alive_);
        const View usual = whole_ ? SitesView : TypesView;
        if (!userChoseView_)
            tabs_->setCurrentIndex(verdict.grows ? GrowthView : usual);
        if (verdict.site != nullptr && verdict.site->place.line > 0)
            causeFound(verdict.site->place, verdict.grows);
    }
    showPath();
}

void MemoryPanel::showPath() {
    path_->clear();
    pathPlaces_.clear();
    const ProfileTable& table = *tables_[view()];
    const std::optional<profile::ObjectIndex> example = alive_ ? table.subject().example : std::nullopt;
    const bool areDead = !example && alive_ && table.currentIndex().isValid();
    pathTitle_->setText(areDead
                            ? "Path from a root: none of these is alive " + textOf(alive_->momentInWords())
                            : "Path from a root");
    if (!example)
        return;
    for (const profile::PathStep& step : alive_->heap.pathTo(*example)) {
        const auto place = pathPlaces_.emplace_back(birthplaceOf(*alive_, step.object));
        const bool isRoot = path_->topLevelItemCount() == 0;
        auto* row = new QTreeWidgetItem{
            path_,
            {(isRoot ? "" : "→  ") + textOf(step.text), place ? textOf(alive_->nameOf(*place)) + "   " : "",
             "retains " + textOf(alive_->heap.objects[step.object].retained)}};
        QFont font = path_->font();
        font.setWeight(isRoot ? QFont::DemiBold : QFont::Normal);
        row->setFont(0, font);
        row->setToolTip(0, plainTooltip(textOf(step.text)));
        row->setForeground(1, look_.theme.accent);
        row->setToolTip(1, "Where the object that holds this reference was allocated.");
        row->setForeground(2, look_.theme.muted);
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void MemoryPanel::showView(View view) {
    userChoseView_ = true;
    tabs_->setCurrentIndex(view);
    tables_[view]->setFocus();
}

void MemoryPanel::selectLine(profile::SourceLine place) {
    ProfileTable& table = *tables_[SitesView];
    if (const QModelIndex row = static_cast<PopulationModel*>(table.model())->find(place); row.isValid()) {
        tabs_->setCurrentIndex(SitesView);
        table.setCurrentIndex(row);
    }
}

void MemoryPanel::sortSitesBy(std::size_t fate) {
    ProfileTable& table = *tables_[SitesView];
    tabs_->setCurrentIndex(SitesView);
    table.sortByColumn(static_cast<ProfileModel*>(table.model())->wordColumns() + static_cast<int>(fate),
                       Qt::DescendingOrder);
    table.scrollToTop();
}

const TakenProfile& MemoryPanel::profileFor(View view) const {
    return view == SitesView ? session_.whole() : session_.alive();
}

Exhibit MemoryPanel::exhibit(View view) const {
    const TakenProfile& taken = profileFor(view);
    return profileExhibit(profileCharts[view], taken.figures, taken.request, {.runs = {*session_.lastRun()}});
}

Report MemoryPanel::report() const {
    return memoryReportOf(*session_.lastRun(), session_.whole(), session_.alive());
}

void MemoryPanel::restyle() {
    const int em = look_.textSize;
    // It grows with the path that it names. The rest of a very long one is in its tooltip and the path's
    // pane.
    const int line = QFontMetrics{interfaceFont(em)}.lineSpacing();
    detail_->setMinimumHeight(2 * line);
    detail_->setMaximumHeight(6 * line);
    for (QSpinBox* box : {at_, since_})
        box->setFixedWidth(em * 6);
    std::ranges::for_each(tables_, &ProfileTable::restyle);
    showPath();
}

}  // namespace gclab::ui
