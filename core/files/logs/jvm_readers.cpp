#include "core/files/logs/jvm_readers.h"

#include <utility>

#include "core/files/logs/log_limits.h"

namespace gclab::logs {

JvmReaders::JvmReaders(std::string title, LogParser::ListenerForNextRun listenerForNextRun)
    : title_{std::move(title)},
      listenerForNextRun_{std::move(listenerForNextRun)},
      current_{&readers_.emplace_back(title_, listenerForNextRun_)} {}

void JvmReaders::turnTo(std::string_view writer, const LogLine& line) {
    if (const auto known = byWriter_.find(writer); known != byWriter_.end()) {
        current_ = known->second;
        loneWriter_.clear();
        return;
    }
    const bool isJvms =
        line.isCollectors() || line.decorations.stamp.uptime || collectorAnnouncedBy(line.message);
    if (!isJvms || byWriter_.size() > mostLoggedRuns)
        return;
    const bool isFirst = byWriter_.empty();
    if (!isFirst && (loneWriter_.empty() || !writer.ends_with(loneWriter_))) {
        readers_.back().catchUp();  // So that runs are listed in the order of their starts.
        current_ = &readers_.emplace_back(title_, listenerForNextRun_);
    }
    loneWriter_ = isFirst ? writer : std::string_view{};
    byWriter_.emplace(writer, current_);
}

}  // namespace gclab::logs
