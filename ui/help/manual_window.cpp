#include "ui/help/manual_window.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScreen>
#include <QShortcut>
#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

#include "ui/commands.h"
#include "ui/dialogs.h"
#include "ui/help/manual.h"
#include "ui/help/manual_view.h"
#include "ui/keyboard.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

/// The contents, or what a search has found, beside one page.
class ManualWindow : public QWidget {
public:
    explicit ManualWindow(QWidget* owner) : QWidget{owner, Qt::Window} {
        setWindowTitle("Manual - gclab");
        setAttribute(Qt::WA_DeleteOnClose);
        arrange();
        listEntries();
        connect(search_, &QLineEdit::textChanged, this, &ManualWindow::listEntries);
        connect(search_, &QLineEdit::returnPressed, this, &ManualWindow::openFirstEntry);
        connect(entries_, &QTreeWidget::currentItemChanged, this, &ManualWindow::openEntry);
        connect(view_, &QTextBrowser::sourceChanged, this, &ManualWindow::markEntry);
        new QShortcut{QKeySequence::Find, this, [this] { search_->setFocus(Qt::ShortcutFocusReason); }};
        new QShortcut{QKeySequence::Close, this, [this] { close(); }};
        new QShortcut{QKeySequence::Cancel, this, [this] { close(); }};
    }

    void open(const QString& page) {
        search_->clear();
        show();
        view_->setSource(manualAddress(page));
        view_->setFocus();
        raise();
        activateWindow();
    }

protected:
    bool focusNextPrevChild(bool next) override { return tabOrder_.moveFocus(next); }

private:
    void arrange() {
        const int em = QFontInfo{font()}.pixelSize();
        describe(*search_, "Search the manual", "List the sections that hold all of these words (Ctrl+F).");
        search_->setPlaceholderText("Search");
        search_->setClearButtonEnabled(true);
        entries_->setObjectName("contents");
        describe(*entries_, "Contents", "Choose a page, or a section that the search has found.");
        entries_->setHeaderHidden(true);
        entries_->setRootIsDecorated(false);
        entries_->setItemsExpandable(false);
        entries_->setIndentation(em);
        entries_->setFixedWidth(21 * em);

        auto* top = new QHBoxLayout;
        top->setContentsMargins(6, 6, 6, 6);
        top->setSpacing(4);
        top->addWidget(historyButton("←", "Go back", QKeySequence::Back, &QTextBrowser::backward,
                                     &QTextBrowser::backwardAvailable));
        top->addWidget(historyButton("→", "Go forward", QKeySequence::Forward, &QTextBrowser::forward,
                                     &QTextBrowser::forwardAvailable));
        top->addWidget(search_);
        auto* side = new QWidget;
        auto* column = new QVBoxLayout{side};
        auto* row = new QHBoxLayout{this};
        for (QLayout* layout : std::initializer_list<QLayout*>{column, row}) {
            layout->setContentsMargins({});
            layout->setSpacing(0);
        }
        column->addLayout(top);
        column->addWidget(entries_);
        row->addWidget(side);
        row->addWidget(view_, 1);
        resize(QSize{88 * em, 60 * em}.boundedTo(screen()->availableSize()));
    }

    QPushButton* historyButton(const QString& arrow, const QString& name, const QKeySequence& keys,
                               void (QTextBrowser::*go)(), void (QTextBrowser::*available)(bool)) {
        auto* button = new QPushButton{arrow};
        describe(*button, name, name + " (" + keys.toString() + ")");
        button->setProperty("link", true);
        button->setShortcut(keys);
        button->setEnabled(false);
        connect(button, &QPushButton::clicked, view_, go);
        connect(view_, available, button, &QWidget::setEnabled);
        return button;
    }

    void listEntries() {
        const QString words = search_->text().trimmed();
        const QSignalBlocker quiet{entries_};
        entries_->clear();
        for (const ManualChapter& chapter : words.isEmpty() ? manualContents() : searchManual(words)) {
            QTreeWidgetItem* heading = addHeading(chapter.title);
            for (const ManualEntry& entry : chapter.entries)
                (new QTreeWidgetItem{heading, {entry.title}})->setData(0, Qt::UserRole, entry.address);
        }
        if (entries_->topLevelItemCount() == 0)
            addHeading("No section has these words");
        entries_->expandAll();
        view_->highlight(words);
        markEntry(view_->source());
    }

    QTreeWidgetItem* addHeading(const QString& title) {
        auto* heading = new QTreeWidgetItem{entries_, {title}};
        QFont bold = entries_->font();
        bold.setWeight(QFont::DemiBold);
        heading->setFont(0, bold);
        heading->setFlags(Qt::ItemIsEnabled);
        return heading;
    }

    void openEntry(const QTreeWidgetItem* entry) {
        if (entry != nullptr && entry->parent() != nullptr)
            view_->setSource(entry->data(0, Qt::UserRole).toUrl());
    }

    void openFirstEntry() {
        entries_->setCurrentItem(entries_->topLevelItem(0)->child(0));
        entries_->setFocus();
    }

    void markEntry(const QUrl& shown) {
        const QSignalBlocker quiet{entries_};
        for (QTreeWidgetItemIterator entry{entries_}; *entry != nullptr; ++entry) {
            const QUrl address = (*entry)->data(0, Qt::UserRole).toUrl();
            if (!address.isEmpty() && (address == shown || address == shown.adjusted(QUrl::RemoveFragment)))
                entries_->setCurrentItem(*entry);
        }
    }

    TabOrder tabOrder_{*this};
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* entries_ = new QTreeWidget;
    ManualView* view_ = new ManualView;
};

}  // namespace

void showManual(QWidget& from, const QString& page) {
    for (QObject* child : from.window()->children())
        if (auto* manual = dynamic_cast<ManualWindow*>(child); manual != nullptr && manual->isVisible())
            return manual->open(page);
    (new ManualWindow{from.window()})->open(page);
}

QPushButton* manualLink(const std::function<QString()>& page) {
    auto* link = new QPushButton;
    link->setProperty("link", true);
    link->setCursor(Qt::PointingHandCursor);
    link->setFocusPolicy(Qt::TabFocus);
    QObject::connect(link, &QPushButton::clicked, link, [link, page] { showManual(*link, page()); });
    return link;
}

void addHelpCommands(QMenu& menu, QWidget& window) {
    const auto addPage = [&](const QString& text, const QString& page, const QKeySequence& keys) {
        addCommand(menu, text, keys, [&window, page] { showManual(window, page); });
    };
    addPage("&Manual", "README.md", QKeySequence::HelpContents);
    addPage("&Keys", "window.md#keys", {"Ctrl+F1"});
    addPage("&Glossary", "glossary.md", {"Shift+F1"});
    addPage("Model &Time", "model-time.md", {"Alt+Shift+F1"});
    menu.addSeparator();
    addCommand(menu, "&About gclab", {"Ctrl+Shift+F1"}, [&window] { showAbout(window); });
}

}  // namespace gclab::ui
