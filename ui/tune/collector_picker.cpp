#include "ui/tune/collector_picker.h"

#include <QMenu>
#include <QWidgetAction>
#include <algorithm>

#include "core/collectors/catalogue.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/scenes/collector_title.h"

namespace gclab::ui {

QString collectorsText(const std::vector<std::string>& names) {
    constexpr std::size_t mostNamed = 3;
    if (names.empty() || names.size() > mostNamed)
        return countOf(names.size(), "collector");
    QStringList titles;
    for (const std::string& name : names) {
        const auto known = std::ranges::find(collectors(), name, &CollectorInfo::name);
        titles << (known == collectors().end() ? textOf(name) : shortTitleOf(*known));
    }
    return titles.join(", ");
}

CollectorPicker::CollectorPicker(std::span<const CollectorInfo> offered,
                                 const std::function<void()>& changed) {
    describe(*this, "Collectors", "The collectors to run. Tick several to compare them.");
    setObjectName("collectors");
    setProperty("dropsDown", true);
    setFocusPolicy(Qt::TabFocus);
    auto* list = new QMenu{this};
    for (const CollectorInfo& collector : offered) {
        auto* box = new QCheckBox{shortTitleOf(collector)};
        describe(*box, "Include " + textOf(collector.name),
                 textOf(collector.title + ". " + collector.summary));
        connect(box, &QCheckBox::clicked, this, [this, changed] {
            showChosen();
            changed();
        });
        // Unlike a checkable action, a box leaves the list open for the next tick.
        auto* entry = new QWidgetAction{list};
        entry->setDefaultWidget(box);
        list->addAction(entry);
        boxes_.emplace_back(collector.name, box);
    }
    setMenu(list);
    showChosen();
}

std::vector<std::string> CollectorPicker::chosen() const {
    std::vector<std::string> names;
    for (const auto& [name, box] : boxes_) {
        if (box->isChecked())
            names.push_back(name);
    }
    return names;
}

void CollectorPicker::choose(const std::vector<std::string>& names) {
    for (const auto& [name, box] : boxes_)
        box->setChecked(std::ranges::count(names, name) > 0);
    showChosen();
}

void CollectorPicker::showChosen() {
    setText("Under " + collectorsText(chosen()));
    setAccessibleDescription(text());
}

}  // namespace gclab::ui
