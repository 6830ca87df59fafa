#include "core/events/events.h"

namespace gclab {

std::string_view nameOf(Outcome outcome) {
    switch (outcome) {
        case Outcome::Finished: return "finished";
        case Outcome::Exception: return "exception";
        case Outcome::OutOfMemory: return "out-of-memory";
        case Outcome::HeapCorrupt: return "heap-corrupt";
        case Outcome::TimeLimit: return "time-limit";
        case Outcome::Cancelled: return "cancelled";
    }
    return {};
}

}  // namespace gclab
