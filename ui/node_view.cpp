#include "ui/node_view.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <algorithm>

#include "ui/plain_text.h"

namespace gclab::ui {

NodeView::NodeView(const ChartDefinition& definition, Playback& playback, TimeCursor& cursor,
                   const Look& look)
    : ChartView{definition, playback, cursor, look}, playback_{playback}, watch_{playback.sharedTimeline()} {
    addControls();
    addTree();
}

void NodeView::addControls() {
    describe(*counting_, "Count nodes",
             "While this is off the counter counts nothing, and keeps what it has.");
    connect(counting_, &QCheckBox::clicked, this, &NodeView::toggleCounting);
    auto* reset = new QPushButton{"Reset"};
    describe(*reset, "Reset node counts", "Forget the counts so far.");
    connect(reset, &QPushButton::clicked, this, &NodeView::resetCounts);
    describe(*tags_, "Node tag", "Show only the nodes that have this tag.");
    tags_->addItems({"All nodes", "Statements", "Calls", "Allocations"});
    connect(tags_, &QComboBox::activated, this, [this](int index) {
        setTag(index == 0 ? std::nullopt : std::optional{static_cast<NodeTag>(index - 1)});
    });
    describe(*showTree_, "Show the syntax tree",
             "Enlarge this chart, to see each node's count beside its source.");
    connect(showTree_, &QPushButton::clicked, this, [this] { toggleEnlarged(); });

    controls_->setObjectName("counter");
    auto* row = new QHBoxLayout{controls_};
    row->setContentsMargins({});
    row->setSpacing(5);
    for (QWidget* control : std::initializer_list<QWidget*>{counting_, reset, tags_, showTree_}) {
        control->setFocusPolicy(Qt::TabFocus);
        row->addWidget(control);
    }
    row->insertStretch(row->indexOf(showTree_));
}

void NodeView::addTree() {
    describe(*tree_, "Syntax tree", "How often each node was entered.");
    tree_->setModel(model_);
    tree_->setUniformRowHeights(true);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionsMovable(false);
    tree_->header()->setSectionResizeMode(SyntaxTreeModel::SourceColumn, QHeaderView::Stretch);
    tree_->hide();
}

void NodeView::setShowsTree(bool shows) {
    tree_->setVisible(shows);
    showTree_->setVisible(!shows);
    refresh();
}

void NodeView::toggleCounting() {
    followRun();
    watch_.setEnabled(!watch_.isEnabled());
    refresh();
}

void NodeView::resetCounts() {
    followRun();
    watch_.reset();
    refresh();
}

void NodeView::setTag(std::optional<NodeTag> tag) {
    watch_.setTag(tag);
    tags_->setCurrentIndex(tag ? static_cast<int>(*tag) + 1 : 0);
    refresh();
}

const NodeWatch* NodeView::nodeWatch() const {
    return watch_.timeline() == playback_.sharedTimeline() ? &watch_ : nullptr;
}

void NodeView::followRun() {
    if (nodeWatch())
        return;
    const std::optional<NodeTag> tag = watch_.tag();
    watch_ = NodeWatch{playback_.sharedTimeline()};
    watch_.setTag(tag);
}

void NodeView::refresh() {
    followRun();
    counting_->setChecked(watch_.isEnabled());
    placeChildren();
    if (!tree_->isHidden())
        refreshTree();
    ChartView::refresh();
}

void NodeView::placeChildren() {
    const int em = look().textSize;
    QRect area = rect();
    if (!tree_->isHidden()) {
        tree_->setGeometry(takeRight(area, width() - std::max(22 * em, width() * 3 / 10)));
        tree_->setColumnHidden(SyntaxTreeModel::KindColumn, tree_->width() < 36 * em);  // For the source.
    }
    controls_->setGeometry(takeBottom(area, qRound(controlsHeight * em)).adjusted(em, 0, -em, 0));
}

QRect NodeView::chartArea(QRect area) const {
    return area.adjusted(0, 0, tree_->isHidden() ? 0 : -tree_->width(),
                         -controls_->height() + look().textSize / 3);
}

void NodeView::refreshTree() {
    if (!styled_ || styled_->textSize != look().textSize || styled_->theme.text != look().theme.text) {
        const int em = styled_.emplace(look()).textSize;
        model_->restyle(look());
        tree_->setIndentation(em);
        tree_->setColumnWidth(SyntaxTreeModel::KindColumn, em * 11);
        tree_->setColumnWidth(SyntaxTreeModel::LineColumn, em * 7 / 2);
        tree_->setColumnWidth(SyntaxTreeModel::CountColumn, em * 8);
    }
    // A large program opens as a list of its methods.
    constexpr std::size_t mostExpanded = 5000;
    if (model_->follow(watch_) && model_->itemCount() <= mostExpanded)
        tree_->expandAll();
}

}  // namespace gclab::ui
