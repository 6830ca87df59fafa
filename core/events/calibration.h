#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/events/cost_table.h"

namespace gclab {

/// The runtimes that have a table of costs. HotSpot has two, since its collectors share little code.
enum class CostTableId { Mono, Serial, G1, Count };

inline constexpr std::array everyCostTable{CostTableId::Mono, CostTableId::Serial, CostTableId::G1};
inline constexpr EnumArray<CostTableId, std::string_view> costTableNames{{"mono", "serial", "g1"}};

using CostTables = EnumArray<CostTableId, CostTable>;

/// Those of costs.txt. docs/model-time.md says how they were fitted.
const CostTables& shippedCosts();

/// The tables that were fitted on one computer. Each has a cost for all work, so any collector can use any of
/// them.
struct Calibration {
    /// Of the file that they came from. Empty for those that ship with gclab.
    std::string name;
    CostTables tables = shippedCosts();

    bool operator==(const Calibration&) const = default;
};

/// What a run's description calls the name of a calibration that was loaded.
inline constexpr std::string_view calibrationKey = "cost-file";

/// A mistake in the text of some tables. The message starts with its line.
struct CostTextError : std::runtime_error {
    using runtime_error::runtime_error;
};

/// Reads a heading that names tables, and then a row of nanoseconds for each unit. What the text leaves out
/// comes from `tables`. Throws CostTextError.
CostTables parseCosts(std::string_view text, CostTables tables);
/// Exact: `parseCosts` gives the same tables back.
std::string formatCosts(const CostTables& tables);

}  // namespace gclab
