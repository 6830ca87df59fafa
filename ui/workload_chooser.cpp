#include "ui/workload_chooser.h"

#include <QAbstractItemView>
#include <QFileInfo>
#include <QStyledItemDelegate>
#include <algorithm>

#include "ui/charts/canvas.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

enum WorkloadRole { OriginRole = Qt::UserRole, CaptionRole, RuleRole };

/// The name and the origin, over the caption.
class WorkloadDelegate : public QStyledItemDelegate {
public:
    WorkloadDelegate(QObject* parent, const Look& look) : QStyledItemDelegate{parent}, look_{look} {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const int em = look_.textSize;
        return {
            QFontMetrics{interfaceFont(em)}.horizontalAdvance(index.data(CaptionRole).toString()) + 2 * em,
            em * 7 / 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = look_.theme;
        QPixmap row{option.rect.size() * painter->device()->devicePixelRatio()};
        row.setDevicePixelRatio(painter->device()->devicePixelRatio());
        row.fill(option.state.testFlag(QStyle::State_Selected) ? theme.tint(theme.accent, 0.18)
                                                               : theme.surface);
        drawRow(row, {QPoint{}, option.rect.size()}, index);
        painter->drawPixmap(option.rect.topLeft(), row);
    }

private:
    void drawRow(QPaintDevice& device, QRect area, const QModelIndex& index) const {
        const Theme& theme = look_.theme;
        Canvas canvas{device, theme, look_.textSize};
        if (index.data(RuleRole).toBool())
            canvas.fill(QRect{0, 0, area.width(), 1}, theme.muted);
        area.adjust(canvas.em(0.7), canvas.em(0.4), -canvas.em(0.7), 0);
        QRect line = takeTop(area, canvas.em(1.4));
        const QString name = index.data().toString();
        canvas.text(takeLeft(line, canvas.widthOf(name, Face::Title) + canvas.em(0.6)), name, Face::Title,
                    theme.text);
        canvas.text(line, index.data(OriginRole).toString(), Face::Body, theme.accent);
        canvas.text(takeTop(area, canvas.em(1.3)), index.data(CaptionRole).toString(), Face::Body,
                    theme.muted);
    }

    const Look& look_;
};

}  // namespace

QString originOf(const Workload& workload) {
    return workload.models.empty() ? "" : "after " + textOf(workload.models);
}

bool startsUnmodelled(const Workload& builtIn) {
    const auto first = std::ranges::find(builtInWorkloads(), "", &Workload::models);
    return first != builtInWorkloads().end() && first->name == builtIn.name;
}

WorkloadChooser::WorkloadChooser(Playback& playback, const Look& look) : playback_{playback} {
    describe(*this, "Workload",
             "The program to run. Open or drop a C# file to run your own, or a GC log to see a real run.");
    setItemDelegate(new WorkloadDelegate{this, look});
    setSizeAdjustPolicy(AdjustToContents);
    setMaxVisibleItems(14);
    for (const Workload& workload : builtInWorkloads()) {
        addWorkload(textOf(workload.name), originOf(workload), textOf(workload.caption));
        setItemData(count() - 1, startsUnmodelled(workload), RuleRole);
    }
    connect(this, &QComboBox::activated, this, [&playback](std::size_t index) {
        if (index < builtInWorkloads().size())
            playback.choose(builtInWorkloads()[index]);
    });
}

void WorkloadChooser::addWorkload(const QString& name, const QString& origin, const QString& caption) {
    addItem(name);
    setItemData(count() - 1, origin, OriginRole);
    setItemData(count() - 1, caption, CaptionRole);
    setItemData(count() - 1, origin + ' ' + caption, Qt::AccessibleDescriptionRole);
}

void WorkloadChooser::showRequest() {
    const auto builtIns = static_cast<int>(builtInWorkloads().size());
    const QString name = textOf(playback_.request().workload.name);
    removeItem(builtIns);
    if (findText(name) < 0 || playback_.isLogged())
        addWorkload(QFileInfo{name}.fileName(), {}, name);
    setCurrentIndex(count() > builtIns ? builtIns : findText(name));
}

void WorkloadChooser::showPopup() {
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0), window()->width() * 9 / 10));
    const int rows = std::min(count(), maxVisibleItems());
    view()->setMinimumHeight(rows * view()->sizeHintForRow(0) + 2 * view()->frameWidth());
    QComboBox::showPopup();
}

}  // namespace gclab::ui
