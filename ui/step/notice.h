#pragma once

#include <QString>
#include <functional>
#include <vector>

#include "ui/step/step_session.h"

namespace gclab::ui {

/// What the user should know about the run at this step, and what they can do about it.
struct Notice {
    enum class Tone { Plain, Attention, Error };

    struct Offer {
        QString label;
        QString help;
        std::function<void()> act;
    };

    QString text;
    Tone tone = Tone::Plain;
    std::vector<Offer> offers;
};

Notice noticeOf(StepSession& session);

/// Where the store stands that corrupted a side's heap, if one did.
std::optional<Lockstep::Position> missedStoreOf(const Stepper& stepper);
/// Goes there, and selects the object that it endangered.
void showMissedStore(Stepper& stepper);

}  // namespace gclab::ui
