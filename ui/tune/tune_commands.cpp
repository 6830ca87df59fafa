#include "ui/tune/tune_commands.h"

#include <QMenuBar>
#include <tuple>

#include "ui/commands.h"
#include "ui/tune/flags_dialogs.h"

namespace gclab::ui {

void addTuneMenu(QMainWindow& window, Playback& playback, TunePage& page,
                 const std::function<void()>& showTune, const std::function<WindowPage()>& onShow) {
    QMenuBar& bar = *window.menuBar();
    auto& menu = *new QMenu{"&Tune", &bar};
    bar.insertMenu(bar.actions().at(bar.actions().size() - 2), &menu);  // Lessons and Help stay at the end.
    for (const auto& [text, keys, question] : {std::tuple{"&Sweep", "Ctrl+Shift+W", Question::Sweep},
                                               {"&Least Heap", "Ctrl+Shift+H", Question::LeastHeap},
                                               {"&Goal", "Ctrl+G", Question::Goal},
                                               {"&Advice", "Ctrl+Shift+A", Question::Advice}}) {
        addCommand(
            menu, text, {keys},
            [&page, showTune, asked = question] {
                showTune();
                page.ask(asked);
            },
            // The Step page has a program of its own.
            [&playback, onShow, asked = question] {
                return onShow() != WindowPage::Step && (asked != Question::Advice || !playback.isLogged());
            });
    }
    menu.addSeparator();
    // In a source editor, these keys would be taken to mean "run".
    addCommand(
        menu, "S&tart", {"Ctrl+Return"},
        [&page, showTune] {
            showTune();
            page.start();
        },
        [onShow] { return onShow() == WindowPage::Live || onShow() == WindowPage::Tune; });
    addCommand(
        menu, "&Cancel", {"Ctrl+."}, [&page] { page.cancel(); }, [&page] { return page.busy(); });
    addCommand(
        menu, "Watch the &Best Run", {"Ctrl+B"}, [&page] { page.watch(*page.bestRun()); },
        [&page] { return page.bestRun().has_value(); });
    addCommand(
        menu, "&Export the Chart…", {"Ctrl+Shift+E"}, [&page] { page.exportChart(); },
        [&page] { return page.hasChart(); });
    menu.addSeparator();
    const auto hasFlags = [&playback] { return !playback.isLogged() || playback.whatIf().model(); };
    addCommand(
        menu, "&Paste Flags…", {"Ctrl+Shift+V"}, [&window, &playback] { askToPasteFlags(window, playback); },
        hasFlags);
    addCommand(
        menu, "Copy &Flags", {"Ctrl+Shift+F"},
        [&window, &playback] { copyAsFlags(window, playback.request()); }, hasFlags);
}

}  // namespace gclab::ui
