#include "ui/tune/controls.h"

#include <QRegularExpression>
#include <QStyle>
#include <QStyledItemDelegate>

#include "ui/plain_text.h"

namespace gclab::ui {

QPushButton* buttonFor(const QString& text, const QString& help, const std::function<void()>& act) {
    auto* button = new QPushButton{text};
    describe(*button, QString{text}.remove('&'), help);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, act);
    return button;
}

QComboBox* comboBoxFor(const QString& name, const QString& help) {
    auto* box = new QComboBox;
    describe(*box, name, help);
    box->setItemDelegate(new QStyledItemDelegate{box});  // The default one ignores the style sheet.
    box->setMaxVisibleItems(20);
    return box;
}

QLabel* paragraphLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QString withFlagsOnOwnLines(QString text) {
    static const QRegularExpression beforeFlag{" (?=-X)(?!-Xmx)"};
    return text.replace(beforeFlag, "\n");
}

void relabel(QLabel& label, const QString& text, const char* role) {
    label.setText(text);
    if (label.property("role") != role) {
        label.setProperty("role", role);
        label.style()->polish(&label);
    }
}

}  // namespace gclab::ui
