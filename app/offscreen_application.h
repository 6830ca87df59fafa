#pragma once

#include <QApplication>
#include <array>
#include <optional>
#include <string>

namespace gclab::app {

/// While it lives, Qt can draw to files. What it draws depends neither on the desktop nor on whether there is
/// one.
class OffscreenApplication {
public:
    OffscreenApplication();

private:
    std::array<std::string, 3> words_{"gclab", "-platform", "offscreen"};
    std::array<char*, 4> argv_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int argc_ = 3;
    std::optional<QApplication> application_;
};

}  // namespace gclab::app
