#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QListWidget>
#include <QSpinBox>
#include <functional>

#include "ui/charts/exhibit.h"

namespace gclab::ui {

/// A control for each member of a FigureStyle that the exhibit heeds.
class FigureForm : public QWidget {
public:
    FigureForm(const Exhibit& exhibit, const FigureStyle& style);

    FigureStyle figureStyle() const;

    std::function<void()> changed = [] {};

private:
    template <class Control>
    Control* addControl(const QString& label, const QString& help);
    QCheckBox* addSwitch(const QString& label, const QString& help);
    void addSizeControls();
    void addLookControls(const Exhibit& exhibit);

    void showSize(const FigureStyle& style);
    void choosePreset(int index);
    void chooseUnit(int index);
    void noteChange();

    QFormLayout* form_;
    QComboBox* preset_ = nullptr;
    QComboBox* unit_ = nullptr;
    QDoubleSpinBox* width_ = nullptr;
    QDoubleSpinBox* height_ = nullptr;
    QSpinBox* dpi_ = nullptr;
    QDoubleSpinBox* fontSize_ = nullptr;
    QComboBox* colouring_ = nullptr;
    QCheckBox* logX_ = nullptr;
    QCheckBox* logY_ = nullptr;
    QCheckBox* title_ = nullptr;
    QCheckBox* settings_ = nullptr;
    QListWidget* series_ = nullptr;
};

}  // namespace gclab::ui
