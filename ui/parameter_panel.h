#pragma once

#include <QScrollArea>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "ui/parameter_editor.h"
#include "ui/playback.h"

namespace gclab::ui {

/// An editor for every parameter of the run. The rarer ones wait under "More".
class ParameterPanel : public QScrollArea {
public:
    /// The run whose parameters they are.
    struct Subject {
        std::function<const RunRequest&()> request;
        std::function<Settings()> settings;
        /// Over the collector's parameters.
        std::function<QString()> heading = [] { return "Collector"; };
        ParameterEditor::Apply change;
        std::function<void(bool)> held;
        /// The keys of rarer parameters that are shown at once all the same.
        std::vector<std::string> alsoProminent;
    };

    explicit ParameterPanel(Subject subject);
    explicit ParameterPanel(Playback& playback);

    /// Shows the values in force. It keeps its editors, and so the focus, unless the parameters differ.
    void refresh();
    void toggleMore();

private:
    void setDragging(bool dragging);
    void rebuild();
    void addSection(QVBoxLayout& layout, const QString& heading,
                    const std::vector<ParameterInfo>& parameters);

    Subject subject_;
    std::vector<ParameterInfo> declared_;
    /// The heading, and whether the collector is scaled down.
    std::pair<QString, bool> kind_;
    bool dragging_ = false;
    std::vector<ParameterEditor*> editors_;
    std::function<void()> showMore_ = [] {};
    bool more_ = false;
};

}  // namespace gclab::ui
