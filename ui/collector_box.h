#pragma once

#include "ui/fitted_box.h"

namespace gclab::ui {

/// Lists the collectors by their titles. Short of room, the closed box leaves off whole clauses.
class CollectorBox : public FittedBox {
public:
    CollectorBox();

    void showPopup() override;

protected:
    /// "Serial, after HotSpot 17", or "Serial".
    QString shortenedTo(int room) const override;
};

}  // namespace gclab::ui
