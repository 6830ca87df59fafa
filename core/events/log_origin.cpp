#include "core/events/log_origin.h"

namespace gclab {

std::string runtimeNameOf(const LogOrigin& log) {
    const std::string name = log.runtime == LoggedRuntime::Mono ? "Mono" : "HotSpot";
    return log.version.empty() ? name : name + ' ' + log.version;
}

std::string_view optionThatLogs(LogData data, LoggedRuntime runtime, std::string_view collector) {
    if (runtime == LoggedRuntime::Mono) {
        const bool logged = data == LogData::Pauses || data == LogData::Heap || data == LogData::Spaces;
        return logged ? "MONO_LOG_LEVEL=debug MONO_LOG_MASK=gc" : "";
    }
    const bool concurrent = collector == "zgc" || collector == "shenandoah";
    const bool stopsForAll = collector == "serial" || collector == "parallel";
    switch (data) {
        case LogData::Clock: return "-Xlog:gc*:file=gc.log:uptime,level,tags";
        case LogData::Pauses:
        case LogData::Heap: return "-Xlog:gc*";
        case LogData::Spaces:
        case LogData::Phases:
        case LogData::ProcessorTime: return concurrent ? "" : "-Xlog:gc*";
        case LogData::References: return concurrent ? "" : "-Xlog:gc*,gc+phases+ref=debug";
        case LogData::Ages: return concurrent || collector == "parallel" ? "" : "-Xlog:gc*,gc+age=trace";
        case LogData::ConcurrentWork: return stopsForAll ? "" : "-Xlog:gc*";
        case LogData::Stalls: return concurrent ? "-Xlog:gc*" : "";
        case LogData::Count: break;
    }
    return {};
}

}  // namespace gclab
