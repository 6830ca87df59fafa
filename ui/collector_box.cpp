#include "ui/collector_box.h"

#include <QAbstractItemView>
#include <QStyledItemDelegate>

#include "core/collectors/catalogue.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {

CollectorBox::CollectorBox() {
    describe(*this, "Collector", "The garbage collector to run it under.");
    for (const CollectorInfo& collector : collectors()) {
        addItem(textOf(collector.title));
        setItemData(count() - 1, plainTooltip(textOf(collector.summary)), Qt::ToolTipRole);
    }
    setItemDelegate(new QStyledItemDelegate{this});  // The default one ignores the style sheet.
}

QString CollectorBox::shortenedTo(int room) const {
    QString title = currentText();
    while (fontMetrics().horizontalAdvance(title) > room && title.contains(','))
        title.truncate(title.lastIndexOf(','));
    return fontMetrics().elidedText(title, Qt::ElideRight, room);
}

void CollectorBox::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + fontMetrics().height());
    QComboBox::showPopup();
}

}  // namespace gclab::ui
