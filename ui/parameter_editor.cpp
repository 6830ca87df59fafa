#include "ui/parameter_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QWheelEvent>
#include <algorithm>
#include <limits>
#include <utility>

#include "core/tuning/grain.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

/// Lets the wheel scroll the panel. Otherwise it would change whichever value passed under the pointer.
template <class Control>
class WithoutWheel : public Control {
public:
    WithoutWheel() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

std::vector<std::int64_t> sliderStops(const ParameterInfo& parameter) {
    using Steps = std::vector<std::int64_t>;
    const bool binary = parameter.powerOfTwo || parameter.unit == Unit::Size;
    const std::int64_t base = binary ? 2 : 10;
    const Steps halves =
        parameter.powerOfTwo ? Steps{2} : (binary ? Steps{2, 3} : Steps{2, 3, 4, 6, 8, 10, 14});

    Steps stops{parameter.low, parameter.initial, parameter.high};
    const std::int64_t last = std::min(parameter.high, std::numeric_limits<std::int64_t>::max() / 16);
    for (std::int64_t power = 1; power <= last; power *= base) {
        for (const std::int64_t half : halves)
            stops.push_back(power * half / 2);
    }
    std::erase_if(stops, [&](std::int64_t stop) {
        return stop < parameter.low || stop > parameter.high || stop % grainOf(parameter) != 0;
    });
    std::ranges::sort(stops);
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
    // "None" lifts a limit, so it belongs at the top.
    if (parameter.optional)
        stops.push_back(0);
    return stops;
}

ParameterEditor::ParameterEditor(ParameterInfo parameter, std::vector<std::int64_t> stops, Apply apply)
    : parameter_{std::move(parameter)},
      stops_{std::move(stops)},
      apply_{std::move(apply)},
      error_{plainLabel({}, "error")} {
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(2);
    if (parameter_.unit == Unit::Switch)
        addSwitch(*layout);
    else if (parameter_.unit == Unit::Choice)
        addChoice(*layout);
    else
        addNumber(*layout);

    describeControl(*this, " setting");
    error_->setAccessibleName(textOf(parameter_.label) + " error");
    error_->setWordWrap(true);
    error_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(error_);
}

void ParameterEditor::setValue(std::int64_t value) {
    value_ = value;
    error_->hide();
    showValue_();
}

void ParameterEditor::submit(const std::string& text) {
    error_->hide();
    try {
        if (parameter_.parse(text) == value_) {
            setValue(value_);
        } else {
            apply_({parameter_.key, text});
            value_ = parameter_.parse(text);  // A slider may come back before the next frame.
        }
    } catch (const SettingError& error) {
        // The message knows the parameter by its key, and the user by its label.
        std::string message = error.what();
        if (message.starts_with(parameter_.key + ' '))
            message.replace(0, parameter_.key.size(), parameter_.label + " (" + parameter_.key + ')');
        if (!message.ends_with('.') && !message.ends_with('?'))
            message += '.';
        error_->setText(textOf(message + " The run still has " + parameter_.format(value_) + '.'));
        error_->show();
    }
}

void ParameterEditor::describeControl(QWidget& control, const QString& suffix) const {
    std::string help = parameter_.help + '\n' + parameter_.key + ": " + parameter_.allowedValues();
    if (!parameter_.flag.empty())
        help += "\nOn the real runtime: " + parameter_.flag;
    describe(control, textOf(parameter_.label) + suffix, textOf(help));
}

void ParameterEditor::addRow(QVBoxLayout& layout, QWidget* control) {
    describeControl(*control);
    QLabel* label = plainLabel(textOf(parameter_.label));
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(label, 11);
    row->addWidget(control, 9);
    layout.addLayout(row);
}

void ParameterEditor::addSwitch(QVBoxLayout& layout) {
    auto* box = new QCheckBox{plainMenuText(textOf(parameter_.label))};
    describeControl(*box);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this, [this](bool on) { submit(parameter_.format(on ? 1 : 0)); });
    showValue_ = [this, box] { box->setChecked(value_ != 0); };
    layout.addWidget(box);
}

void ParameterEditor::addChoice(QVBoxLayout& layout) {
    auto* box = new WithoutWheel<QComboBox>;
    box->setFocusPolicy(Qt::TabFocus);
    for (const std::string& choice : parameter_.choices)
        box->addItem(textOf(choice));
    connect(box, &QComboBox::activated, this, [this](int index) { submit(parameter_.format(index)); });
    showValue_ = [this, box] { box->setCurrentIndex(static_cast<int>(value_)); };
    addRow(layout, box);
}

void ParameterEditor::addNumber(QVBoxLayout& layout) {
    auto* field = new QLineEdit;
    field->setAlignment(Qt::AlignRight);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMaxLength(40);
    field->setAcceptDrops(false);
    // Beside "Young size", the word "none" would read as no young space at all.
    field->setPlaceholderText(parameter_.optional ? "not set" : "");
    const auto showInField = [this, field](std::int64_t value) {
        field->setText(parameter_.optional && value == 0 ? "" : textOf(parameter_.format(value)));
    };
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
        submit(parameter_.optional && field->text().isEmpty() ? parameter_.format(0)
                                                              : field->text().toStdString());
    });
    // Once a value is taken, the keys drive the run again.
    connect(
        field, &QLineEdit::returnPressed, this,
        [this, field] {
            if (error_->isHidden())
                field->clearFocus();
        },
        Qt::QueuedConnection);
    addRow(layout, field);

    auto* slider = new WithoutWheel<QSlider>;
    describeControl(*slider, " slider");
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(0, static_cast<int>(stops_.size()) - 1);
    slider->setPageStep(1);
    connect(slider, &QSlider::sliderPressed, this, [this] { held(true); });
    connect(slider, &QSlider::sliderReleased, this, [this] {
        held(false);
        showValue_();
    });
    connect(slider, &QSlider::valueChanged, this, [=, this](int stop) {
        showInField(stops_[stop]);
        submit(parameter_.format(stops_[stop]));
        // The slider may be dragged across refused values, but never rests on one.
        if (!slider->isSliderDown())
            showValue_();
    });
    layout.addWidget(slider);

    showValue_ = [=, this] {
        const auto nearest =
            std::ranges::min_element(stops_, {}, [this](auto stop) { return std::abs(stop - value_); });
        const QSignalBlocker quiet{slider};
        if (!slider->isSliderDown())
            slider->setValue(static_cast<int>(nearest - stops_.begin()));
        showInField(value_);
    };
}

}  // namespace gclab::ui
