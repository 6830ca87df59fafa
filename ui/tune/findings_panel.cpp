#include "ui/tune/findings_panel.h"

#include <QBoxLayout>
#include <QRegularExpression>
#include <utility>

#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

/// No line then breaks between a number and its unit.
QLabel* proseLabel(QString text, const char* role) {
    static const QRegularExpression beforeUnit{"(?<=\\d) (?=[KMG]iB|[mµn]?s\\b)"};
    return paragraphLabel(withFlagsOnOwnLines(text.replace(beforeUnit, QChar{QChar::Nbsp})), role);
}

}  // namespace

FindingsPanel::FindingsPanel(Act watch, Act copyFlags)
    : watch_{std::move(watch)}, copyFlags_{std::move(copyFlags)} {
    describe(*this, "Findings", "What the runs show.");
    setObjectName("findings");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
}

void FindingsPanel::setFindings(std::vector<Finding> findings) {
    if (findings == findings_)
        return;
    findings_ = std::move(findings);
    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout{sheet};
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(22);
    QStringList spoken;
    for (const Finding& finding : findings_) {
        layout->addLayout(layoutOf(finding));
        spoken << finding.heading << finding.answer << finding.warnings << finding.details;
    }
    layout->addStretch();
    setAccessibleDescription(spoken.join('\n'));
    setWidget(sheet);
}

QLayout* FindingsPanel::layoutOf(const Finding& finding) {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(6);
    layout->addWidget(paragraphLabel(finding.heading, "heading"));
    if (!finding.answer.isEmpty())
        layout->addWidget(paragraphLabel(finding.answer, "answer"));
    // Many warnings must not push the first detail, which completes the answer, or the buttons out of sight.
    if (!finding.details.isEmpty())
        layout->addWidget(proseLabel(finding.details.front(), ""));
    if (finding.run)
        layout->addLayout(buttonsFor(finding.action, *finding.run));
    for (const QString& warning : finding.warnings)
        layout->addWidget(proseLabel(warning, "error"));
    for (const QString& detail : finding.details.mid(1))
        layout->addWidget(proseLabel(detail, "muted"));
    return layout;
}

QLayout* FindingsPanel::buttonsFor(const QString& action, const Variation& run) {
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(action, "Take these settings, and see their run on the Live page.",
                                 [this, run] { watch_(run); }));
    buttons->addWidget(buttonFor("Copy flags", "Copy these settings as the real runtime takes them.",
                                 [this, run] { copyFlags_(run); }));
    buttons->addStretch();
    return buttons;
}

}  // namespace gclab::ui
