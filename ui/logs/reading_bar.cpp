#include "ui/logs/reading_bar.h"

#include <QHBoxLayout>

#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {

ReadingBar::ReadingBar(LogSession& logs)
    : logs_{logs},
      words_{paragraphLabel({})},
      add_{buttonFor("Open the whole set", "Read all the files of the rotated set as one log (Ctrl+Shift+I).",
                     [&logs] { logs.addFilesLeftOut(); })},
      cancel_{buttonFor("Cancel reading", "Stop reading, and leave what is on show (Shift+Esc).",
                        [&logs] { logs.cancel(); })},
      dismiss_{buttonFor("Close", "Put this message away.", [this, &logs] {
          if (logs.refusal().isEmpty())
              declined_ = logs.filesLeftOut();
          else
              logs.forgetRefusal();
      })} {
    setObjectName("reading");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    words_->setAccessibleName("Reading");
    describe(*progress_, "Reading progress", "How much of the log has been read.");
    progress_->setTextVisible(false);
    add_->setProperty("primary", true);
    cancel_->setProperty("link", true);
    dismiss_->setProperty("link", true);
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins(12, 6, 10, 6);
    row->addWidget(words_, 3);
    row->addWidget(progress_, 1);
    for (QPushButton* button : {add_, cancel_, dismiss_})
        row->addWidget(button);
    hide();
}

void ReadingBar::refresh() {
    const bool reading = !logs_.reading().isEmpty();
    const bool refused = !logs_.refusal().isEmpty();
    const QStringList leftOut = logs_.filesLeftOut();
    const bool offers = !reading && !refused && !leftOut.isEmpty() && leftOut != declined_;
    if (reading)
        relabel(*words_, "Reading " + printable(logs_.reading()) + "…", "heading");
    else if (refused)
        relabel(*words_, logs_.refusal(), "error");
    else if (offers)
        relabel(*words_,
                "This is part of a rotated set. Its folder has " + countOf(leftOut.size(), "more file") +
                    " of it.",
                "");
    constexpr int steps = 1000;
    progress_->setMaximum(logs_.progress() ? steps : 0);
    progress_->setValue(qRound(steps * logs_.progress().value_or(0)));
    progress_->setVisible(reading);
    cancel_->setVisible(reading);
    add_->setVisible(offers);
    dismiss_->setVisible(!reading);
    setVisible(reading || refused || offers);
}

}  // namespace gclab::ui
