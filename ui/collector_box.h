#pragma once

#include <QComboBox>

namespace gclab::ui {

/// Lists the collectors by their titles. Short of room, the closed box leaves off whole clauses.
class CollectorBox : public QComboBox {
public:
    CollectorBox();

    /// What the closed box says: "Serial, after HotSpot 17", or "Serial".
    QString fittedTitle() const;
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace gclab::ui
