#include "ui/chart_board.h"

#include <algorithm>

namespace gclab::ui {
namespace {

bool hasForm(const ChartView* view, ChartForm form) {
    return view->definition().form == form;
}

}  // namespace

ChartBoard::ChartBoard(QVBoxLayout& wide, QVBoxLayout& narrow, Playback& playback, TimeCursor& cursor,
                       const Look& look)
    : wide_{wide}, narrow_{narrow} {
    for (const ChartDefinition& definition : chartDefinitions()) {
        auto* view = new ChartView{definition, playback, cursor, look};
        view->doubleClicked = [this, view] { toggleEnlarged(view); };
        views_.push_back(view);
    }
    setLead({});
}

ChartView& ChartBoard::current() const {
    const auto focused = std::ranges::find_if(views_, &QWidget::hasFocus);
    if (focused != views_.end())
        return **focused;
    return enlarged_ ? *enlarged_ : *lead_;
}

void ChartBoard::setLead(const std::string& name) {
    const auto named = [this](std::string_view wanted) {
        return std::ranges::find(views_, wanted,
                                 [](const ChartView* view) { return view->definition().name; });
    };
    ChartView* lead = named(name) != views_.end() ? *named(name) : *named("pauses");
    if (lead != lead_) {
        lead_ = lead;
        arrange();
    }
}

void ChartBoard::toggleEnlarged(ChartView* view) {
    enlarged_ = view == enlarged_ ? nullptr : view;
    arrange();
    if (view)
        view->setFocus();
}

void ChartBoard::arrange() {
    std::vector<ChartView*> wide;
    std::vector<ChartView*> narrow;
    for (ChartView* view : views_) {
        wide_.removeWidget(view);
        narrow_.removeWidget(view);
        view->setLabelsTime(true);
        (hasForm(view, ChartForm::List) ? narrow : wide).push_back(view);
    }
    if (enlarged_) {
        wide = {enlarged_};
        std::erase(narrow, enlarged_);
    } else if (hasForm(lead_, ChartForm::List)) {
        std::swap(*std::ranges::find(narrow, lead_), wide.back());
    }

    for (std::size_t place = 0; place < wide.size(); ++place) {
        wide[place]->setLabelsTime(place + 1 == wide.size() || !hasForm(wide[place + 1], ChartForm::Time));
        wide_.addWidget(wide[place], stretchOf(wide[place]));
    }
    for (ChartView* view : narrow)
        narrow_.addWidget(view, 1);
    for (ChartView* view : views_) {
        view->setVisible(wide_.indexOf(view) >= 0 || narrow_.indexOf(view) >= 0);
        view->update();
    }
}

int ChartBoard::stretchOf(const ChartView* view) const {
    // The pins chart holds two plots.
    const int share = view->definition().name == "pins" ? 14 : 10;
    return view == lead_ ? 16 : share;
}

}  // namespace gclab::ui
