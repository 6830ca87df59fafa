#include "ui/page_switch.h"

#include <utility>

#include "ui/plain_text.h"

namespace gclab::ui {

PageSwitch::PageSwitch(QStackedWidget& pages, QMenu& menu) {
    describe(*this, "Page",
             "Watch one run (F6), step through a small one (F8), search for better settings (F7), or write a "
             "program and see which lines make the garbage (Shift+F7).");
    setObjectName("pages");
    setDrawBase(false);
    setUsesScrollButtons(false);
    setFocusPolicy(Qt::TabFocus);
    QAction* separator = menu.insertSeparator(menu.actions().first());
    for (const auto& [entry, keys] :
         {std::pair{"Li&ve", "F6"}, {"&Step", "F8"}, {"&Tune", "F7"}, {"Co&de", "Shift+F7"}}) {
        auto* action = new QAction{QString{entry} + " Page", &menu};
        action->setShortcut({keys});
        const int index = addTab(QString{entry}.remove('&'));
        connect(action, &QAction::triggered, this, [this, index] { setCurrentIndex(index); });
        menu.insertAction(separator, action);
    }
    connect(this, &QTabBar::currentChanged, &pages, [this, &pages](int index) {
        const bool byKeyboard = hasFocus();
        pages.setCurrentIndex(index);
        if (!byKeyboard)
            pages.currentWidget()->setFocus();
    });
}

void PageSwitch::markLeftover(WindowPage page, bool hasLeftover) {
    const QString dot = " •";
    const int index = static_cast<int>(page);
    if (tabText(index).endsWith(dot) == hasLeftover)
        return;
    setTabText(index, hasLeftover ? tabText(index) + dot : tabText(index).remove(dot));
    setTabToolTip(index, hasLeftover ? "This page has unsaved text to restore." : "");
}

}  // namespace gclab::ui
