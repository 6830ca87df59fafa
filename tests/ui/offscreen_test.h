#pragma once

#include <QApplication>
#include <array>
#include <ostream>
#include <string>

#include <gtest/gtest.h>

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace gclab::ui {

/// A test with a QApplication of its own, which needs no display.
class OffscreenTest : public testing::Test {
    std::array<std::string, 3> words_{"tests", "-platform", "offscreen"};
    std::array<char*, 4> argv_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int argc_ = 3;
    QApplication application_{argc_, argv_.data()};
};

}  // namespace gclab::ui
