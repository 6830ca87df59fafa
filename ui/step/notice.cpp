#include "ui/step/notice.h"

#include "ui/charts/wording.h"
#include "ui/step/setups.h"
#include "ui/step/side_view.h"

namespace gclab::ui {
namespace {

QString firstLineOf(const std::string& message) {
    return textOf(message).section('\n', 0, 0);
}

QString onSide(const Stepper& stepper, std::size_t side, const QString& text) {
    return stepper.sideCount() == 1 ? text : nameOfSide(side) + ": " + text;
}

std::optional<std::size_t> corruptSideOf(const Stepper& stepper) {
    for (std::size_t side = 0; side < stepper.sideCount(); ++side) {
        if (stepper.run()->side(side)->ending().missedStore)
            return side;
    }
    return std::nullopt;
}

std::optional<Notice> noticeOfMissedStore(Stepper& stepper) {
    if (missedStoreOf(stepper) != stepper.position())
        return std::nullopt;
    const std::size_t side = *corruptSideOf(stepper);
    const auto end = stepper.run()->positionOf(side, stepper.run()->side(side)->steps().size() - 1);
    return Notice{onSide(stepper, side, "The barrier is off, so the collector never hears of this store."),
                  Notice::Tone::Attention,
                  {{"Show what it leads to", "Go to the end of this side's run.",
                    [&stepper, end] { stepper.goTo(end); }}}};
}

Notice noticeOfFailure(StepSession& session, std::size_t side, const Replay::Ending& ending) {
    Notice notice{onSide(session.stepper(), side, firstLineOf(ending.message)), Notice::Tone::Error};
    if (const std::optional<Assignment> larger = doubledHeapOf(session.sides().at(side).request);
        larger && ending.outcome == Outcome::OutOfMemory)
        notice.offers.push_back({"Double the heap", "Run the program again, with twice the room.",
                                 [&session, side, heap = *larger] { session.change(side, heap); }});
    return notice;
}

std::optional<Notice> noticeOfEnding(StepSession& session, std::size_t side) {
    Stepper& stepper = session.stepper();
    const Replay::Ending& ending = stepper.run()->side(side)->ending();
    if (stepper.step(side).action != Action::Ended)
        return std::nullopt;
    if (ending.isCutShort)
        return Notice{
            onSide(stepper, side, "The record is full here, but the program has more to do."),
            Notice::Tone::Attention,
            {{"Go on from here", "Record the next part of the run.", [&session] { session.recordLater(); }}}};
    if (ending.outcome == Outcome::Finished)
        return std::nullopt;
    if (!ending.missedStore)
        return noticeOfFailure(session, side, ending);
    return Notice{
        onSide(stepper, side, "The heap is corrupt: an object was freed while the program could reach it."),
        Notice::Tone::Error,
        {{"Show the missed store", "Go back to the store that the write barrier did not see (M).",
          [&stepper] { showMissedStore(stepper); }}}};
}

Notice noticeOfPlace(StepSession& session) {
    const Stepper& stepper = session.stepper();
    const Lockstep& run = *stepper.run();
    QStringList parts{"Step " + countText(stepper.position() + 1) + " of " + countText(run.size())};
    if (const std::uint64_t statement = statementAt(run, stepper.position()); statement > 0)
        parts << "statement " + countText(statement);
    if (session.isCutShort())
        parts << "the run is longer than this record";
    if (run.parting() && stepper.position() >= *run.parting())
        parts << "the sides no longer run the same statements, and the source follows one";
    Notice notice{parts.join("  ·  ")};
    if (session.sides().front().firstStatement > 0)
        notice.offers.push_back({"Earlier steps", "Record the part of the run that comes before this one.",
                                 [&session] { session.recordEarlier(); }});
    if (session.isCutShort())
        notice.offers.push_back(
            {"Later steps", "Record the next part of the run.", [&session] { session.recordLater(); }});
    return notice;
}

}  // namespace

std::optional<Lockstep::Position> missedStoreOf(const Stepper& stepper) {
    const std::optional<std::size_t> side = corruptSideOf(stepper);
    if (!side)
        return std::nullopt;
    return stepper.run()->positionOf(*side, *stepper.run()->side(*side)->ending().missedStore);
}

void showMissedStore(Stepper& stepper) {
    if (const std::optional<std::size_t> side = corruptSideOf(stepper)) {
        stepper.goTo(*missedStoreOf(stepper));
        const Step& store = stepper.step(*side);
        stepper.select(store.object == ObjectId::None ? store.other : store.object, *side);
    }
}

Notice noticeOf(StepSession& session) {
    if (session.isStale())
        return {session.hasNeverRun() ? "The source is restored, and has yet to be run."
                                      : "The source has changed since this run.",
                Notice::Tone::Attention,
                {{"Run it (F9)", "Run the program as it now stands.", [&session] { session.run(); }}}};
    if (session.problem())
        return {firstLineOf(session.problem()->message), Notice::Tone::Error};
    if (session.recording() || !session.stepper().run())
        return {"Recording…"};
    for (std::size_t side = 0; side < session.stepper().sideCount(); ++side) {
        if (std::optional<Notice> ending = noticeOfEnding(session, side))
            return *ending;
    }
    return noticeOfMissedStore(session.stepper()).value_or(noticeOfPlace(session));
}

}  // namespace gclab::ui
