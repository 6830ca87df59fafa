#include "ui/code/titled_pane.h"

#include <QVBoxLayout>

namespace gclab::ui {

QWidget* titledPane(QLabel* title, QWidget* body) {
    title->setObjectName("strip");
    title->setContentsMargins(8, 3, 8, 3);
    title->setMinimumWidth(1);
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout{pane};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(title);
    layout->addWidget(body, 1);
    return pane;
}

}  // namespace gclab::ui
