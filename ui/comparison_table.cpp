#include "ui/comparison_table.h"

#include <QAction>
#include <QHeaderView>
#include <algorithm>
#include <vector>

#include "ui/plain_text.h"

namespace gclab::ui {

ComparisonTable::ComparisonTable(Playback& playback, const TimeCursor& cursor)
    : playback_{playback}, cursor_{cursor}, model_{playback} {
    describe(*this, "Kept runs",
             "Tick a run to draw it on the charts (Space). Double-click its name to rename it (F2), or its "
             "figures to show it in full (Enter).");
    setObjectName("kept");
    setModel(&model_);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setEditTriggers(DoubleClicked);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addRowAction("&Show in Full", "Return; Enter", &ComparisonTable::showCurrent);
    addRowAction("Re&name", "F2", &ComparisonTable::renameCurrent);
    addRowAction("&Remove", "Del", &ComparisonTable::removeCurrent);
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() > 0 && model_.isKept(index))
            showCurrent();
    });
}

void ComparisonTable::addRowAction(const QString& text, const QString& keys, void (ComparisonTable::*act)()) {
    QAction* action = addAction(text, this, [this, act] {
        if (model_.isKept(currentIndex()))
            (this->*act)();
    });
    action->setShortcuts(QKeySequence::listFromString(keys));
    action->setShortcutContext(Qt::WidgetShortcut);
}

void ComparisonTable::refresh() {
    if (!isVisible())
        return;
    model_.refresh(cursor_.selectedRange());
    fitColumns();
}

void ComparisonTable::fitColumns() {
    std::vector<int> widths(header()->count());
    int spare = viewport()->width();
    for (int column = 0; column < header()->count(); ++column) {
        widths[column] = std::max(sizeHintForColumn(column), header()->sectionSizeHint(column));
        spare -= widths[column];
    }
    const int gap = std::clamp(spare / std::max(1, header()->count()), 0, fontMetrics().height());
    for (int column = 0; column < header()->count(); ++column)
        setColumnWidth(column, widths[column] + gap);
}

void ComparisonTable::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitColumns();
}

void ComparisonTable::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ComparisonTable::showCurrent() {
    playback_.show(playback_.kept().entries().at(currentIndex().row()).run);
}

void ComparisonTable::renameCurrent() {
    edit(currentIndex().siblingAtColumn(0));
}

void ComparisonTable::removeCurrent() {
    playback_.kept().remove(currentIndex().row());
    refresh();
}

}  // namespace gclab::ui
