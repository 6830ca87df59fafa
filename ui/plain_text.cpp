#include "ui/plain_text.h"

#include <QTextDocument>
#include <QVariant>

namespace gclab::ui {

QString plainTooltip(const QString& text) {
    // Qt makes "<p>" of no text, and would show that as an empty tooltip.
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&");
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

void describe(QWidget& control, const QString& name, const QString& help) {
    control.setAccessibleName(name);
    control.setToolTip(plainTooltip(help));
}

}  // namespace gclab::ui
