#include "ui/code/profile_table.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <algorithm>

#include "ui/charts/canvas.h"
#include "ui/code/columns.h"

namespace gclab::ui {
namespace {

class ShareDelegate : public QStyledItemDelegate {
public:
    ShareDelegate(QObject* parent, const Look& look) : QStyledItemDelegate{parent}, look_{look} {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width() + look_.textSize,
                look_.textSize * 5 / 3};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = look_.theme;
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme.tint(theme.accent, 0.18));
        QRectF bar = option.rect.adjusted(look_.textSize / 3, 2, 0, -2);
        bar.setWidth(bar.width() * std::max(0.0, index.data(ProfileModel::ShareRole).toDouble()));
        painter->fillRect(bar,
                          theme.tint(fateColour(theme, index.data(ProfileModel::FateRole).toUInt()), 0.38));
        QStyleOptionViewItem textAlone = option;
        textAlone.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        QStyledItemDelegate::paint(painter, textAlone, index);
    }

private:
    const Look& look_;
};

}  // namespace

ProfileTable::ProfileTable(std::unique_ptr<ProfileModel> model, const Look& look,
                           std::optional<int> sortColumn)
    : model_{*model.release()}, look_{look} {
    model_.setParent(this);
    setModel(&model_);
    setObjectName("runs");
    setItemDelegate(new ShareDelegate{this, look});
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setRootIsDecorated(!sortColumn);
    setSortingEnabled(sortColumn.has_value());
    if (sortColumn)
        sortByColumn(*sortColumn, Qt::DescendingOrder);
    header()->setSortIndicatorShown(false);  // It would cover a title, so the model has its own.
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(model_.wordColumns() - 1, QHeaderView::Stretch);
    connect(this, &QTreeView::clicked, this, [this] { selected(); });
}

void ProfileTable::showFigures(const ProfileModel::Profile& whole, const ProfileModel::Profile& alive,
                               const QString& whyEmpty) {
    const QScopedValueRollback quiet{refilling_, true};
    whyEmpty_ = whyEmpty;
    model_.show(whole, alive);
    constexpr int levelsOpened = 6;
    QModelIndex heaviest = model_.index(0, 0);
    for (int level = 0; level < levelsOpened && model_.rowCount(heaviest) > 0; ++level) {
        expand(heaviest);
        heaviest = model_.index(0, 0, heaviest);
    }
    setCurrentIndex(heaviest);
    scrollToTop();
    setHeaderHidden(!heaviest.isValid());
    restyle();
}

void ProfileTable::restyle() {
    const int em = look_.textSize;
    setIndentation(em);
    for (int column = model_.wordColumns(); column < model_.columnCount(); ++column)
        setColumnWidth(column, em * 13 / 2);
    if (model_.wordColumns() > 1)
        setColumnWidth(0, std::clamp(sizeHintForColumn(0), em * 4, em * 10));
}

Subject ProfileTable::subject() const {
    return currentIndex().isValid() ? model_.subjectOf(currentIndex()) : Subject{};
}

void ProfileTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (!refilling_)
        selected();
}

void ProfileTable::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model_.rowCount() == 0) {
        Canvas canvas{*viewport(), look_.theme, look_.textSize};
        canvas.notice(viewport()->rect().adjusted(canvas.em(2), 0, -canvas.em(2), 0), whyEmpty_);
    }
}

}  // namespace gclab::ui
