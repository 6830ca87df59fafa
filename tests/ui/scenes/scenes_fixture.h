#pragma once

#include <QStringList>
#include <QXmlStreamReader>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/files/rehearsal.h"
#include "tests/ui/offscreen_test.h"
#include "ui/charts/page.h"

namespace gclab::ui {

/// A list of three, of which the last is cut off, and a cycle that is dropped.
inline constexpr const char* listAndCycle = R"(using System;
class Node { public Node next; public int value; }
class Program {
  static void Main() {
    Node list = new Node { value = 71 };
    Node ring = new Node { value = 72 };
    ring.next = ring;
    list.next = new Node { value = 73 };
    list.next.next = new Node { value = 74 };
    list.next.next = null;
    ring = null;
    GC.Collect();
    Console.WriteLine("</text><script>done</script>");
  }
})";

inline Scenario scenarioUnder(const std::string& collector, const std::string& source = listAndCycle,
                              const std::vector<Assignment>& more = {}) {
    Scenario scenario{
        {.workload = Workload::from({{"list.cs", source}}), .settings = classroomSettings(collector)}};
    scenario.request.settings.insert(scenario.request.settings.end(), more.begin(), more.end());
    return scenario;
}

inline StepIndex firstStepOf(const Replay& replay, Action action) {
    const auto step = std::ranges::find(replay.steps(), action, &Step::action);
    EXPECT_NE(step, replay.steps().end());
    return static_cast<StepIndex>(step - replay.steps().begin());
}

inline QStringList textsOfSvg(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader reader{svg};
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            texts << reader.readElementText();
    }
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    return texts;
}

/// The words of a drawing that is 900 by 560.
inline QStringList textsOf(const std::function<void(Canvas&, QRect)>& draw) {
    return textsOfSvg(
        svgOf({.points = {900, 560}, .fontPoints = Page::textSize, .theme = Theme::light(), .draw = draw}));
}

}  // namespace gclab::ui
