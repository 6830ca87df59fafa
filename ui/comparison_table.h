#pragma once

#include <QTreeView>

#include "ui/comparison_model.h"
#include "ui/time_cursor.h"

namespace gclab::ui {

/// The kept runs side by side, where they are named, ticked, shown and removed.
class ComparisonTable : public QTreeView {
public:
    ComparisonTable(Playback& playback, const TimeCursor& cursor);

    /// Does nothing while it is hidden.
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The gaps between columns give way before any text does.
    void fitColumns();
    void addRowAction(const QString& text, const QString& keys, void (ComparisonTable::*act)());
    void showCurrent();
    void renameCurrent();
    void removeCurrent();

    Playback& playback_;
    const TimeCursor& cursor_;
    ComparisonModel model_;
};

}  // namespace gclab::ui
