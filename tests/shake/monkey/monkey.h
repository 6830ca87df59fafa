#pragma once

#include <QFileDialog>
#include <QMainWindow>
#include <QRandomGenerator>
#include <QTimer>
#include <cstdint>

#include "tests/shake/monkey/playground.h"

namespace gclab::shake {

/// Does at random what a user can do: any menu command, click, drag, turn of the wheel or typing, in
/// whichever window or menu is on top. It never quits, and it chooses files only in its playground.
class Monkey {
public:
    Monkey(QMainWindow& window, const Playground& playground, std::uint32_t seed);

    /// Says what it did.
    QString act();

private:
    QWidget& topmost();
    QString answer(QFileDialog& dialog);
    QString command();
    QString point(QWidget& top);
    QString type(QWidget& top);
    QString resize();
    void pickFromMenu();

    bool oneIn(int chances) { return random_.bounded(chances) == 0; }
    QPoint placeIn(const QWidget& widget);
    template <class List>
    auto anyOf(const List& list) {
        return list[random_.bounded(static_cast<int>(std::size(list)))];
    }

    QMainWindow& window_;
    const Playground& playground_;
    QRandomGenerator random_;
    QTimer menuWatch_;
};

}  // namespace gclab::shake
