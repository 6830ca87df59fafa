#include "ui/step/setups.h"

#include <algorithm>
#include <utility>

#include "core/settings/assignments.h"
#include "core/vm/root_policy.h"
#include "ui/playback.h"

namespace gclab::ui {
namespace {

constexpr const char* exampleSource = R"(using System;

class Node {
  public Node next;
  public int value;
}

class Program {
  static void Main() {
    Node list = null;
    for (int i = 1; i <= 5; i++) {
      Node node = new Node();
      node.value = i;
      node.next = list;
      list = node;
    }
    // Cut the list short.
    list.next.next = null;
    GC.Collect();
    list.next = new Node();
    Console.WriteLine(list.value);
  }
}
)";

/// No classroom setting comes near it.
constexpr Bytes leastRealHeap = 4_MiB;

/// Zero if the settings are wrong.
Bytes heapSizeOf(const RunRequest& request) {
    try {
        return Bytes{static_cast<std::uint64_t>(settingsFor(request).value("heap"))};
    } catch (const SettingError&) {
        return 0_B;
    }
}

Bytes classroomHeapOf(const std::string& collector) {
    return heapSizeOf({.settings = classroomSettings(collector)});
}

bool hasKey(const std::vector<Assignment>& settings, const std::string& key) {
    return std::ranges::count(settings, key, &Assignment::key) > 0;
}

/// With the same range, so that a value that suits the one suits the other.
bool declares(const Workload& workload, const ParameterInfo& parameter) {
    return std::ranges::any_of(workload.parameters, [&](const ParameterInfo& one) {
        return one.key == parameter.key && one.low == parameter.low && one.high == parameter.high;
    });
}

/// What keeps a small run small, for each key that only its source sets.
std::vector<Assignment> fallbacksOfDeclarations(const RunRequest& request) {
    if (request.workload.settings.empty() || heapSizeOf(request) >= leastRealHeap)
        return {};
    std::vector<Assignment> fallbacks = classroomSettings(collectorFor(request).name);
    std::erase_if(fallbacks, [&](const Assignment& one) {
        return !hasKey(request.workload.settings, one.key) || hasKey(request.settings, one.key);
    });
    return fallbacks;
}

RunRequest atFullSize(RunRequest request, const std::string& collector) {
    eraseSetting(request.settings, collectorKey);
    request.settings.insert(request.settings.begin(), {std::string{collectorKey}, collector});
    dropRefusedSettings(request);
    return request;
}

RunRequest scaledDown(const RunRequest& request, const std::string& collector) {
    RunRequest changed = request;
    changed.settings = classroomSettings(collector);
    for (const Assignment& setting : request.settings) {
        if (setting.key == vm::rootPolicy.key ||
            std::ranges::count(request.workload.parameters, setting.key, &ParameterInfo::key) > 0) {
            eraseSetting(changed.settings, setting.key);
            changed.settings.push_back(setting);
        }
    }
    dropRefusedSettings(changed);
    return changed;
}

}  // namespace

std::vector<language::SourceFile> exampleProgram() {
    return {{"program.cs", exampleSource}};
}

RunRequest classroomRequest(std::vector<language::SourceFile> files) {
    RunRequest request{.workload = {.name = files.front().name, .files = files},
                       .settings = classroomSettings("mark-sweep")};
    try {
        return withSource(request, std::move(files));
    } catch (const std::runtime_error&) {
        return request;  // It still opens, and running it shows the mistake.
    }
}

RunRequest withCollector(const RunRequest& request, const std::string& collector) {
    const Bytes heap = heapSizeOf(request);
    if (heap >= leastRealHeap)
        return atFullSize(request, collector);
    if (heap <= std::max(classroomHeapOf(collectorFor(request).name), classroomHeapOf(collector)))
        return scaledDown(request, collector);
    try {
        return withSetting(scaledDown(request, collector), {"heap", std::to_string(heap.count())});
    } catch (const SettingError&) {
        return atFullSize(request, collector);
    }
}

RunRequest withSource(RunRequest request, std::vector<language::SourceFile> files) {
    const std::vector<Assignment> fallbacks = fallbacksOfDeclarations(request);
    const Workload before = std::exchange(request.workload, Workload::from(std::move(files)));
    request.workload.name = before.name;
    for (const Assignment& fallback : fallbacks) {
        if (!hasKey(request.workload.settings, fallback.key))
            request.settings.push_back(fallback);
    }
    std::vector<Assignment> fresh = request.workload.settings;
    std::erase_if(fresh, [&](const Assignment& one) { return std::ranges::count(before.settings, one) > 0; });
    if (const auto collector = std::ranges::find(fresh, collectorKey, &Assignment::key);
        collector != fresh.end())
        request = withCollector(request, collector->value);
    for (const Assignment& setting : fresh)
        eraseSetting(request.settings, setting.key);
    // If the program's own settings are wrong, the user's are not to blame.
    settingsFor({request.workload, {{std::string{collectorKey}, collectorFor(request).name}}});
    dropRefusedSettings(request);
    return request;
}

RunRequest withUnreadSource(RunRequest request, std::vector<language::SourceFile> files) {
    const Workload draft = Workload::fromDraft(std::move(files));
    const Workload before = std::move(request.workload);
    Workload& kept = request.workload;
    kept = {.name = before.name, .settings = before.settings, .files = draft.files};
    for (std::size_t index = 0; index < draft.parameters.size(); ++index) {
        if (declares(before, draft.parameters[index])) {
            kept.parameters.push_back(draft.parameters[index]);
            kept.parameterSpans.push_back(draft.parameterSpans[index]);
        }
    }
    for (const ParameterInfo& parameter : before.parameters) {
        if (!declares(kept, parameter))
            eraseSetting(kept.settings, parameter.key);
    }
    dropRefusedSettings(request);
    return request;
}

RunRequest withSetting(RunRequest request, const Assignment& setting) {
    request.settings = withAssignment(request.settings, setting);
    settingsFor(request);
    return request;
}

std::optional<Assignment> doubledHeapOf(const RunRequest& request) {
    const Assignment doubled{"heap", std::to_string(2 * heapSizeOf(request).count())};
    return allows(request, doubled) ? std::optional{doubled} : std::nullopt;
}

bool isSameScenario(const Scenario& a, const Scenario& b) {
    return haveSameSource(a.request.workload, b.request.workload) &&
           a.request.settings == b.request.settings && a.demands == b.demands &&
           a.firstStatement == b.firstStatement;
}

}  // namespace gclab::ui
