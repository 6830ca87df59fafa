#pragma once

#include <QComboBox>

namespace gclab::ui {

/// A drop-down list that shortens its text when it is short of room. Qt's would cut through a letter.
class FittedBox : public QComboBox {
public:
    /// What the closed box says.
    QString fittedTitle() const;

protected:
    /// The current text, in at most `room` pixels.
    virtual QString shortenedTo(int room) const;
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace gclab::ui
