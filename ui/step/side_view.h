#pragma once

#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <functional>

#include "ui/collector_box.h"
#include "ui/step/scene_view.h"

namespace gclab::ui {

/// One collector's half of the stage: its name and settings, over its StepScene.
class SideView : public QWidget {
public:
    SideView(StepSession& session, const Look& look, std::size_t side,
             const std::function<void()>& showSettings);

    void offerToCompare(QMenu& collectors) { compare_->setMenu(&collectors); }
    /// Follows the session.
    void refresh(bool presenting);
    /// Follows the Stepper.
    void showStep();
    void setMargin(int margin) { header_->layout()->setContentsMargins(margin, 3, 6, 3); }
    void redraw() { scene_->update(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitSettings();

    StepSession& session_;
    std::size_t side_;
    QWidget* header_ = new QWidget;
    CollectorBox* collector_ = new CollectorBox;
    QLabel* name_;
    QPushButton* settings_;
    QPushButton* compare_;
    QPushButton* remove_;
    SceneView* scene_;
};

/// "Left" or "Right".
QString nameOfSide(std::size_t side);

}  // namespace gclab::ui
