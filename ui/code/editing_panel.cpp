#include "ui/code/editing_panel.h"

#include <QBoxLayout>
#include <algorithm>

#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {

EditingPanel::EditingPanel(CodeDocument& document, const CodeSession& session, const Look& look)
    : document_{document},
      session_{session},
      look_{look},
      margin_{new FigureMargin{document, session, look}} {
    describe(*tabs_, "Files", "The program's files. A dot marks one with edits that are not saved.");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    editors_->setObjectName("editors");
    tabs_->setFocusPolicy(Qt::TabFocus);
    connect(tabs_, &QTabBar::currentChanged, this,
            [&document](std::size_t tab) { document.setCurrent(tab); });
    QPushButton* add = buttonFor("Add a file", "Add an empty file to the program (Ctrl+T).",
                                 [&document] { document.addNewFile(); });
    add->setProperty("link", true);

    auto* strip = new QWidget;
    strip->setObjectName("strip");
    auto* row = new QHBoxLayout{strip};
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(0);
    row->addWidget(tabs_, 1);
    row->addWidget(add);

    auto* grid = new QGridLayout{this};
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(margin_, 0, 0, 2, 1);
    grid->addWidget(strip, 0, 1);
    grid->addWidget(editors_, 1, 1);
    grid->setRowStretch(1, 1);
}

void EditingPanel::showFiles() {
    const QSignalBlocker quiet{tabs_};
    const auto count = static_cast<int>(document_.files().size());
    while (tabs_->count() > count)
        tabs_->removeTab(count);
    while (tabs_->count() < count)
        tabs_->addTab({});
    for (const auto& file : document_.files()) {
        if (SourceEditor& editor = file->editor(); editors_->indexOf(&editor) < 0) {
            editors_->addWidget(&editor);
            editor.tools().painted = [this] { margin_->update(); };
            editor.marginClicked = [&editor](std::uint32_t line) { editor.moveCaretTo({.line = line}); };
            dress(editor);
        }
    }
    tabs_->setCurrentIndex(static_cast<int>(document_.currentIndex()));
    editors_->setCurrentWidget(&document_.current().editor());
    showFrame();
    if (isVisible() && !tabs_->hasFocus())
        document_.current().editor().setFocus();
}

void EditingPanel::showFrame() {
    int tab = 0;
    for (const auto& file : document_.files()) {
        const QString title = plainMenuText(printable(file->shortName())) + (file->isModified() ? " •" : "");
        if (tabs_->tabText(tab) != title)
            tabs_->setTabText(tab, title);
        tabs_->setTabToolTip(tab++, plainTooltip(file->hasPath() ? file->name() : "It has not been saved."));
    }
}

void EditingPanel::showFigures() {
    margin_->refresh();
    margin_->setVisible(wantsMargin_ && session_.lastRun() != nullptr);
}

void EditingPanel::toggleMargin() {
    wantsMargin_ = !wantsMargin_;
    showFigures();
}

void EditingPanel::dress(SourceEditor& editor) const {
    editor.restyle();
    editor.tools().tintCaretLine(look_.theme.tint(look_.theme.accent, 0.09));
    editor.zoom(0);
    editor.zoom(zoom_);
}

void EditingPanel::zoom(int steps) {
    constexpr int smallest = -4;
    constexpr int largest = 20;
    zoom_ = steps == 0 ? 0 : std::clamp(zoom_ + steps, smallest, largest);
    restyle();
}

void EditingPanel::restyle() {
    for (const auto& file : document_.files())
        dress(file->editor());
    showFigures();
}

}  // namespace gclab::ui
