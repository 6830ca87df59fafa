#include "ui/caption_bar.h"

#include <QHBoxLayout>

#include "core/analysis/headline.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

QString comparisonCaption(const Timeline& current, const Timeline& previous) {
    QStringList settings;
    for (const Assignment& setting : differingSettings(current.description(), previous.description()))
        settings << textOf(setting.key + " = " + setting.value);
    const QString run =
        settings.empty() ? "the previous run" : "the previous run (" + settings.join(", ") + ')';
    if (outruns(current, previous))
        return "Changes are against " + run + ", over the first " + textOf(programTimeOf(previous)) +
               " of the program, where that run stopped.";
    return "The figures below are against " + run + ", at the same point of the program.";
}

QString captionOf(const Playback& playback) {
    if (const std::string_view problem = playback.problem(); !problem.empty())
        return textOf(problem.substr(0, problem.find('\n')));
    if (playback.previous())
        return comparisonCaption(playback.timeline(), *playback.previous());
    const Workload& workload = playback.request().workload;
    if (!workload.caption.empty())
        return textOf(workload.caption);
    return "Edit " + textOf(workload.name) + " in any editor. Restart reads it again.";
}

}  // namespace

CaptionBar::CaptionBar(Playback& playback, const Look& look)
    : PaintedPanel{look}, playback_{playback}, replay_{new QPushButton} {
    describe(*this, "Caption", "What to watch in this run.");
    describe(*replay_, "Replay", "Play the run again from its start.");
    replay_->setProperty("primary", true);
    replay_->setFocusPolicy(Qt::TabFocus);
    connect(replay_, &QPushButton::clicked, this, [&playback] { playback.restart(); });
    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins(0, 0, 10, 1);
    layout->addWidget(replay_, 0, Qt::AlignRight);
}

void CaptionBar::refresh() {
    replay_->setText(playback_.problem().empty() ? "Replay" : "Run again");
    replay_->setVisible(playback_.over());
    setAccessibleDescription(captionOf(playback_));
    update();
}

void CaptionBar::paint(Canvas& canvas, QRect area) {
    const Theme& theme = canvas.theme();
    const QColor& tone = playback_.problem().empty() ? theme.accent : theme.worse;
    QRect whole = rect();
    canvas.fill(takeBottom(whole, 1), theme.border);
    canvas.fill(takeLeft(whole, 3), tone);
    canvas.fill(whole, theme.tint(tone, 0.1));
    if (replay_->isVisible())
        area.setRight(replay_->x() - canvas.em(1));
    canvas.hint(area, [this] { return accessibleDescription(); });
    canvas.text(area, accessibleDescription(), Face::Body, theme.text);
}

}  // namespace gclab::ui
