#include "ui/figure_form.h"

#include <algorithm>
#include <array>

#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

/// In the order of the list, which ends with "Custom".
constexpr std::array presetNames{"slide", "column"};
constexpr double millimetresPerPixel = 25.4 / 96;

/// With the preset's size and font, and the rest as it was.
FigureStyle withPreset(FigureStyle style, const char* name) {
    const FigureStyle preset = FigureStyle::preset(name);
    style.size = preset.size;
    style.unit = preset.unit;
    style.dpi = preset.dpi;
    style.fontSize = preset.fontSize;
    return style;
}

}  // namespace

template <class Control>
Control* FigureForm::addControl(const QString& label, const QString& help) {
    auto* control = new Control;
    describe(*control, QString{label}.remove('&'), help);
    form_->addRow(label, control);
    return control;
}

QCheckBox* FigureForm::addSwitch(const QString& label, const QString& help) {
    auto* box = new QCheckBox{label};
    describe(*box, QString{label}.remove('&'), help);
    form_->addRow("", box);
    connect(box, &QCheckBox::toggled, this, &FigureForm::noteChange);
    return box;
}

FigureForm::FigureForm(const Exhibit& exhibit, const FigureStyle& style) : form_{new QFormLayout{this}} {
    form_->setContentsMargins({});
    addSizeControls();
    addLookControls(exhibit);
    showSize(style);
    colouring_->setCurrentIndex(static_cast<int>(style.colouring));
    title_->setChecked(style.title);
    settings_->setChecked(style.settings);
    noteChange();
}

void FigureForm::addSizeControls() {
    preset_ = addControl<QComboBox>("&Preset", "A size and a font to start from.");
    preset_->addItems({"Slide", "Paper column", "Custom"});
    unit_ = addControl<QComboBox>("&Unit", "A pixel counts as 1/96 inch in an SVG or a PDF.");
    unit_->addItems({"Pixels", "Millimetres"});
    width_ = addControl<QDoubleSpinBox>("&Width", "Of the whole figure.");
    height_ = addControl<QDoubleSpinBox>("&Height", "Of the whole figure.");
    dpi_ = addControl<QSpinBox>("&Density", "Of a PNG whose size is in millimetres.");
    dpi_->setRange(FigureStyle::leastDpi, FigureStyle::mostDpi);
    dpi_->setSuffix(" dpi");
    fontSize_ = addControl<QDoubleSpinBox>("&Font size",
                                           "Lines grow with the text. At 0, the text grows with the figure.");
    fontSize_->setRange(0, 999);
    fontSize_->setDecimals(1);
    fontSize_->setSuffix(" pt");
    fontSize_->setSpecialValueText("automatic");

    for (QAbstractSpinBox* box : findChildren<QAbstractSpinBox*>())
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);  // The style sheet has no arrows for them.
    for (QDoubleSpinBox* box : {width_, height_, fontSize_}) {
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, &FigureForm::noteChange);
    }
    connect(dpi_, &QSpinBox::valueChanged, this, &FigureForm::noteChange);
    connect(preset_, &QComboBox::activated, this, &FigureForm::choosePreset);
    connect(unit_, &QComboBox::activated, this, &FigureForm::chooseUnit);
}

void FigureForm::addLookControls(const Exhibit& exhibit) {
    colouring_ = addControl<QComboBox>("C&olours", "Greyscale has greys of its own, which print apart.");
    colouring_->addItems({"Light", "Dark", "Greyscale"});
    connect(colouring_, &QComboBox::activated, this, &FigureForm::noteChange);
    title_ = addSwitch("&Title", "The program's name, above the chart.");
    settings_ = addSwitch("Settin&gs", "The collector and its parameters, above the chart.");
    logX_ = addSwitch("Log &x axis", "Equal steps along the axis are equal ratios.");
    logY_ = addSwitch("Log &y axis", "Equal steps up the axis are equal ratios.");
    form_->setRowVisible(logX_, exhibit.offersLogX);
    form_->setRowVisible(logY_, exhibit.offersLogY);

    series_ = addControl<QListWidget>("Se&ries", "Clear a box to leave that series out.");
    series_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    series_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& label : exhibit.series)
        (new QListWidgetItem{label, series_})->setCheckState(Qt::Checked);
    form_->setRowVisible(series_, exhibit.series.size() > 1);
    connect(series_, &QListWidget::itemChanged, this, &FigureForm::noteChange);
}

FigureStyle FigureForm::figureStyle() const {
    FigureStyle style{.size = {width_->value(), height_->value()},
                      .unit = static_cast<LengthUnit>(unit_->currentIndex()),
                      .dpi = dpi_->value(),
                      .fontSize = fontSize_->value() > 0 ? std::optional{fontSize_->value()} : std::nullopt,
                      .colouring = static_cast<Colouring>(colouring_->currentIndex()),
                      .logX = logX_->isChecked(),
                      .logY = logY_->isChecked(),
                      .title = title_->isChecked(),
                      .settings = settings_->isChecked()};
    for (int row = 0; row < series_->count(); ++row) {
        if (series_->item(row)->checkState() == Qt::Unchecked)
            style.hidden << series_->item(row)->text();
    }
    return style;
}

void FigureForm::showSize(const FigureStyle& style) {
    const bool metric = style.unit == LengthUnit::Millimetres;
    const std::array quiet{QSignalBlocker{width_}, QSignalBlocker{height_}, QSignalBlocker{dpi_},
                           QSignalBlocker{fontSize_}};
    for (QDoubleSpinBox* box : {width_, height_}) {
        box->setDecimals(metric ? 1 : 0);
        box->setRange(1, FigureStyle::longestSide);
        box->setSingleStep(metric ? 1 : 10);
        box->setSuffix(metric ? " mm" : " px");
    }
    unit_->setCurrentIndex(static_cast<int>(style.unit));
    width_->setValue(style.size.width());
    height_->setValue(style.size.height());
    dpi_->setValue(style.dpi);
    dpi_->setEnabled(metric);
    fontSize_->setValue(style.fontSize.value_or(0));
}

void FigureForm::choosePreset(int index) {
    if (index >= std::ssize(presetNames))
        return;
    const FigureStyle preset = FigureStyle::preset(presetNames[index]);
    showSize(preset);
    title_->setChecked(preset.title);
    settings_->setChecked(preset.settings);
    noteChange();
}

void FigureForm::chooseUnit(int index) {
    FigureStyle style = figureStyle();
    const bool wasMetric = dpi_->isEnabled();
    if (wasMetric == (static_cast<LengthUnit>(index) == LengthUnit::Millimetres))
        return;
    style.size *= wasMetric ? 1 / millimetresPerPixel : millimetresPerPixel;
    showSize(style);
    noteChange();
}

void FigureForm::noteChange() {
    const FigureStyle style = figureStyle();
    const auto* match =
        std::ranges::find(presetNames, style, [&](const char* name) { return withPreset(style, name); });
    preset_->setCurrentIndex(static_cast<int>(match - presetNames.begin()));
    changed();
}

}  // namespace gclab::ui
