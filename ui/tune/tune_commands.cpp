#include "ui/tune/tune_commands.h"

#include <QMenuBar>
#include <tuple>

#include "ui/tune/flags_dialogs.h"

namespace gclab::ui {

TuneCommands::TuneCommands(QMainWindow& window, Playback& playback, TunePage& page,
                           const std::function<void()>& showTune)
    : playback_{playback}, page_{page} {
    QMenuBar& bar = *window.menuBar();
    auto* menu = new QMenu{"&Tune", &bar};
    bar.insertMenu(bar.actions().last(), menu);  // Help stays at the end.
    for (const auto& [text, keys, question] : {std::tuple{"&Sweep", "Ctrl+Shift+W", Question::Sweep},
                                               {"&Least Heap", "Ctrl+Shift+H", Question::LeastHeap},
                                               {"&Goal", "Ctrl+G", Question::Goal},
                                               {"&Advice", "Ctrl+Shift+A", Question::Advice}}) {
        menu->addAction(text, {keys}, menu, [&page, showTune, asked = question] {
            showTune();
            page.ask(asked);
        });
    }
    menu->addSeparator();
    menu->addAction("S&tart", {"Ctrl+Return"}, menu, [&page, showTune] {
        showTune();
        page.start();
    });
    cancel_ = menu->addAction("&Cancel", {"Ctrl+."}, menu, [&page] { page.cancel(); });
    watchBest_ = menu->addAction("Watch the &Best Run", {"Ctrl+B"}, menu, [&page] {
        if (const std::optional<Variation> best = page.bestRun())
            page.watch(*best);
    });
    export_ = menu->addAction("&Export the Chart…", {"Ctrl+Shift+E"}, menu, [&page] { page.exportChart(); });
    menu->addSeparator();
    pasteFlags_ = menu->addAction("&Paste Flags…", {"Ctrl+Shift+V"}, menu,
                                  [&window, &playback] { askToPasteFlags(window, playback); });
    copyFlags_ = menu->addAction("Copy as &Flags", {"Ctrl+Shift+F"}, menu,
                                 [&window, &playback] { copyAsFlags(window, playback.request()); });
}

void TuneCommands::refresh() {
    cancel_->setEnabled(page_.busy());
    watchBest_->setEnabled(page_.bestRun().has_value());
    const bool hasFlags = !playback_.isLogged() || playback_.whatIf().model();
    pasteFlags_->setEnabled(hasFlags);
    copyFlags_->setEnabled(hasFlags);
    export_->setEnabled(page_.hasChart());
}

}  // namespace gclab::ui
