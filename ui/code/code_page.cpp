#include "ui/code/code_page.h"

#include <QBoxLayout>
#include <algorithm>
#include <chrono>
#include <iterator>
#include <utility>

#include "core/settings/assignments.h"
#include "ui/charts/wording.h"
#include "ui/code/code_notice.h"
#include "ui/dialogs.h"
#include "ui/hairlines.h"

namespace gclab::ui {
namespace {

/// Long enough that a word is not called wrong while it is being typed.
constexpr std::chrono::milliseconds checkDelay{350};

}  // namespace

CodePage::CodePage(Playback& playback, const Look& look, std::function<void()> showPage)
    : playback_{playback},
      look_{look},
      showPage_{std::move(showPage)},
      document_{*this, look, showPage_},
      followed_{openingWorkload()},
      filesNotice_{new NoticeBar{look}},
      editing_{new EditingPanel{document_, session_, look}},
      runNotice_{new NoticeBar{look}},
      outcome_{new OutcomePanel{session_, look}},
      memory_{new MemoryPanel{session_, look}},
      rows_{hairlineSplitter(Qt::Vertical)},
      columns_{hairlineSplitter(Qt::Horizontal)} {
    arrange();
    listenToDocument();
    listenToSession();
    outcome_->errorChosen = [this](const language::Diagnostic& error) { goToError(error); };
    outcome_->frameChosen = [this](profile::SourceLine place) {
        goToLineOfRun(place);
        editor().setFocus();
    };
    memory_->lineChosen = [this](profile::SourceLine place) { goToLineOfRun(place); };
    memory_->causeFound = [this](profile::SourceLine place, bool grows) { pointAtCause(place, grows); };
    editing_->margin().lineClicked = [this](profile::SourceLine place) { memory_->selectLine(place); };
    editing_->margin().headingClicked = [this](std::size_t fate) { memory_->sortSitesBy(fate); };
    document_.listChanged();
}

CodePage::~CodePage() {
    // Its children refer to the session and the document, which go before QWidget deletes them. The editors
    // belong to the document.
    setFocusProxy(nullptr);
    for (const auto& file : document_.files())
        file->editor().setParent(nullptr);
    delete columns_;
}

void CodePage::arrange() {
    filesNotice_->setAccessibleName("Notice about files");
    runNotice_->setAccessibleName("Notice about the run");
    QVBoxLayout* column = columnUnder(filesNotice_, *rows_);
    column->addWidget(editing_, 1);
    column->addWidget(runNotice_);
    rows_->addWidget(outcome_);
    rows_->setStretchFactor(0, 1);
    columns_->addWidget(rows_);
    columns_->addWidget(memory_);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->addWidget(columns_);
}

void CodePage::listenToDocument() {
    checkTimer_.setSingleShot(true);
    checkTimer_.setInterval(checkDelay);
    checkTimer_.callOnTimeout([this] {
        std::ranges::for_each(document_.files(), &CodeFile::remapLines);
        editing_->margin().update();
        session_.check(document_.sources());
    });
    document_.edited = [this] {
        session_.cancelCheck();
        checkTimer_.start();
    };
    document_.listChanged = [this] {
        editing_->showFiles();
        setFocusProxy(&editor());
        filesNotice_->setNotice({});  // Its offers may be about a file that has gone.
        showNotices();
    };
    document_.replaced = [this] {
        followed_ = playback_.request().workload;
        hasPointedAtCause_ = false;
        std::ranges::move(std::exchange(takenOffers_, {}), std::back_inserter(lapsedOffers_));
        session_.clear();
        outcome_->rewind();
        showErrors(false);
    };
}

void CodePage::listenToSession() {
    session_.errorsFound = [this](bool refused) { showErrors(refused); };
    session_.runStarted = [this] { showStartOfRun(); };
    session_.runEnded = [this] { showEndOfRun(); };
    session_.figuresChanged = [this] {
        editing_->showFigures();
        memory_->refresh();
    };
}

void CodePage::run(const std::optional<Assignment>& change) {
    document_.lookAtDisk();
    RunRequest request = playback_.programRequest();
    for (const Assignment& lapsed : lapsedOffers_)
        std::erase(request.settings, lapsed);
    if (change) {
        request.settings = withAssignment(request.settings, *change);
        takenOffers_.push_back(*change);
    }
    session_.run(request, document_.sources());
}

void CodePage::showStartOfRun() {
    const RunRequest& request = session_.lastRun()->request;
    const auto& files = document_.files();
    document_.markAsRun(request.workload);
    outcome_->rewind();
    outcome_->showProblems();
    memory_->rewind();
    caretAtStartOfRun_ = caret();
    followed_ = request.workload;
    if (session_.stage() != CodeSession::Stage::Running)
        return;
    lapsedOffers_.clear();  // The Playback is about to take settings that lack them.
    // The Live page reads files afresh at each restart, which is right only if they hold this text.
    if (document_.holds(request.workload) && !document_.isModified() &&
        std::ranges::all_of(files, &CodeFile::hasPath))
        playback_.play(request);
    else
        playback_.playSaved(request);
    if (isVisible() && playback_.running())
        playback_.togglePlaying();
    handedOver();
}

bool CodePage::playsLastRun() const {
    const RunRequest& ran = session_.lastRun()->request;
    return haveSameSource(ran.workload, playback_.request().workload) &&
           ran.settings == playback_.request().settings;
}

void CodePage::showEndOfRun() {
    outcome_->showProblems();
    if (playsLastRun() && !playback_.running())
        playback_.show(*session_.lastRun());
}

void CodePage::showErrors(bool refused) {
    for (const auto& file : document_.files()) {
        std::vector<language::Diagnostic> own = session_.errors();
        std::erase_if(own, [&](const auto& error) { return error.file != file->name().toStdString(); });
        file->editor().underlineErrors(own);
    }
    outcome_->showProblems();
    if (refused)
        outcome_->goToNextProblem();
}

void CodePage::goToError(const language::Diagnostic& error) {
    const auto& files = document_.files();
    const auto file = std::ranges::find(files, QString::fromStdString(error.file), &CodeFile::name);
    if (file == files.end())
        return;
    document_.setCurrent(static_cast<std::size_t>(file - files.begin()));
    editor().tools().goTo(error.position);
    editor().setFocus();
}

void CodePage::pointAtCause(profile::SourceLine place, bool grows) {
    const bool isUntouched =
        caret() == caretAtStartOfRun_ && document_.holds(session_.lastRun()->request.workload);
    if (isUntouched && (grows ? !std::exchange(hasPointedAtCause_, true) : editor().caretLine() == 1))
        goToLineOfRun(place);
}

void CodePage::goToLineOfRun(profile::SourceLine place) {
    const auto& files = document_.files();
    const auto file = std::ranges::find(files, std::optional{place.file}, &CodeFile::indexInRun);
    if (file == files.end())
        return;
    const std::uint32_t line = (*file)->lineMap().lineNow(place.line);
    if (line == 0)
        return;
    QWidget* focus = window()->focusWidget();
    document_.setCurrent(static_cast<std::size_t>(file - files.begin()));
    editor().tools().goTo({.line = line});
    if (memory_->isAncestorOf(focus))
        focus->setFocus();
}

void CodePage::followLive() {
    const Workload& live = playback_.request().workload;
    if (live.files.empty() || haveSameSource(live, followed_) || document_.isModified())
        return;
    followed_ = live;
    if (!document_.holds(live))
        editLiveProgram();
}

void CodePage::editLiveProgram() {
    if (playback_.request().workload.files.empty())
        showError(*window(), playback_.isLogged()
                                 ? "The Live page shows a log, which has no program."
                                 : "The Live page has no program: its files could not be read.");
    else
        document_.open(playback_.request().workload, playback_.readsFiles());
}

void CodePage::examineLivePause(std::uint64_t pause) {
    const SavedRun run = playback_.stillRun();
    const auto examine = [this, run, pause] {
        session_.examine(run, pause + 1);
        showPage_();
    };
    if (document_.holds(run.request.workload))
        examine();
    else
        document_.open(run.request.workload, playback_.readsFiles(), examine);
}

void CodePage::showFrame() {
    session_.poll();
    if (!isVisible())
        return;
    editing_->showFrame();
    outcome_->showFrame();
    memory_->showFrame();
    showNotices();
}

void CodePage::focusOfferOfLeftover() {
    showNotices();
    filesNotice_->focusFirstOffer();
}

void CodePage::showNotices() {
    const std::optional<Notice> ofFiles = noticeOfFiles(document_);
    filesNotice_->setVisible(ofFiles.has_value());
    filesNotice_->setNoticeIfNew(ofFiles.value_or(Notice{}));
    runNotice_->setNoticeIfNew(noticeOfRun(document_, session_, playback_.programRequest(),
                                           [this](const std::optional<Assignment>& change) { run(change); }));
}

void CodePage::restyle() {
    for (NoticeBar* bar : {filesNotice_, runNotice_})
        bar->setFixedHeight(look_.textSize * 9 / 4);
    editing_->restyle();
    outcome_->showProblems();
    memory_->restyle();
    resizeEvent(nullptr);
}

void CodePage::resizeEvent(QResizeEvent* /*event*/) {
    const int right = width() * 39 / 100;
    columns_->setSizes({std::max(1, width() - right), right});
    memory_->chart().setFixedHeight(std::max(look_.textSize * 7, height() / 8));
    const int below = std::max(look_.textSize * 10, height() / 6);
    rows_->setSizes({std::max(1, height() - below), below});
}

}  // namespace gclab::ui
