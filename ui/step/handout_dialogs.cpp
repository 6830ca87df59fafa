#include "ui/step/handout_dialogs.h"

#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QSpinBox>
#include <algorithm>
#include <exception>
#include <numeric>
#include <utility>

#include "ui/charts/wording.h"
#include "ui/dialogs.h"
#include "ui/plain_text.h"
#include "ui/scenes/handouts.h"
#include "ui/step/side_view.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

/// A form, and a button that asks for a file and writes it on another thread.
class HandoutDialog : public QDialog {
public:
    /// Gives the paths that it wrote. It runs on the other thread, and so owns all that it needs.
    using Writer = std::function<std::vector<std::string>(const std::string& path, const Oversight&)>;

protected:
    HandoutDialog(QWidget& window, const QString& title, const QString& explanation)
        : QDialog{&window},
          write_{buttonFor("&Save…", "Choose a file, and write it.", [this] { askForFile(); })} {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(window.fontMetrics().height() * 30);
        status_->setAccessibleName("Handout status");
        status_->setMinimumHeight(window.fontMetrics().height() * 3);
        status_->setAlignment(Qt::AlignTop);
        progress_->setTextVisible(false);
        progress_->hide();
        write_->setDefault(true);
        write_->setProperty("primary", true);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(progress_, 1);
        buttons->addStretch();
        buttons->addWidget(
            buttonFor("&Close", "Stop any writing, and close this dialog (Esc).", [this] { reject(); }));
        buttons->addWidget(write_);
        auto* column = new QVBoxLayout{this};
        column->setContentsMargins(16, 14, 16, 14);
        column->setSpacing(10);
        column->addWidget(plainLabel(title, "title"));
        column->addWidget(paragraphLabel(explanation, "muted"));
        column->addLayout(form_);
        column->addWidget(status_, 1);
        column->addLayout(buttons);
    }

    template <class Control>
    Control* addRow(const QString& name, const QString& help, Control* control) {
        describe(*control, QString{name}.remove('&'), help);
        form_->addRow(name, control);
        if (form_->rowCount() == 1)
            control->setFocus();
        return control;
    }

    QComboBox* addChoice(const QString& name, const QString& help, const QStringList& choices) {
        QComboBox* box = addRow(name, help, comboBoxFor(name, help));
        box->addItems(choices);
        return box;
    }

    QSpinBox* addNumber(const QString& name, const QString& help, int least, int most, int value) {
        QSpinBox* box = addRow(name, help, new QSpinBox);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setRange(least, most);
        box->setValue(value);
        return box;
    }

    void say(const QString& text, const char* role = "") { relabel(*status_, text, role); }

private:
    /// Such as "PDF document (*.pdf)".
    virtual QString filter() const = 0;
    virtual QString suggestedStem() const = 0;
    virtual std::vector<std::string> pathsFor(const std::string& path) const = 0;
    virtual Writer writer() const = 0;

    void askForFile() {
        askWhereToWrite(*this, windowTitle(), suggestedStem() + '.' + filter().section('.', -1).chopped(1),
                        {filter()}, [this](const QString& path) { askAboutOtherFiles(path.toStdString()); });
    }

    /// The file dialog has asked only about the name that was typed.
    void askAboutOtherFiles(const std::string& path) {
        QStringList taken;
        for (const std::string& other : pathsFor(path)) {
            if (const QFileInfo file{textOf(other)}; other != path && file.exists())
                taken << file.fileName();
        }
        if (taken.isEmpty()) {
            write(path);
            return;
        }
        const QString more = taken.size() == 1 ? "" : " and " + countOf(taken.size() - 1, "more file");
        auto* box = new QMessageBox{QMessageBox::NoIcon, windowTitle(),
                                    "This also replaces " + taken.front() + more + ". Go on?",
                                    QMessageBox::Yes | QMessageBox::Cancel, this};
        box->setTextFormat(Qt::PlainText);
        box->setDefaultButton(QMessageBox::Cancel);
        box->setAttribute(Qt::WA_DeleteOnClose);
        connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, this,
                [this, path] { write(path); });
        box->open();
    }

    void write(const std::string& path) {
        errand_.start([this, path, writeTo = writer()](const std::stop_token& stop) -> Errand::Sequel {
            const auto report = [bar = progress_](std::size_t done, std::size_t total) {
                QMetaObject::invokeMethod(bar, "setValue", Q_ARG(int, static_cast<int>(100 * done / total)));
            };
            try {
                return [this, paths = writeTo(path, {stop, report})] { finish(savedText(paths), ""); };
            } catch (const std::exception& error) {
                return [this, message = textOf(error.what())] { finish(message, "error"); };
            }
        });
        progress_->setValue(0);
        finish("Writing…", "muted");
    }

    void finish(const QString& message, const char* role) {
        say(message, role);
        progress_->setVisible(errand_.busy());
        write_->setEnabled(!errand_.busy());
    }

    static QString savedText(const std::vector<std::string>& paths) {
        const QString last = QFileInfo{textOf(paths.back())}.fileName();
        const QString rest = paths.size() == 2 ? " and " + last : " to " + last;
        return "Saved " + textOf(paths.front()) + (paths.size() == 1 ? "" : rest);
    }

    QFormLayout* form_ = new QFormLayout;
    QLabel* status_ = paragraphLabel({});
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* write_;
    Errand errand_;
};

class SlidesDialog : public HandoutDialog {
public:
    SlidesDialog(QWidget& window, const StepSession& session, QString name)
        : HandoutDialog{window, "Export slides",
                        "Each slide has the source, the heap and the sentence of one step."},
          run_{*session.stepper().run()},
          name_{std::move(name)} {
        QStringList contents{"A range of steps"};
        if (!session.cues().empty()) {
            lesson_ = *session.lesson();
            contents << "The lesson's screens"
                     << "The lesson, with every step between its screens";
        }
        const int steps = static_cast<int>(run_.size());
        // All of a short run, and of a long one what lies ahead.
        const int here = steps <= usualSteps || session.stepper().atEnd()
                             ? 1
                             : static_cast<int>(session.stepper().position()) + 1;
        contents_ = addChoice("Slides &of", "What the slides show.", contents);
        title_ = addRow("&Title", "It heads each slide of a range.", new QLineEdit{name_});
        first_ = addNumber("F&rom step", "The first slide's step, as numbered under the timeline.", 1, steps,
                           here);
        last_ =
            addNumber("To st&ep", "The last slide's step.", here, steps, std::min(steps, here + usualSteps));
        stride_ = addChoice("&A slide for each", "How far each slide is from the one before.",
                            {"action", "statement", "phase", "collection"});
        format_ = addChoice("&Format", "One file, or a numbered file for each slide.",
                            {"PDF document (*.pdf)", "Web page, with buttons (*.html)",
                             "Numbered SVG drawings (*.svg)", "Numbered PNG images (*.png)"});
        contents_->setCurrentIndex(lesson_ ? Screens : Range);
        for (QComboBox* box : {contents_, stride_})
            connect(box, &QComboBox::currentIndexChanged, this, &SlidesDialog::follow);
        for (QSpinBox* box : {first_, last_})
            connect(box, &QSpinBox::valueChanged, this, &SlidesDialog::follow);
        follow();
    }

private:
    enum Contents { Range, Screens, ScreensAndSteps };
    static constexpr int usualSteps = 199;

    QString filter() const override { return format_->currentText(); }
    QString suggestedStem() const override { return name_; }
    std::vector<std::string> pathsFor(const std::string& path) const override {
        return pathsOfDeck(path, slides_);
    }
    Writer writer() const override {
        return [deck = deckMaker()](const std::string& path, const Oversight& oversight) {
            return writeDeck(deck(), path, oversight);
        };
    }

    std::function<Deck()> deckMaker() const {
        if (contents_->currentIndex() != Range)
            return [lesson = *lesson_, run = run_, everyStep = contents_->currentIndex() == ScreensAndSteps] {
                return deckOf(lesson, run, everyStep);
            };
        return [title = title_->text().toStdString(), run = run_,
                first = static_cast<Lockstep::Position>(first_->value() - 1),
                last = static_cast<Lockstep::Position>(last_->value() - 1),
                stride = static_cast<Stride>(stride_->currentIndex())] {
            return deckOf(title, run, first, last, stride);
        };
    }

    void follow() {
        last_->setMinimum(first_->value());
        for (QWidget* control : std::initializer_list<QWidget*>{title_, first_, last_, stride_})
            control->setEnabled(contents_->currentIndex() == Range);
        try {
            slides_ = deckMaker()().slides.size();
            say(countOf(slides_, "slide"));
        } catch (const std::exception& error) {
            say(textOf(error.what()), "error");
        }
    }

    Lockstep run_;
    QString name_;
    std::optional<Lesson> lesson_;
    std::size_t slides_ = 0;
    QComboBox* contents_ = nullptr;
    QLineEdit* title_ = nullptr;
    QSpinBox* first_ = nullptr;
    QSpinBox* last_ = nullptr;
    QComboBox* stride_ = nullptr;
    QComboBox* format_ = nullptr;
};

class WorksheetDialog : public HandoutDialog {
public:
    WorksheetDialog(QWidget& window, const StepSession& session, const QString& name)
        : HandoutDialog{window, "Make worksheet",
                        "Each sheet has the heap just before a collection, and a blank to fill in. The "
                        "answers go in a second PDF beside it."},
          sides_{session.sides()},
          name_{name},
          statement_{std::max<std::uint64_t>(1, session.stepper().leadingStep().statement)} {
        QStringList collectors;
        for (std::size_t side = 0; side < sides_.size(); ++side)
            collectors << (sides_.size() == 1 ? "" : nameOfSide(side) + ": ") +
                              textOf(collectorFor(sides_[side].request).title);
        title_ = addRow("&Title", "It heads each sheet.",
                        new QLineEdit{session.lesson() ? textOf(session.lesson()->title) : name});
        side_ = addChoice("&Under", "The collector that the students play.", collectors);
        reach_ = addChoice("Co&llection", "Only a generational collector has young collections.",
                           {"full", "young"});
        reach_->setCurrentIndex(hasYoungPause(*session.stepper().run()->side(0), statement_) ? 1 : 0);
        connect(side_, &QComboBox::currentIndexChanged, this, &WorksheetDialog::follow);
        follow();
        count_ = addNumber("S&heets", "One for each student. Each has the next seed.", 1, int{mostSheets}, 1);
        seed_ = addNumber("&First seed",
                          "A seed points some references elsewhere, the same way every time. Seed 0 is "
                          "the heap as the program made it.",
                          0, 1'000'000, 0);
        const std::uint32_t line = session.stepper().leadingStep().place.line;
        say("The collection comes before statement " + countText(statement_) +
            (line == 0 ? "" : ", on line " + QString::number(line)) +
            ". For another heap, step there first.");
    }

private:
    static bool hasYoungPause(const Replay& replay, std::uint64_t statement) {
        return std::ranges::any_of(replay.steps(), [&](const Step& step) {
            return step.statement == statement && step.action == Action::PauseBegan &&
                   replay.pause(step.pause).reach == Reach::Young;
        });
    }

    const Scenario& chosenSide() const { return sides_.at(static_cast<std::size_t>(side_->currentIndex())); }

    void follow() {
        reach_->setEnabled(collectorFor(chosenSide().request).traits.generational);
        if (!reach_->isEnabled())
            reach_->setCurrentIndex(0);
    }

    QString filter() const override { return "PDF document (*.pdf)"; }
    QString suggestedStem() const override { return name_ + "-worksheet"; }
    std::vector<std::string> pathsFor(const std::string& path) const override {
        return {path, answersPathFor(path)};
    }
    Writer writer() const override {
        Worksheet sheet{title_->text().toStdString(), chosenSide(), statement_};
        std::vector<Scenario::Demand>& demands = sheet.scenario.demands;
        std::erase_if(demands, [this](const Scenario::Demand& each) { return each.statement >= statement_; });
        if (reach_->currentIndex() == 1)
            demands.push_back({statement_, Reach::Young});
        sheet.seeds.resize(static_cast<std::size_t>(count_->value()));
        std::iota(sheet.seeds.begin(), sheet.seeds.end(), static_cast<std::uint32_t>(seed_->value()));
        return [sheet](const std::string& path, const Oversight& oversight) {
            return writeWorksheet(sheet, path, oversight);
        };
    }

    std::vector<Scenario> sides_;
    QString name_;
    std::uint64_t statement_;
    QLineEdit* title_ = nullptr;
    QComboBox* side_ = nullptr;
    QComboBox* reach_ = nullptr;
    QSpinBox* count_ = nullptr;
    QSpinBox* seed_ = nullptr;
};

}  // namespace

void askToExportSlides(QWidget& window, const StepSession& session, const QString& name) {
    if (session.stepper().run())
        (new SlidesDialog{window, session, name})->open();
}

void askToMakeWorksheet(QWidget& window, const StepSession& session, const QString& name) {
    if (session.stepper().run())
        (new WorksheetDialog{window, session, name})->open();
}

}  // namespace gclab::ui
