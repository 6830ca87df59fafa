#include "ui/chart_board.h"

#include <QApplication>
#include <QEvent>
#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <utility>

namespace gclab::ui {
namespace {

bool hasForm(const ChartView* view, ChartForm form) {
    return view->definition().form == form;
}

bool runsAcross(const ChartView* view) {
    return hasForm(view, ChartForm::Addresses) || hasForm(view, ChartForm::Time);
}

/// Nearly every run fills these, so they wait for it at their full size, and the window holds still.
bool isStaple(const ChartView* view) {
    const std::string_view name = view->definition().name;
    return name == "map" || name == "heap" || name == "pauses" || name == "nodes";
}

/// Gives the rest of a column to a blank sheet, or takes it back. What lies behind has the colour of the
/// lines between charts.
void setBlankAtEnd(QVBoxLayout& layout, bool wanted) {
    constexpr const char* name = "blank";
    delete layout.parentWidget()->findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
    if (!wanted)
        return;
    auto* blank = new QWidget;
    blank->setObjectName(name);
    blank->setBackgroundRole(QPalette::Base);
    blank->setAutoFillBackground(true);
    layout.addWidget(blank, 1);
}

}  // namespace

ChartBoard::ChartBoard(QVBoxLayout& wide, QVBoxLayout& narrow, Playback& playback, TimeCursor& cursor,
                       const Look& look)
    : wide_{wide}, narrow_{narrow}, playback_{playback}, cursor_{cursor}, look_{look} {
    for (const ChartDefinition& definition : chartDefinitions()) {
        const bool countsNodes = definition.name == "nodes";
        if (countsNodes)
            nodes_ = new NodeView{definition, playback, cursor, look};
        ChartView* view = countsNodes ? nodes_ : new ChartView{definition, playback, cursor, look};
        view->toggleEnlarged = [this, view] { toggleEnlarged(view); };
        view->setParent((runsAcross(view) ? wide : narrow).parentWidget());
        view->hide();
        views_.push_back(view);
    }
    setLead({});
    for (const QVBoxLayout* layout : {&wide, &narrow})
        layout->parentWidget()->installEventFilter(this);
}

ChartView& ChartBoard::current() const {
    const auto focused = std::ranges::find_if(
        views_, [](const ChartView* view) { return view->isAncestorOf(QApplication::focusWidget()); });
    if (focused != views_.end())
        return **focused;
    return enlarged_ ? *enlarged_ : *lead_;
}

ChartView* ChartBoard::named(std::string_view name) const {
    const auto view =
        std::ranges::find(views_, name, [](const ChartView* v) { return v->definition().name; });
    return view != views_.end() ? *view : nullptr;
}

void ChartBoard::setLead(const std::string& name) {
    ChartView* lead = named(name) ? named(name) : named("pauses");
    if (std::exchange(lead_, lead) != lead)
        choices_.erase(lead);
}

void ChartBoard::toggleEnlarged(ChartView* view) {
    enlarged_ = view == enlarged_ ? nullptr : view;
    arrange();
    if (view)
        view->setFocus();
}

void ChartBoard::choose(ChartView* view, bool shown) {
    choices_[view] = shown;
    if (isWide(view))
        enlarged_ = nullptr;
    arrange();
}

void ChartBoard::forgetChoices() {
    choices_.clear();
    arrange();
}

bool ChartBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        arrange();
    return false;
}

bool ChartBoard::isWide(const ChartView* view) const {
    return runsAcross(view) || view == (enlarged_ ? enlarged_ : lead_);
}

bool ChartBoard::folds(const ChartView* view) const {
    const bool awaited =
        (view == lead_ || isStaple(view)) && !playback_.timeline().ending() && !playback_.isLogged();
    return view->isIdle() && !awaited && view != enlarged_;
}

bool ChartBoard::isSecondary(const ChartView* view) const {
    // A log fills fewer charts, which leaves room for the others.
    if (playback_.isLogged())
        return view == named("promotion") || (view == named("workers") && !cursor_.selectedPause());
    return view == named("promotion") || view == named("fragmentation") || view == named("concurrent") ||
           hasForm(view, ChartForm::Curve);
}

ChartBoard::Claim ChartBoard::claimOf(ChartView* view) const {
    if (enlarged_ && isWide(view))
        return view == enlarged_ ? Claim::Promised : Claim::None;
    if (const auto choice = choices_.find(view); choice != choices_.end())
        return choice->second ? Claim::Promised : Claim::None;
    if (view == lead_)
        return Claim::Promised;
    if (folds(view))
        return view->isWorthExplaining() ? Claim::Explanation : Claim::None;
    // A comparison needs tall charts, so it has fewer.
    if (!playback_.compared().empty() && runsAcross(view) && view != named("heap") && view != named("pauses"))
        return Claim::Extra;
    if (isSecondary(view))
        return Claim::Extra;
    return view == named("workers") && cursor_.selectedPause() ? Claim::Selection : Claim::Data;
}

double ChartBoard::marginFor(Claim claim, bool wide, double wholeRoom) {
    switch (claim) {
        case Claim::Data: return wide ? -3 : 0;
        // Of the room that a large screen adds, two thirds go to making the main charts taller.
        case Claim::Extra: return std::max(5.5, (wholeRoom - 36) * 2 / 3);
        case Claim::Explanation: return 3;
        default: return std::numeric_limits<double>::lowest();
    }
}

ChartBoard::Berth ChartBoard::berthFor(ChartView* view) const {
    if (folds(view))
        return {view, isWide(view) ? 2.2 : 3.6, true};
    const double leastForLead = runsAcross(view) ? 9.5 : 18;
    const double height =
        std::max(view->heightWanted(), view == (enlarged_ ? enlarged_ : lead_) ? leastForLead : 0);
    if (playback_.compared().empty() || !hasForm(view, ChartForm::Time))
        return {view, height};
    // Runs add a line to the legend, and their marks need height to be told apart.
    return {view, height + (view == named("pauses") ? 5 : 1.6)};
}

ChartBoard::Column ChartBoard::plan(const QVBoxLayout& layout, bool wide) const {
    const int pixels = layout.parentWidget()->height() - layout.itemAt(0)->widget()->minimumHeight();
    const double wholeRoom = static_cast<double>(pixels) / look_.textSize;
    double room = wholeRoom;
    std::vector<ChartView*> claimants = views_;
    std::erase_if(claimants,
                  [&](ChartView* view) { return isWide(view) != wide || claimOf(view) == Claim::None; });
    std::ranges::stable_sort(claimants, {}, [this](ChartView* view) { return claimOf(view); });

    Column column;
    for (ChartView* view : claimants) {
        Berth berth = berthFor(view);
        berth.idle = view->isIdle();
        if (berth.height + marginFor(claimOf(view), wide, wholeRoom) <= room || column.empty()) {
            column.push_back(berth);
            room -= berth.height;
        }
    }
    // Half of the room that is left goes to the main charts. The layout shares out the rest among all.
    const auto grows = [&](const Berth& berth) {
        return wide && !berth.folded && (isStaple(berth.view) || berth.view == lead_);
    };
    const auto growing = static_cast<double>(std::ranges::count_if(column, grows));
    for (Berth& berth : column)
        berth.height += grows(berth) ? std::floor(std::max(room, 0.0) / 2 / growing) : 0;
    std::ranges::sort(column, {}, [](const Berth& berth) {
        return std::pair{berth.folded, &berth.view->definition()};
    });
    return column;
}

void ChartBoard::arrange() {
    auto arrangement = std::tuple{plan(wide_, true), plan(narrow_, false), look_.textSize};
    if (arrangement == arranged_)
        return;
    arranged_ = arrangement;
    for (ChartView* view : views_) {
        wide_.removeWidget(view);
        narrow_.removeWidget(view);
    }
    fill(wide_, std::get<0>(arrangement));
    fill(narrow_, std::get<1>(arrangement));
    for (ChartView* view : views_) {
        view->setVisible(wide_.indexOf(view) >= 0 || narrow_.indexOf(view) >= 0);
        view->update();
    }
    nodes_->setShowsTree(isWide(nodes_));
    shareOutOffers();
}

void ChartBoard::shareOutOffers() const {
    std::set<std::string_view> offered;
    for (ChartView* view : views_)
        view->setMayOffer(view->isHidden() || !view->isIdle() ||
                          offered.insert(view->definition().example).second);
}

void ChartBoard::fill(QVBoxLayout& layout, const Column& column) const {
    constexpr double timeLabels = 1.2;
    double tallest = 0;
    for (const Berth& berth : column)
        tallest = std::max(tallest, berth.view == lead_ ? 0 : berth.height + timeLabels);
    for (auto berth = column.begin(); berth != column.end(); ++berth) {
        const auto next = berth + 1;
        const bool labelsTime = hasForm(berth->view, ChartForm::Time) &&
                                (next == column.end() || next->idle || !hasForm(next->view, ChartForm::Time));
        const double height = std::max(berth->height + (labelsTime ? timeLabels : 0),
                                       berth->view == lead_ ? 1.03 * tallest : 0);
        const int fixed = qRound(berth->height * look_.textSize);
        berth->view->setLabelsTime(labelsTime);
        berth->view->setSizePolicy(QSizePolicy::Ignored,
                                   berth->folded ? QSizePolicy::Fixed : QSizePolicy::Ignored);
        berth->view->setMinimumHeight(berth->folded ? fixed : 0);
        berth->view->setMaximumHeight(berth->folded ? fixed : QWIDGETSIZE_MAX);
        layout.addWidget(berth->view, berth->folded ? 0 : qRound(10 * height));
    }
    setBlankAtEnd(layout, std::ranges::all_of(column, &Berth::folded));
}

}  // namespace gclab::ui
