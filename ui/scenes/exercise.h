#pragma once

#include <QString>
#include <memory>
#include <stop_token>
#include <vector>

#include "ui/scenes/handouts.h"

namespace gclab::ui {

/// One collection, and the answers that a worksheet asks for. They are read from the run.
struct Exercise {
    /// Throws std::invalid_argument if the collection does not happen, or the heap is too large for a sheet.
    Exercise(const Worksheet& worksheet, std::uint32_t seed, const std::stop_token& stop = {});

    std::shared_ptr<const Replay> replay;
    StepIndex before = 0;
    StepIndex after = 0;
    /// By id.
    std::vector<ObjectId> survivors;
    std::vector<ObjectId> freed;
    /// In the order in which the collector first marked or copied them.
    std::vector<ObjectId> reached;
};

/// What a student must know to work it out, in Markdown: the collector's rules, and the value of each setting
/// that they cite.
QString rulesOf(const Exercise& exercise, const CollectorInfo& collector);

/// Spaces may swap names in a collection. The answers use the names that the question did, and remark on the
/// new ones.
void nameAreasAsBefore(Moment& after, const Moment& before);

}  // namespace gclab::ui
