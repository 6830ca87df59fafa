#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "tests/ui/window_test.h"
#include "ui/charts/tuning_words.h"

namespace gclab::ui {

/// Keeps some 3 MiB alive, so that 2 MiB is too little, and makes 20 MiB of garbage.
inline constexpr const char* keepingProgram = R"(// @set collector=serial
class Program {
    static object[] kept = new object[3000];
    static void Main() { for (int i = 0; i < 20000; i++) kept[i % 3000] = new byte[1000]; }
})";

class TuneTest : public WindowTest {
protected:
    void openTune(RunRequest request = requestFor(keepingProgram)) {
        open(std::move(request));
        press("F7");
    }

    TunePage& page() const { return window->tunePage(); }
    const SavedTuning& results() const { return *page().results().at(0); }

    /// The Live page has controls of the same names.
    template <class Widget = QWidget>
    Widget& own(const QString& name) const {
        for (Widget* widget : page().findChildren<Widget*>()) {
            if (widget->accessibleName() == name)
                return *widget;
        }
        throw std::runtime_error{"the Tune page has no control named " + name.toStdString()};
    }

    void push(const QString& name) const { QTest::mouseClick(&own(name), Qt::LeftButton, {}, {8, 8}); }
    void tick(const QString& collector) const { own<QCheckBox>("Include " + collector).click(); }
    std::string label(const QString& name) const { return own<QLabel>(name).text().toStdString(); }
    std::string findings() const { return own("Findings").accessibleDescription().toStdString(); }

    void type(const QString& name, const QString& text) const {
        own<QLineEdit>(name).selectAll();
        QTest::keyClicks(&own(name), text);
    }

    void pick(const QString& name, const QString& item) const {
        auto& box = own<QComboBox>(name);
        box.setCurrentText(item);
        ASSERT_EQ(box.currentText(), item);
        Q_EMIT box.activated(box.currentIndex());
    }

    void vary(const QString& ordinal, const std::string& key, const QString& values) const {
        pick(ordinal + " parameter", labelOfKey(playback().request(), key));
        type(ordinal + " values", values);
    }

    void runStudy() {
        push("Start");
        ASSERT_TRUE(page().busy()) << label("Plan");
        awaitStudy();
    }

    void awaitStudy() {
        ASSERT_TRUE(eventually([this] { return !page().busy(); }));
        awaitFrames();
    }

    const Spots& spots() const { return dynamic_cast<TuningView&>(own("Tuning chart")).spots(); }

    QRectF placeOf(const std::string& settings) const {
        for (const Spot& spot : spots()) {
            if (gclab::describe(spot.point->settings) == settings)
                return spot.place;
        }
        throw std::runtime_error{"the chart has no run with " + settings};
    }

    void clickRun(const std::string& settings) const {
        QTest::mouseClick(&own("Tuning chart"), Qt::LeftButton, {}, placeOf(settings).center().toPoint());
    }
};

}  // namespace gclab::ui
