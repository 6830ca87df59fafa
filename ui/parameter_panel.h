#pragma once

#include <QScrollArea>
#include <string>
#include <vector>

#include "ui/parameter_editor.h"
#include "ui/playback.h"

namespace gclab::ui {

/// An editor for every parameter of the run. The rarer ones wait under "More".
class ParameterPanel : public QScrollArea {
public:
    explicit ParameterPanel(Playback& playback);

    /// Shows the values in force. It keeps its editors, and so the focus, unless the parameters differ.
    void refresh();
    void toggleMore();

private:
    void rebuild();
    void addSection(QVBoxLayout& layout, const QString& heading,
                    const std::vector<ParameterInfo>& parameters);

    Playback& playback_;
    std::vector<ParameterInfo> declared_;
    std::vector<ParameterEditor*> editors_;
    std::function<void()> showMore_ = [] {};
    bool more_ = false;
};

}  // namespace gclab::ui
