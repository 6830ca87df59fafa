#include "ui/hairlines.h"

namespace gclab::ui {

QVBoxLayout* columnUnder(QWidget* top, QSplitter& splitter) {
    auto* column = new QWidget;
    column->setObjectName("charts");
    auto* layout = new QVBoxLayout{column};
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(top);
    splitter.addWidget(column);
    return layout;
}

QSplitter* hairlineSplitter(Qt::Orientation orientation) {
    auto* splitter = new QSplitter{orientation};
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

}  // namespace gclab::ui
