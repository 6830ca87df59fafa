#pragma once

#include <QStringList>
#include <optional>
#include <vector>

#include "core/files/saved_file.h"

namespace gclab::ui {

/// The figures of a prediction that have a range.
enum class Ranged { Count, FullCount, Total, P99, Longest, Elapsed, Throughput };

/// A count, picoseconds, or from 0 to 1.
double amountOf(Ranged figure, const Outlook& outlook);
bool isWithin(const PredictedRange& range, Ranged figure, const Outlook& actual);

/// "330–520 ms", the lesser end first.
QString rangeText(const PredictedRange& range, Ranged figure);
/// None unless the run is a prediction that finishes, with enough pauses to have that figure.
std::optional<QString> rangeText(const Timeline& run, Ranged figure);
/// For the head of a figure: its main ranges, how many cautions it has, and its flags.
QStringList predictionInBrief(const SavedRun& predicted);
/// What a reader must know before trusting a log's or a prediction's figures.
QStringList cautionsOf(const Timeline& run);

/// The first run if that is a prediction, or else the only one that is. Otherwise null.
const SavedRun* leadPredictionOf(const std::vector<SavedRun>& runs);
/// The JVM's flags for a request that was predicted.
QString flagsToTry(const RunRequest& request);

}  // namespace gclab::ui
