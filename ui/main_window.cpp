#include "ui/main_window.h"

#include <QAbstractButton>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <algorithm>
#include <utility>

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

constexpr std::chrono::milliseconds frameInterval{16};
constexpr std::chrono::milliseconds restingInterval{50};

std::vector<std::string> localFilesIn(const QMimeData& data) {
    std::vector<std::string> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.push_back(url.toLocalFile().toStdString());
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
      page_{new LivePage{playback_, look_}},
      commands_{*this,
                playback_,
                *page_,
                look_,
                preferences_,
                [this] {
                    restyle();
                    preferencesChanged(preferences_);
                }},
      transport_{new TransportBar{playback_, commands_, look_}},
      tune_{new TunePage{playback_, look_, [this] { showPage(WindowPage::Live); }}},
      tuneCommands_{*this, playback_, *tune_, [this] { showPage(WindowPage::Tune); }} {
    if (request)
        playback_.play(std::move(*request));
    else
        playback_.playOpening();

    addPages();
    addToolBar(transport_);
    setAcceptDrops(true);
    resize(openingSize(screen()->availableSize()));
    restyle();
    page_->setFocus();

    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &MainWindow::showFrame);
    frames_.start(frameInterval);
    sinceFrame_.start();
    showFrame();
}

MainWindow::~MainWindow() {
    // These refer to members, which go before QWidget deletes its children.
    hide();
    delete transport_;
    delete page_;
    delete tune_;
}

void MainWindow::addPages() {
    auto* pages = new QStackedWidget;
    pages->addWidget(page_);
    pages->addWidget(tune_);
    setCentralWidget(pages);
    switch_ = new PageSwitch{*pages, *commands_.viewMenu};
    transport_->insertWidget(transport_->actions().first(), switch_);
    connect(switch_, &QTabBar::currentChanged, this,
            [this] { transport_->showPlayControls(switch_->page() == WindowPage::Live); });
}

void MainWindow::showFrame() {
    // After a stall, the run goes on from where it was and does not leap.
    const Seconds real =
        std::min<Seconds>(std::chrono::nanoseconds{sinceFrame_.nsecsElapsed()}, restingInterval);
    sinceFrame_.start();
    bool changed = playback_.advance(real);
    changed |= std::exchange(wasRunning_, playback_.running()) != playback_.running();
    if (std::exchange(shownRevision_, playback_.revision()) != playback_.revision()) {
        showRequest();
        changed = true;
    }
    if (changed)
        page_->showFrame();
    tune_->showFrame();
    tuneCommands_.refresh();
    commands_.refresh();
    transport_->showFrame();

    const auto interval = playback_.running() ? frameInterval : restingInterval;
    if (frames_.intervalAsDuration() != interval)
        frames_.setInterval(interval);
}

void MainWindow::showRequest() {
    QString name = QFileInfo{textOf(playback_.request().workload.name)}.fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + " - gclab");
    transport_->showRequest();
    page_->parameters().refresh();
}

void MainWindow::restyle() {
    look_ = applyLook(preferences_.scheme, textSizeFor(size(), preferences_.textStep));
    commands_.restyle();
    transport_->restyle(look_);
    page_->restyle();
    tune_->restyle();
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange)
        restyle();
    // Space plays and pauses, unless the keyboard has been brought to a button.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        qobject_cast<QAbstractButton*>(focusWidget())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    if (textSizeFor(size(), preferences_.textStep) != look_.textSize)
        restyle();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    playback_.open(localFilesIn(*event->mimeData()));
    // Accepting a move would tell the file manager to delete the files.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

}  // namespace gclab::ui
