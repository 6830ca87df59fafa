#pragma once

#include <QSplitter>
#include <QTimer>
#include <functional>
#include <optional>
#include <utility>

#include "ui/code/editing_panel.h"
#include "ui/code/memory_panel.h"
#include "ui/code/outcome_panel.h"
#include "ui/playback.h"
#include "ui/step/notice_bar.h"

namespace gclab::ui {

/// A program of the user's own: its source and output on the left, and its memory on the right. What runs
/// here becomes the Playback's program, and takes its settings from there.
class CodePage : public QWidget {
public:
    /// `showPage` brings this page to the front.
    CodePage(Playback& playback, const Look& look, std::function<void()> showPage);
    ~CodePage() override;

    CodeDocument& document() { return document_; }
    CodeSession& session() { return session_; }
    EditingPanel& editing() { return *editing_; }
    OutcomePanel& outcome() { return *outcome_; }
    MemoryPanel& memory() { return *memory_; }
    SourceEditor& editor() const { return document_.current().editor(); }

    /// With the Playback's settings, but for `change`.
    void run(const std::optional<Assignment>& change = {});
    /// Takes up the Live page's program if that is new, unless edits would have to be given up for it.
    void followLive();
    /// Takes it up in any case, once the user agrees.
    void editLiveProgram();
    /// Shows what is alive after a pause of the Live page's run. `pause` counts from 0.
    void examineLivePause(std::uint64_t pause);

    void showFrame();
    void focusOfferOfLeftover();
    /// Follows a change of Look.
    void restyle();

    /// A run has started, and its program is now the Playback's.
    std::function<void()> handedOver = [] {};

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void listenToDocument();
    void listenToSession();
    void showStartOfRun();
    void showEndOfRun();
    void showErrors(bool refused);
    void goToError(const language::Diagnostic& error);
    /// `place` is as it was in the run.
    void goToLineOfRun(profile::SourceLine place);
    /// Never if the user is busy in the editor. A line that grows is pointed at once for each program, and
    /// any other only from the top of the file.
    void pointAtCause(profile::SourceLine place, bool grows);
    std::pair<std::size_t, std::uint32_t> caret() const {
        return {document_.currentIndex(), editor().caretLine()};
    }
    void showNotices();
    bool playsLastRun() const;

    Playback& playback_;
    const Look& look_;
    std::function<void()> showPage_;
    CodeDocument document_;
    CodeSession session_;
    /// The Playback's program as this page last knew it.
    Workload followed_;
    std::pair<std::size_t, std::uint32_t> caretAtStartOfRun_;
    bool hasPointedAtCause_ = false;
    /// Settings that a notice offered suit one program, and lapse when another is opened.
    std::vector<Assignment> takenOffers_;
    std::vector<Assignment> lapsedOffers_;
    QTimer checkTimer_;
    NoticeBar* filesNotice_;
    EditingPanel* editing_;
    NoticeBar* runNotice_;
    OutcomePanel* outcome_;
    MemoryPanel* memory_;
    QSplitter* rows_;
    QSplitter* columns_;
};

}  // namespace gclab::ui
