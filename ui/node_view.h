#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QTreeView>
#include <optional>

#include "ui/chart_view.h"
#include "ui/syntax_tree_model.h"

namespace gclab::ui {

/// The chart of node counts, with the controls of the window's own node counter. The syntax tree can
/// stand beside it.
class NodeView : public ChartView {
public:
    NodeView(const ChartDefinition& definition, Playback& playback, TimeCursor& cursor, const Look& look);

    void refresh() override;
    double heightWanted() const override { return ChartView::heightWanted() + controlsHeight; }

    void setShowsTree(bool shows);
    void toggleCounting();
    void resetCounts();
    void setTag(std::optional<NodeTag> tag);

protected:
    QRect chartArea(QRect area) const override;
    const NodeWatch* nodeWatch() const override;

private:
    /// In multiples of the text size.
    static constexpr double controlsHeight = 2.4;

    void addControls();
    void addTree();
    void placeChildren();
    void followRun();
    void refreshTree();

    const Playback& playback_;
    NodeWatch watch_;
    QWidget* controls_ = new QWidget{this};
    QCheckBox* counting_ = new QCheckBox{"Count"};
    QComboBox* tags_ = new QComboBox;
    QPushButton* showTree_ = new QPushButton{"Tree"};
    QTreeView* tree_ = new QTreeView{this};
    SyntaxTreeModel* model_ = new SyntaxTreeModel{this};
    std::optional<Look> styled_;
};

}  // namespace gclab::ui
