#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/events/run_description.h"
#include "core/settings/parameter.h"

// Every collector has `referenceScheme` and `softMsPerMb`. One with parallel workers also has `workerCount`
// and `parallelReferences`.

namespace gclab {

enum class ReferenceScheme : std::uint8_t { FourPhase, PerType };

inline constexpr std::array<std::string_view, 2> referenceSchemeNames{"four-phase", "per-type"};

inline constexpr Parameter<ReferenceScheme> referenceScheme{
    .key = "ref-scheme",
    .label = "Reference scheme",
    .help =
        "Process references in four phases, by what is done to them, as from JDK 11; or one type after "
        "another, as up to JDK 10.",
    .initial = ReferenceScheme::FourPhase,
    .choices = referenceSchemeNames};

inline constexpr Parameter<std::uint32_t> softMsPerMb{
    .key = "soft-ms-per-mb",
    .label = "Soft lifetime",
    .help = "How many milliseconds an unused soft referent is kept, for each MiB of the heap that is free.",
    .initial = 1000,
    .range = {0, 1'000'000},
    .flag = "-XX:SoftRefLRUPolicyMSPerMB"};

inline constexpr Parameter<std::uint32_t> workerCount{
    .key = "workers",
    .label = "Workers",
    .help =
        "How many modelled threads share the work of a pause. The computer that gclab runs on has no say.",
    .initial = 2,
    .range = {1, 64},
    .flag = "-XX:ParallelGCThreads"};

inline constexpr Parameter<bool> parallelReferences{
    .key = "parallel-refs",
    .label = "Parallel references",
    .help = "Share reference processing among the workers. It pays only when there are many references.",
    .initial = true,
    .flag = "-XX:+ParallelRefProcEnabled"};

/// For `RunDescription::referencePhases`, named as in HotSpot's log.
std::vector<Term> referencePhaseTerms(ReferenceScheme scheme);

}  // namespace gclab
