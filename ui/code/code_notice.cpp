#include "ui/code/code_notice.h"

#include <algorithm>

#include "core/profile/small_nursery.h"
#include "ui/charts/wording.h"
#include "ui/scenes/collector_title.h"

namespace gclab::ui {
namespace {

Notice noticeOfDisk(CodeDocument& document, CodeFile* file) {
    const bool hasNamesake =
        std::ranges::count(document.files(), file->shortName(), &CodeFile::shortName) > 1;
    const QString name = printable(hasNamesake ? file->name() : file->shortName());
    if (file->isInConflict())
        return {name + " has changed on disk, and you have edits here.",
                Notice::Tone::Error,
                {{"Load it from disk", "Take the text on disk. Undo brings yours back.",
                  [file] { file->takeTheirs(); }},
                 {"Keep mine", "Keep the text here. Saving it will replace the file.",
                  [file] { file->keepMine(); }}}};
    if (!file->whyUnreadable().empty())
        return {name + " has changed on disk, and can no longer be read.",
                Notice::Tone::Error,
                {{"Save mine as…", "Write the text that is here to another file.",
                  [&document, file] { document.askForPath(*file, [] {}); }}}};
    return {name + " is gone from the disk.",
            Notice::Tone::Attention,
            {{"Save it again", "Write the text that is here.",
              [&document, file] { document.saveFile(*file, [] {}); }}}};
}

QString tallyOfRun(const SavedRun& run) {
    const Timeline& timeline = *run.timeline;
    QStringList parts{textOf(timeline.elapsed()) + " of model time",
                      countOf(timeline.pauses().count(), "pause"), shortTitleOf(collectorFor(run.request))};
    for (const Assignment& setting : run.request.settings) {
        if (setting.key != collectorKey)
            parts.back() += ' ' + textOf(setting.key + '=' + setting.value);
    }
    return parts.join("  ·  ");
}

Notice noticeOfHowItEnded(const SavedRun& run) {
    const std::optional<RunEnded>& ending = run.timeline->ending();
    if (!ending || ending->outcome == Outcome::Cancelled)
        return {"Stopped  ·  " + tallyOfRun(run)};
    if (ending->outcome != Outcome::Finished)
        return {QString::fromStdString(ending->message).section('\n', 0, 0), Notice::Tone::Error};
    const QString status =
        ending->exitStatus == 0 ? "" : " with status " + QString::number(ending->exitStatus);
    return {"Finished" + status + "  ·  " + tallyOfRun(run)};
}

}  // namespace

std::optional<Notice> noticeOfFiles(CodeDocument& document) {
    for (const auto& file : document.files()) {
        if (file->isInConflict() || file->isMissing())
            return noticeOfDisk(document, file.get());
    }
    return document.noticeOfRecovery();
}

std::optional<Assignment> smallerNurseryFor(const CodeDocument& document, const CodeSession& session) {
    constexpr std::uint64_t enoughCollections = 3;
    const SavedRun* run = session.lastRun();
    const auto& figures = session.whole().figures;
    if (session.stage() != CodeSession::Stage::Idle || run == nullptr || !figures ||
        figures->collections >= enoughCollections || !document.holds(run->request.workload))
        return std::nullopt;
    return profile::nurseryToFillOften(run->request, figures->total.allocated.bytes);
}

Notice noticeOfRun(const CodeDocument& document, CodeSession& session, const RunRequest& live,
                   const RunAgain& runAgain) {
    const SavedRun* run = session.lastRun();
    const auto stop = [&session] { session.stop(); };
    if (session.stage() == CodeSession::Stage::Running)
        return {run != nullptr && !session.whole().figures ? "Running  ·  " + tallyOfRun(*run) : "Running"};
    if (session.stage() == CodeSession::Stage::Gathering)
        return {
            QString{"Running it again, to see what is alive  ·  %1%"}.arg(qRound(100 * session.progress())),
            Notice::Tone::Plain,
            {{"Cancel", "Do without these figures (Shift+F5).", stop}}};
    if (run == nullptr && !session.errors().empty())
        return {"The program cannot run until its errors are mended. F4 goes to the next."};
    if (run == nullptr)
        return {"Press F5 to run the program."};
    const Notice::Offer rerun{"Run it (F5)", "Run the program as it now stands.",
                              [runAgain] { runAgain({}); }};
    if (!document.holds(run->request.workload))
        return {"The source has changed: the figures are stale.", Notice::Tone::Attention, {rerun}};
    if (document.holds(live.workload) && live.settings != run->request.settings)
        return {"The settings have changed: the figures are stale.", Notice::Tone::Attention, {rerun}};
    Notice notice = noticeOfHowItEnded(*run);
    if (const std::optional<Assignment> smaller = smallerNurseryFor(document, session))
        notice.offers.push_back(
            {"Collect more often",
             "A leak shows between collections, and this run has too few. Run it again with a nursery of " +
                 textOf(smaller->value) + " (Ctrl+F5).",
             [runAgain, smaller] { runAgain(smaller); }});
    return notice;
}

}  // namespace gclab::ui
