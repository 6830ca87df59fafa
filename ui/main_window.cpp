#include "ui/main_window.h"

#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <algorithm>
#include <utility>

#include "ui/commands.h"
#include "ui/tune/tune_commands.h"

namespace gclab::ui {
namespace {

constexpr std::chrono::milliseconds frameInterval{16};
constexpr std::chrono::milliseconds restingInterval{50};

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.push_back(url.toLocalFile());
    }
    return paths;
}

/// All of a small screen, and most of a large one.
QSize openingSize(QSize screen) {
    return (screen * 0.9).expandedTo({1280, 720}).boundedTo(screen);
}

}  // namespace

MainWindow::MainWindow(std::optional<RunRequest> request, Preferences preferences)
    : preferences_{preferences},
      page_{new LivePage{playback_, logs_, look_}},
      step_{new StepPage{look_, [this] { showPage(WindowPage::Step); }}},
      tune_{new TunePage{playback_, look_, [this] { showPage(WindowPage::Live); }}},
      code_{new CodePage{playback_, look_, [this] { showPage(WindowPage::Code); }}},
      document_{*this,
                playback_,
                logs_,
                *tune_,
                step_->document(),
                code_->document(),
                [this](WindowPage page) { showPage(page); }},
      fileMenu_{*this, playback_, document_, *page_, [this]() -> const PageRole& { return *onShow_; }},
      commands_{*this,
                playback_,
                *page_,
                look_,
                preferences_,
                [this] {
                    restyle();
                    preferencesChanged(preferences_);
                }},
      logCommands_{new LogCommands{playback_, logs_, *commands_.runMenu}},
      transport_{new TransportBar{playback_, commands_, logCommands_, fileMenu_.exportMenu(), look_}},
      presentation_{*this, *step_, [this] { followTextSize(); }},
      stepCommands_{*this,
                    playback_,
                    *step_,
                    presentation_,
                    commands_,
                    fileMenu_,
                    [this](WindowPage page) { showPage(page); }},
      stepBar_{new StepBar{stepCommands_}},
      lessons_{new LessonsCorner{stepCommands_}},
      codeCommands_{*this, *code_, *page_, *step_, commands_, fileMenu_},
      codeBar_{new CodeBar{codeCommands_}},
      roles_{rolesOfPages()} {
    if (request)
        playback_.play(std::move(*request));
    else
        playback_.playOpening();

    addTuneMenu(
        *this, playback_, *tune_, [this] { showPage(WindowPage::Tune); }, [this] { return switch_->page(); });
    addPages();
    addToolBar(transport_);
    setAcceptDrops(true);
    resize(openingSize(screen()->availableSize()));
    restyle();
    page_->setFocus();

    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &MainWindow::showFrame);
    frames_.start(frameInterval);
    playback_.launched = [this] { setFrameInterval(frameInterval); };
    sinceFrame_.start();
    showFrame();
}

MainWindow::~MainWindow() {
    // These refer to members, which go before QWidget deletes its children.
    hide();
    delete transport_;
    delete page_;
    delete step_;
    delete tune_;
    delete code_;
}

std::vector<PageRole> MainWindow::rolesOfPages() {
    const PageRole live{.widget = page_,
                        .work = &document_,
                        .charts = page_,
                        .parameters = &page_->parameters(),
                        .transport = TransportUse::All,
                        .letsRunPlay = true,
                        .enter = [this] { codeCommands_.offerWayIn(true); },
                        .leave = [this] { codeCommands_.offerWayIn(false); }};
    const auto enterStep = [this] {
        stepCommands_.setActive(true);
        codeCommands_.shareEditing(true);
        step_->document().catchUp(playback_.request());
    };
    const auto leaveStep = [this] {
        codeCommands_.shareEditing(false);
        stepCommands_.setActive(false);
        presentation_.setOn(false);
    };
    const PageRole step{
        .widget = step_, .work = &step_->document(), .bar = stepBar_, .enter = enterStep, .leave = leaveStep};
    const PageRole tune{.widget = tune_,
                        .work = &document_,
                        .charts = tune_,
                        .parameters = &tune_->parameters(),
                        .transport = TransportUse::Choosers,
                        .letsRunPlay = true};
    const auto enterCode = [this] {
        codeCommands_.setActive(true);
        code_->followLive();
    };
    const PageRole code{.widget = code_,
                        .work = &code_->document(),
                        .transport = TransportUse::Collector,
                        .bar = codeBar_,
                        .enter = enterCode,
                        .leave = [this] { codeCommands_.setActive(false); }};
    return {live, step, tune, code};
}

void MainWindow::addPages() {
    auto* pages = new QStackedWidget;
    for (const PageRole& role : roles_) {
        pages->addWidget(role.widget);
        if (role.bar)
            barPlaces_[&role] = transport_->addWidget(role.bar);
    }
    setCentralWidget(pages);
    switch_ = new PageSwitch{*pages, *commands_.viewMenu};
    transport_->insertWidget(transport_->actions().first(), switch_);
    code_->handedOver = [this] { step_->document().fallBehind(); };
    menuBar()->setCornerWidget(lessons_);
    connect(switch_, &QTabBar::currentChanged, this, &MainWindow::followPage);
    followPage();
}

void MainWindow::followPage() {
    if (onShow_)
        onShow_->leave();
    onShow_ = &roles_.at(static_cast<std::size_t>(switch_->page()));
    transport_->showControlsFor(onShow_->transport);
    for (const auto& [role, place] : barPlaces_)
        place->setVisible(role == onShow_);
    if (!onShow_->letsRunPlay && playback_.running())
        playback_.togglePlaying();
    commands_.parametersOnShow = onShow_->parameters;
    onShow_->enter();
    enableFittingCommands(*menuBar());
}

void MainWindow::keepUnsavedTextIn(const QString& folder) {
    step_->keepUnsavedTextIn(folder);
    code_->document().keepUnsavedTextIn(folder);
}

void MainWindow::showLeftover() {
    if (step_->hasLeftover()) {
        showPage(WindowPage::Step);
        step_->focusOfferOfLeftover();
    } else if (code_->document().hasLeftover()) {
        showPage(WindowPage::Code);
        code_->focusOfferOfLeftover();
    }
}

void MainWindow::showFrame() {
    // After a stall, the run goes on from where it was and does not leap.
    const Seconds real =
        std::min<Seconds>(std::chrono::nanoseconds{sinceFrame_.nsecsElapsed()}, restingInterval);
    sinceFrame_.start();
    logs_.advance();
    bool changed = playback_.advance(real);
    const std::tuple state{playback_.running(), playback_.holdsAxes(), playback_.kept().revision()};
    changed |= std::exchange(shownState_, state) != state;
    if (std::exchange(shownRevision_, playback_.revision()) != playback_.revision()) {
        showRequest();
        changed = true;
    }
    if (changed)
        page_->showFrame();
    page_->showReading();
    tune_->showFrame();
    code_->showFrame();
    refreshCommands();
    transport_->showFrame();
    lessons_->follow(switch_->page(), step_->session().lesson());
    switch_->markLeftover(WindowPage::Step, step_->hasLeftover());
    switch_->markLeftover(WindowPage::Code, code_->document().hasLeftover());
    showTitle();
    setFrameInterval(playback_.running() ? frameInterval : restingInterval);
}

void MainWindow::refreshCommands() {
    logCommands_->refresh();
    commands_.refresh();
    fileMenu_.refresh();
    enableFittingCommands(*menuBar());
}

void MainWindow::setFrameInterval(std::chrono::milliseconds interval) {
    if (frames_.intervalAsDuration() != interval)
        frames_.setInterval(interval);
}

void MainWindow::showTitle() {
    const Work& work = *onShow_->work;
    setWindowTitle(QFileInfo{work.name()}.fileName().replace("[*]", "[*][*]") + "[*] - gclab");
    setWindowModified(work.isModified());
}

void MainWindow::showRequest() {
    transport_->showRequest();
    page_->showRequest();
}

int MainWindow::textSize() const {
    const int usual = textSizeFor(size(), preferences_.textStep);
    return presentation_.isOn() ? std::max(usual, Presentation::textSizeFor(size())) : usual;
}

void MainWindow::restyle() {
    look_ = applyLook(preferences_.scheme, textSize());
    commands_.restyle();
    transport_->restyle();
    page_->restyle();
    tune_->restyle();
    code_->restyle();
    codeCommands_.restyle(look_);
    codeBar_->restyle(look_);
    stepCommands_.restyle(look_);
    stepBar_->restyle(look_);
    step_->restyle();
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange)
        restyle();
    if (event->type() == QEvent::ShortcutOverride) {
        refreshCommands();  // A key can follow another sooner than the next frame does.
        if (isForControl(*static_cast<QKeyEvent*>(event), focusWidget())) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    presentation_.setOn(false);
    code_->document().lookAtDisk();
    if (mayClose_ || std::ranges::none_of(roles_, &Work::isModified, &PageRole::work))
        return;
    event->ignore();
    settleAndClose({&step_->document(), &document_, &code_->document()});
}

void MainWindow::settleAndClose(QList<Work*> unsettled) {
    if (unsettled.isEmpty()) {
        mayClose_ = true;
        close();
        return;
    }
    Work* first = unsettled.takeFirst();
    first->settle([this, unsettled] { settleAndClose(unsettled); });
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    followTextSize();
}

void MainWindow::followTextSize() {
    if (textSize() != look_.textSize)
        restyle();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    document_.open(localFilesIn(*event->mimeData()));
    // Accepting a move would tell the file manager to delete the files.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

}  // namespace gclab::ui
