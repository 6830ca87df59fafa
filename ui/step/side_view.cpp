#include "ui/step/side_view.h"

#include <QBoxLayout>
#include <algorithm>

#include "core/collectors/catalogue.h"
#include "core/replay/explanation.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/scenes/collector_title.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

/// What differs from the other side, if that has the same collector, and otherwise from the classroom
/// settings. Then the heap's size.
QString settingsInBrief(const RunRequest& request, const RunRequest& other) {
    const std::string& collector = collectorFor(request).name;
    RunRequest usual{request.workload, classroomSettings(collector)};
    usual.workload.settings.clear();
    const bool isTwin = &other != &request && collectorFor(other).name == collector;
    const Settings own = settingsFor(request);
    const Settings yardstick = settingsFor(isTwin ? other : usual);
    QStringList words;
    for (const ParameterInfo& parameter : own.parameters()) {
        if (const std::string& key = parameter.key; key != "heap" && own.value(key) != yardstick.value(key))
            words << textOf(key + '=' + own.text(key));
    }
    return (words << "heap " + textOf(own.text("heap"))).join(", ");
}

}  // namespace

QString nameOfSide(std::size_t side) {
    return side == 0 ? "Left" : "Right";
}

SideView::SideView(StepSession& session, const Look& look, std::size_t side,
                   const std::function<void()>& showSettings)
    : session_{session},
      side_{side},
      name_{plainLabel({}, "heading")},
      settings_{
          buttonFor(nameOfSide(side) + " settings", "Change this side's settings (Ctrl+M).", showSettings)},
      compare_{
          buttonFor("Compare with", "Run a second collector, or other settings, beside this one.", [] {})},
      remove_{buttonFor("Close the " + nameOfSide(side).toLower() + " side", "Show only the other side.",
                        [&session, side] { session.removeSide(side); })},
      scene_{new SceneView{session, look, &StepScene::drawSide, side}} {
    collector_->setAccessibleName(nameOfSide(side) + " collector");
    collector_->setFocusPolicy(Qt::TabFocus);
    collector_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    collector_->setMinimumContentsLength(13);
    connect(collector_, &QComboBox::activated, this, [&session, side](std::size_t index) {
        if (collectors()[index].name != collectorFor(session.sides().at(side).request).name)
            session.chooseCollector(side, collectors()[index].name);
    });
    settings_->setProperty("link", true);
    settings_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    settings_->setMinimumWidth(1);
    compare_->setProperty("dropsDown", true);
    remove_->setProperty("link", true);
    remove_->setText("×");
    describe(*scene_, nameOfSide(side) + " heap",
             "Click an object to select it, or press O for the next one.");

    header_->setObjectName("strip");
    auto* row = new QHBoxLayout{header_};
    for (QWidget* control : std::initializer_list<QWidget*>{collector_, name_, settings_})
        row->addWidget(control);
    row->addStretch();
    row->addWidget(compare_);
    row->addWidget(remove_);
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header_);
    column->addWidget(scene_, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void SideView::refresh(bool presenting) {
    const std::vector<Scenario>& sides = session_.sides();
    setVisible(side_ < sides.size());
    if (side_ >= sides.size())
        return;
    const RunRequest& request = sides[side_].request;
    collector_->setCurrentIndex(static_cast<int>(&collectorFor(request) - collectors().data()));
    name_->setText(shortTitleOf(collectorFor(request)));
    try {
        settings_->setAccessibleDescription(
            settingsInBrief(request, sides[sides.size() - 1 - side_].request));
    } catch (const SettingError&) {
        settings_->setAccessibleDescription("Settings");
    }
    collector_->setVisible(!presenting);
    name_->setVisible(presenting);
    compare_->setVisible(!presenting && sides.size() == 1);
    remove_->setVisible(!presenting && sides.size() == 2);
    fitSettings();
}

void SideView::resizeEvent(QResizeEvent* /*event*/) {
    fitSettings();
}

void SideView::fitSettings() {
    int room = width() - 4 * fontMetrics().height();
    for (const QWidget* other : std::initializer_list<QWidget*>{collector_, name_, compare_, remove_})
        room -= other->isHidden() ? 0 : other->sizeHint().width();
    settings_->setText(
        plainMenuText(fontMetrics().elidedText(settings_->accessibleDescription(), Qt::ElideRight, room)));
}

void SideView::showStep() {
    QString sentence;
    if (const Stepper& stepper = session_.stepper(); side_ < stepper.sideCount())
        sentence = textOf(
            sentenceFor(stepper.scene(side_).replay(), stepper.scene(side_).step(), session_.answers()));
    scene_->setAccessibleDescription(sentence);
    redraw();
}

}  // namespace gclab::ui
