// gclab's side of calibrate.py. It reads one question as JSON on standard input, and prints the answer.
//
//   {"ask": "tables", "costs": TEXT or null}
//   {"ask": "run", "costs": TEXT, "source": TEXT, "settings": ["KEY=VALUE", ...]}
//   {"ask": "fit", "costs": TEXT, "table": NAME, "held": [UNIT, ...],
//    "timings": [{"work": {UNIT: N}, "ms": N, "weight": N}, ...]}

#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/tuning/calibration/cost_fit.h"
#include "core/tuning/calibration/work_census.h"

namespace gclab {
namespace {

using Json = nlohmann::json;

CostTables tablesOf(const Json& question) {
    const Json& text = question.at("costs");
    return text.is_null() ? shippedCosts() : parseCosts(text.get<std::string>(), shippedCosts());
}

RunRequest requestOf(const Json& question) {
    RunRequest request{.workload = Workload::from({{"program.cs", question.at("source")}}),
                       .sampleLifetimes = false,
                       .calibration = {.tables = tablesOf(question)}};
    for (const Json& setting : question.at("settings"))
        request.settings.push_back(Assignment::parse(setting.get<std::string>()));
    return request;
}

Json toJson(const WorkTally& tally) {
    Json units = Json::object();
    for (const Work work : everyWork())
        if (tally[work] > 0)
            units[std::string{infoOf(work).name}] = tally[work];
    return units;
}

Json answerRun(const Json& question) {
    const RunRequest request = requestOf(question);
    const CountedRun run = countWork(request);
    Json answer{{"p99_ms", toMilliseconds(run.headline.p99.value_or(ModelTime{}))},
                {"program_ms", toMilliseconds(run.headline.programTime)}};
    const auto addReach = [&](const char* name, Reach reach) {
        const CostTable& costs = request.calibration.tables[costTableIdFor(request)];
        answer[name] = {{"count", run.headline.pauses.byReach[reach]},
                        {"ms", toMilliseconds(costOf(run.inPauses[reach], costs))},
                        {"work", toJson(run.inPauses[reach])}};
    };
    addReach("young", Reach::Young);
    addReach("full", Reach::Full);
    addReach("marking", Reach::Marking);
    return answer;
}

Json answerFit(const Json& question) {
    std::vector<Timing> timings;
    for (const Json& given : question.at("timings")) {
        const std::chrono::duration<double, std::milli> real{given.at("ms").get<double>()};
        Timing& timing = timings.emplace_back(
            Timing{.real = std::chrono::round<ModelTime>(real), .weight = given.at("weight")});
        for (const Work work : everyWork())
            timing.work[work] = given.at("work").value(std::string{infoOf(work).name}, std::uint64_t{});
    }
    std::vector<Work> held;
    for (const Work work : everyWork())
        if (std::ranges::count(question.at("held"), Json(infoOf(work).name)) > 0)
            held.push_back(work);
    CostTables tables = tablesOf(question);
    for (const CostTableId id : everyCostTable)
        if (costTableNames[id] == question.at("table").get<std::string>())
            tables[id] = fitCosts(timings, tables[id], held);
    return formatCosts(tables);
}

Json answer(const Json& question) {
    if (question.at("ask") == "fit")
        return answerFit(question);
    return question.at("ask") == "run" ? answerRun(question) : Json(formatCosts(tablesOf(question)));
}

}  // namespace
}  // namespace gclab

int main() try {
    std::cout << gclab::answer(nlohmann::json::parse(std::cin)) << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
