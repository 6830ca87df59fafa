#include "ui/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QTimer>
#include <chrono>
#include <exception>
#include <functional>
#include <utility>

#include "ui/charts/figure.h"
#include "ui/charts/wording.h"
#include "ui/dialogs.h"
#include "ui/errand.h"
#include "ui/figure_form.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

/// How often to ask again whether a chart's slow arithmetic is done.
constexpr std::chrono::milliseconds preparingInterval{40};

/// What the next export starts from. It belongs to the application, as the clipboard does.
class LastExport : public QObject {
public:
    static LastExport& get() {
        constexpr const char* name = "lastExport";
        auto* last = dynamic_cast<LastExport*>(qApp->findChild<QObject*>(name, Qt::FindDirectChildrenOnly));
        if (!last) {
            last = new LastExport;
            last->setParent(qApp);
            last->setObjectName(name);
            connect(QApplication::clipboard(), &QClipboard::dataChanged, last, [last] { ++last->copies; });
        }
        return *last;
    }

    /// Less what suits only one chart.
    void keep(const FigureStyle& used) {
        style = used;
        style.logX = style.logY = false;
        style.hidden.clear();
    }

    FigureStyle style = FigureStyle::preset("slide");
    QString format = "png";
    /// Counts all that is copied or asked for, so that a slow chart never replaces something later.
    int copies = 0;
};

/// A program that takes vectors finds them there, and any other the image.
void putOnClipboard(const Exhibit& exhibit, const FigureStyle& style) {
    auto data = std::make_unique<QMimeData>();
    data->setImageData(imageOf(exhibit, style));
    data->setData("image/svg+xml", bytesOf(exhibit, style, FigureFormat::Svg));
    QApplication::clipboard()->setMimeData(data.release());
}

class ExportDialog : public QDialog {
public:
    ExportDialog(QWidget& window, Exhibit exhibit)
        : QDialog{&window},
          exhibit_{std::move(exhibit)},
          form_{new FigureForm{exhibit_, LastExport::get().style}},
          preview_{new QLabel},
          status_{plainLabel({})},
          output_{textOf(exhibit_.name) + '.' + LastExport::get().format} {
        setWindowTitle("Export " + textOf(exhibit_.name));
        describe(*preview_, "Preview", "The figure as it will be written, scaled to fit.");
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        status_->setWordWrap(true);
        status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        status_->setAccessibleName("Status");

        auto* grid = new QGridLayout{this};
        grid->setSpacing(fontMetrics().height());
        grid->addWidget(preview_, 0, 0);
        grid->addWidget(form_, 0, 1);
        grid->addWidget(status_, 1, 0, 1, 2);
        grid->addWidget(makeButtons(), 2, 0, 1, 2);
        grid->setColumnStretch(0, 1);
        grid->setRowStretch(0, 1);
        resize((QSize{68, 36} * fontMetrics().height()).boundedTo(screen()->availableSize()));

        redraw_.setSingleShot(true);
        connect(&redraw_, &QTimer::timeout, this, &ExportDialog::showPreview);
        form_->changed = [this] { redraw_.start(0); };
    }

    /// What is being saved or copied would be lost with the dialog.
    void reject() override {
        if (!errand_.busy())
            QDialog::reject();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { redraw_.start(0); }

private:
    QDialogButtonBox* makeButtons() {
        auto* box =
            new QDialogButtonBox{QDialogButtonBox::Close, this};  // Only in a dialog can Save be the default.
        describe(*box->button(QDialogButtonBox::Close), "Close", "Go back to the window (Esc).");
        box->button(QDialogButtonBox::Close)->setText("Close");  // Some desktops give it Copy's mnemonic.
        connect(box, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const auto add = [&](const QString& label, const QString& help, void (ExportDialog::*action)()) {
            QPushButton* button = box->addButton(label, QDialogButtonBox::ActionRole);
            describe(*button, QString{label}.remove('&'), help);
            connect(button, &QPushButton::clicked, this, action);
            return button;
        };
        needingStyle_ = {
            add("Copy co&mmand",
                "Copy the line that makes this figure again. The first time, it asks where to save the data.",
                &ExportDialog::copyCommand),
            add("Copy &numbers", "Copy the chart's numbers as CSV.", &ExportDialog::copyNumbers),
            add("&Copy", "Copy the figure, as an image and as SVG.", &ExportDialog::copyFigure),
            add("&Save…", "Write a PNG, SVG, PDF or CSV file.", &ExportDialog::askToWrite)};
        needingStyle_.back()->setDefault(true);
        return box;
    }

    /// Shows what `work` says that it did, or why it failed.
    bool attempt(const std::function<QString(const FigureStyle&)>& work) {
        try {
            relabel(*status_, work(form_->figureStyle()), "");
            LastExport::get().keep(form_->figureStyle());
            return true;
        } catch (const std::exception& error) {
            relabel(*status_, textOf(error.what()), "error");
            return false;
        }
    }

    void showPreview() {
        bool possible = false;
        attempt([&](const FigureStyle& style) {
            if (!exhibit_.prepare(style)) {
                redraw_.start(preparingInterval);
                return QString{"Working it out…"};
            }
            QImage image = previewOf(exhibit_, style, preview_->size() * devicePixelRatio());
            image.setDevicePixelRatio(devicePixelRatio());
            preview_->setPixmap(QPixmap::fromImage(image));
            possible = true;
            return QString{"As a PNG, %1 × %2 pixels."}
                .arg(style.pixels().width())
                .arg(style.pixels().height());
        });
        preview_->setEnabled(possible);
        for (QPushButton* button : needingStyle_)
            button->setEnabled(possible);
    }

    void askToWrite() {
        askWhereToWrite(
            *this, "Save the chart", output_,
            {"PNG image (*.png)", "SVG drawing (*.svg)", "PDF document (*.pdf)", "CSV table (*.csv)"},
            [this](const QString& path) { write(path); });
    }

    void write(const QString& path) {
        attempt([&](const FigureStyle& style) {
            return startErrand([this, path, writer = writerOf(exhibit_, style, path.toStdString())] {
                writer();
                return [this, path] {
                    output_ = path;
                    LastExport::get().format = QFileInfo{path}.suffix();
                    return "Saved " + path;
                };
            });
        });
    }

    void copyFigure() {
        attempt([this](const FigureStyle& style) {
            putOnClipboard(exhibit_, style);
            return "Copied the figure.";
        });
    }

    void copyNumbers() {
        attempt([this](const FigureStyle& style) {
            return startErrand([table = exhibit_.table(style)] {
                return [csv = textOf(csvOf(table))] {
                    QApplication::clipboard()->setText(csv);
                    return "Copied the numbers.";
                };
            });
        });
    }

    /// A table or a large PNG can take seconds, so `work` runs on another thread. What it returns is then
    /// called on this one, and says what was done. Returns what to say meanwhile.
    QString startErrand(std::function<std::function<QString()>()> work) {
        if (errand_.busy())
            return "The last one is still being worked out. Try again in a moment.";
        errand_.start([this, work = std::move(work)](const std::stop_token& /*stop*/) -> Errand::Sequel {
            try {
                return [this, finish = work()] { relabel(*status_, finish(), ""); };
            } catch (const std::exception& error) {
                return [this, why = textOf(error.what())] { relabel(*status_, why, "error"); };
            }
        });
        return "Working it out…";
    }

    void copyCommand() {
        if (input_.isEmpty()) {
            askWhereToWrite(*this, "Save the data that the command will read",
                            textOf(exhibit_.name) + ".gclab", {"Saved runs (*.gclab)"},
                            [this](const QString& path) { saveDataForCommand(path); });
            return;
        }
        attempt([this](const FigureStyle& style) {
            const QString line =
                textOf(commandFor(exhibit_, style, input_.toStdString(), output_.toStdString()));
            QApplication::clipboard()->setText(line);
            return ("Copied: " + line + '\n' + exhibit_.commandCaveat).trimmed();
        });
    }

    void saveDataForCommand(const QString& path) {
        const bool saved = attempt([&](const FigureStyle& /*style*/) {
            // A file that exists may hold more than this chart's runs.
            if (QFileInfo::exists(path) || !hasSavedFileName(path.toStdString()))
                throw FileError{"Save the data under a new name that ends in .gclab."};
            save(exhibit_.data, path.toStdString());
            return input_ = path;
        });
        if (saved)
            copyCommand();
    }

    Exhibit exhibit_;
    FigureForm* form_;
    QLabel* preview_;
    QLabel* status_;
    QList<QPushButton*> needingStyle_;
    QTimer redraw_;
    /// Where the exhibit's data has been saved, if it has.
    QString input_;
    QString output_;
    /// The last to be made, so that its thread has ended before the exhibit goes.
    Errand errand_;
};

/// For a few seconds, at the foot of the window. It replaces the last, takes no focus, and needs no answer.
void announce(QWidget& window, const QString& text) {
    constexpr std::chrono::seconds readingTime{6};
    const QString name = "Announcement";
    delete window.findChild<QLabel*>(name, Qt::FindDirectChildrenOnly);
    const int em = window.fontMetrics().height();
    QLabel* label =
        plainLabel(window.fontMetrics().elidedText(text, Qt::ElideMiddle, window.width() * 3 / 4), "badge");
    label->setObjectName(name);
    label->setAccessibleName(name);
    label->setParent(&window);
    label->setMargin(em / 3);
    label->adjustSize();
    label->move((window.width() - label->width()) / 2, window.height() - label->height() - em);
    label->show();
    QTimer::singleShot(readingTime, label, &QObject::deleteLater);
}

/// "cache-cs-what-keeps-its-memory-alive.pdf", so that two reports do not get one name.
QString fileNameOf(const Report& report) {
    constexpr qsizetype longestStem = 60;
    const QRegularExpression gaps{"\\W+", QRegularExpression::UseUnicodePropertiesOption};
    return report.title.toLower().split(gaps, Qt::SkipEmptyParts).join('-').left(longestStem) + ".pdf";
}

void writeOncePrepared(QWidget& window, const Report& report, const QString& path) {
    if (!report.prepare()) {
        QTimer::singleShot(preparingInterval, &window,
                           [&window, report, path] { writeOncePrepared(window, report, path); });
        return;
    }
    try {
        writeReport(report, path.toStdString());
        announce(*window.window(), "Saved " + path);
    } catch (const std::exception& error) {
        showError(window, textOf(error.what()));
    }
}

void copyOncePrepared(QWidget& window, const Exhibit& exhibit, const FigureStyle& style, int copy) {
    try {
        if (copy != LastExport::get().copies)
            return;
        if (exhibit.prepare(style)) {
            putOnClipboard(exhibit, style);
            announce(*window.window(), "Copied the chart.");
            return;
        }
        QTimer::singleShot(preparingInterval, &window, [&window, exhibit, style, copy] {
            copyOncePrepared(window, exhibit, style, copy);
        });
    } catch (const std::exception& error) {
        showError(window, textOf(error.what()));
    }
}

}  // namespace

void askToExport(QWidget& window, Exhibit exhibit) {
    auto* dialog = new ExportDialog{window, std::move(exhibit)};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void copyChart(QWidget& window, const Exhibit& exhibit) {
    announce(*window.window(), "Working out the chart to copy…");
    copyOncePrepared(window, exhibit, LastExport::get().style, ++LastExport::get().copies);
}

void askToReport(QWidget& window, Report report) {
    report.prepare();  // It is then mostly done by the time that a name has been chosen.
    const QString suggestion = fileNameOf(report);
    askWhereToWrite(window, "Write a report", suggestion, {"PDF document (*.pdf)", "Web page (*.html)"},
                    [&window, report = std::move(report)](const QString& path) {
                        writeOncePrepared(window, report, path);
                    });
}

}  // namespace gclab::ui
