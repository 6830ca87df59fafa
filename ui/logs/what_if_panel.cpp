#include "ui/logs/what_if_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QEvent>
#include <algorithm>

#include "ui/charts/forecast_words.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

QWidget* columnOf(std::initializer_list<QWidget*> parts) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout{column};
    layout->setContentsMargins(12, 10, 12, 8);
    layout->setSpacing(5);
    layout->setAlignment(Qt::AlignTop);
    for (QWidget* part : parts)
        layout->addWidget(part);
    return column;
}

QStringList linesOf(const Verification& check) {
    QStringList lines;
    for (const FigureRow& row : figureRowsOf(check.predicted, check.actual))
        lines << QString{"%1 %2 %3, predicted %4"}.arg(row.actualIsInRange ? "✓" : "✗",
                                                       capitalised(textOf(row.name)), textOf(row.actual),
                                                       textOf(row.range));
    if (!check.note.empty())
        lines << textOf(check.note);
    return lines;
}

QStringList factsOf(const RunDescription& run) {
    QStringList facts;
    for (const Assignment& setting : run.settings)
        facts << textOf(setting.key + ": " + setting.value);
    if (run.log->initialHeap > Bytes{} && run.log->initialHeap != run.log->maximumHeap)
        facts << "initial heap: " + textOf(run.log->initialHeap);
    if (run.log->processors > 0)
        facts << "processors: " + countText(run.log->processors);
    return facts;
}

}  // namespace

WhatIfPanel::WhatIfPanel(Playback& playback)
    : playback_{playback},
      heading_{plainLabel("What if", "heading")},
      trust_{paragraphLabel({})},
      next_{paragraphLabel({}, "muted")},
      parameters_{new ParameterPanel{playback}},
      notesHeading_{plainLabel({}, "heading")},
      notes_{paragraphLabel({})},
      flags_{paragraphLabel({}, "flags")},
      copy_{buttonFor("Copy flags", "Copy the flags, to try them on the real JVM (Ctrl+Shift+F).",
                      [this] {
                          QApplication::clipboard()->setText(flags());
                          copy_->setText("Copied");
                      })},
      headPart_{columnOf({heading_, trust_, next_})},
      notesPart_{notesPart()},
      flagsPart_{flagsPart()} {
    describe(*trust_, "Replay match",
             "The model's run at the logged settings, beside the real one. Trust it no further.");
    describe(*next_, "Next step", "What to do next.");
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(headPart_);
    layout->addWidget(parameters_, 5);
    layout->addWidget(notesPart_, 3);
    layout->addWidget(flagsPart_);
    parameters_->viewport()->installEventFilter(this);
}

bool WhatIfPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        fitParameters();
    return false;
}

void WhatIfPanel::fitParameters() {
    const QWidget* form = parameters_->widget();
    parameters_->setMaximumHeight(
        form == nullptr || notesPart_->isHidden()
            ? QWIDGETSIZE_MAX
            : std::max(form->sizeHint().height(), form->heightForWidth(form->width())));
}

QScrollArea* WhatIfPanel::notesPart() {
    notes_->setAccessibleName("Notes on the prediction");
    auto* area = new QScrollArea;
    area->setObjectName("ruled");
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::TabFocus);
    describe(*area, "Notes", "The logged settings, or the cautions on a prediction.");
    area->setWidget(columnOf({notesHeading_, notes_}));
    return area;
}

QWidget* WhatIfPanel::flagsPart() {
    describe(*flags_, "JVM flags",
             "Run the real program with these, and open its log here to check the prediction.");
    copy_->setAccessibleName("Copy the JVM flags");
    copy_->setProperty("primary", true);
    auto* title = new QWidget;
    auto* row = new QHBoxLayout{title};
    row->setContentsMargins({});
    row->addWidget(plainLabel("Flags to try", "heading"), 1);
    row->addWidget(copy_);
    return columnOf({title, flags_});
}

QString WhatIfPanel::flags() const {
    return flagsToTry(playback_.stillRun().request);
}

void WhatIfPanel::refresh() {
    parameters_->refresh();
    parameters_->widget()->setEnabled(!playback_.isLogged() || playback_.whatIf().model().has_value());
    parameters_->setVisible(!playback_.isLogged() || !playback_.settings().parameters().empty());
    headPart_->setVisible(playback_.isLogged());
    if (playback_.isLogged())
        showTrust();
    showNotes();
    fitParameters();
    const bool predicted =
        originOf(playback_.timeline()) == Origin::Prediction && playback_.problem().empty();
    flagsPart_->setVisible(predicted);
    flags_->setText(predicted ? withFlagsOnOwnLines(flags()) : "");
    copy_->setText("Copy flags");
}

void WhatIfPanel::showTrust() {
    const WhatIf& whatIf = playback_.whatIf();
    const auto say = [this](const QString& heading, const QString& trust, const QString& next) {
        heading_->setText(heading);
        trust_->setText(trust);
        next_->setText(withFlagsOnOwnLines(next));
        next_->setVisible(!next.isEmpty());
    };
    if (whatIf.model())
        say("What if",
            "A model was fitted to the log, and replayed it. " + textOf(whatIf.model()->replay().text()), {});
    else if (whatIf.refusal())
        say("No prediction from this log", textOf(whatIf.refusal()->why()),
            textOf(whatIf.refusal()->whatToLog()));
    else if (whatIf.log())
        say("What if", "Fitting a model to the log…", {});
    else
        say("What if", "The log that this was predicted from is not open.", "Open it to try other settings.");
}

void WhatIfPanel::showNotes() {
    const Timeline& run = playback_.timeline();
    const Verification* check = playback_.whatIf().verification();
    QStringList notes;
    if (originOf(run) == Origin::Prediction) {
        notesHeading_->setText("Cautions");
        notes = cautionsOf(run);
        relabel(*notes_, withFlagsOnOwnLines(notes.join("\n\n")), "error");
    } else if (check && playback_.previous() == &check->predicted) {
        notesHeading_->setText("Predicted against actual");
        notes = linesOf(*check);
        relabel(*notes_, notes.join('\n'), "");
    } else if (originOf(run) == Origin::Log) {
        notesHeading_->setText("As logged");
        notes = factsOf(run.description());
        relabel(*notes_, notes.join('\n'), "muted");
    }
    notesPart_->setVisible(!notes.isEmpty());
}

}  // namespace gclab::ui
