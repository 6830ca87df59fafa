#pragma once

#include <QString>
#include <array>
#include <chrono>
#include <cstdint>
#include <string_view>

#include "core/events/timeline.h"

namespace gclab::ui {

/// Beyond this, times read better in minutes and hours.
inline constexpr std::chrono::minutes longestInSeconds{5};

inline constexpr EnumArray<Strength, const char*> strengthNames{{"soft", "weak", "final", "phantom"}};
/// In the order of `ReferenceBreakdown::Step`.
inline constexpr std::array stepNames{"reconsider", "drop", "notify", "drop or notify"};
/// In the order of `StallKind`.
inline constexpr std::array stallNames{"allocation", "relocation", "pacing"};
inline constexpr EnumArray<NodeTag, const char*> nodeTagNames{{"statements", "calls", "allocations"}};

/// With a mark in place of each character that a label or an XML file cannot hold.
QString printable(QString text);
/// Why a chart of pauses is empty, if it is.
QString whyNoPauses(const Timeline& timeline);

QString textOf(std::string_view utf8);
QString textOf(Bytes bytes);
/// To three digits or so: "4.21 ms", "12 min 5 s", "3 h 20 min".
QString textOf(ModelTime time);
/// The same, but a late moment keeps its milliseconds: "3:20:05.120".
QString momentText(ModelTime time);
/// Hours, minutes and seconds, with this many decimals: "3:20:05".
QString clockText(double seconds, int decimals);
/// "Pause 7". `index` counts from 0.
QString nameOfPause(std::uint64_t index);
/// "Young (Mixed) pause", or "A young collection" if the collector has no kinds.
QString kindOf(const Pause& pause, const CollectorTerms& terms);
/// A name from a log, as short as a legend needs it: "Notify PhantomReferences" is "notify phantom", and
/// "Young (Mixed)" is "mixed".
QString labelOf(const Term& term);
/// A number or a size, as the figure needs.
QString textOf(Figure figure, std::uint64_t value);
/// A node's source, on one line of limited length.
QString excerptOf(const RunDescription& run, const NodeDescription& node);
/// A tooltip for a node that was entered `count` times.
QString describeNode(const RunDescription& run, const NodeDescription& node, std::uint64_t count);
/// "1,250,000".
QString countText(std::uint64_t count);
/// To three significant digits: "1.25 M".
QString shortCountText(std::uint64_t count);
/// "1 object", "2 objects".
QString countOf(std::uint64_t count, const QString& noun);
/// "93.1%".
QString percentText(double fraction);
QString capitalised(QString text);
/// A sentence for a tooltip.
QString explanationOf(Figure figure, const CollectorTerms& terms);

}  // namespace gclab::ui
