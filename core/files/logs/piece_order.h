#pragma once

#include <string>
#include <vector>

#include "core/files/logs/log_piece.h"

namespace gclab {

struct OrderedPiece {
    LogPiece piece;
    /// It takes up where the one before leaves off, in the middle of a line.
    bool finishesLine = false;
};

/// Puts the files of a log in the order that they were written, and adds a note where some are missing.
///
/// Names cannot tell that, because the numbers of rotated files wrap round. Nor can uptimes alone, because a
/// restart rotates into the same set. So each file is chained to the one whose last time and last collection
/// it follows on from, and then the chains are ordered by their dates, or else by when their files were
/// written.
std::vector<OrderedPiece> inWrittenOrder(const std::vector<LogPiece>& pieces,
                                         std::vector<std::string>& notes);

}  // namespace gclab
