#include "ui/fitted_box.h"

#include <QStylePainter>

namespace gclab::ui {

QString FittedBox::fittedTitle() const {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
    return shortenedTo(room);
}

QString FittedBox::shortenedTo(int room) const {
    return fontMetrics().elidedText(currentText(), Qt::ElideMiddle, room);
}

void FittedBox::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    option.currentText = fittedTitle();
    QStylePainter painter{this};
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

}  // namespace gclab::ui
