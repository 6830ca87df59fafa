#pragma once

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace gclab::ui {

enum class WindowPage { Live, Step, Tune, Code };

/// Live | Step | Tune | Code: picks one of `pages`, which are in the order of WindowPage.
class PageSwitch : public QTabBar {
public:
    /// Each page also gets an entry at the top of `menu`.
    PageSwitch(QStackedWidget& pages, QMenu& menu);

    WindowPage page() const { return static_cast<WindowPage>(currentIndex()); }
    void setPage(WindowPage page) { setCurrentIndex(static_cast<int>(page)); }
    /// A dot on the tab, for a page that offers back the text that a crash left.
    void markLeftover(WindowPage page, bool hasLeftover);
};

}  // namespace gclab::ui
