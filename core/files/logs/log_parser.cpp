#include "core/files/logs/log_parser.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/files/file_error.h"
#include "core/files/logs/containers.h"
#include "core/files/logs/jvm_readers.h"
#include "core/files/logs/log_limits.h"
#include "core/files/logs/log_line.h"
#include "core/files/logs/refusal.h"
#include "core/files/logs/sgen_reader.h"

namespace gclab {

class LogParser::Reader {
public:
    Reader(std::string title, ListenerForNextRun listenerForNextRun)
        : title_{std::move(title)},
          listenerForNextRun_{std::move(listenerForNextRun)},
          jvms_{title_, [this]() -> Listener& { return startRun(); }},
          sgen_{title_, [this]() -> Listener& { return startRun(); }} {}

    void feed(std::string_view text) {
        for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
            if (unfinished_.empty()) {
                read(text.substr(0, end));
            } else {
                read(unfinished_.append(text.substr(0, end)));
                unfinished_.clear();
            }
            text.remove_prefix(end + 1);
        }
        unfinished_.append(text);
    }

    void endFile() {
        if (!unfinished_.empty())
            read(std::exchange(unfinished_, {}));
        for (logs::HotSpotReader& jvm : jvms_.all())
            jvm.endFile();
    }

    void catchUp() {
        for (logs::HotSpotReader& jvm : jvms_.all())
            jvm.catchUp();
        sgen_.catchUp();
    }

    void finish() {
        endFile();
        for (const std::string& line : partialLines_.takeUnfinished())
            if (!line.empty())
                readWhole(line);
        for (logs::HotSpotReader& jvm : jvms_.all())
            jvm.finish();
        sgen_.finish();
        if (runs_ == 0)
            throw FileError{refusal_.message(title_)};
    }

    const LineAccount& account() const { return account_; }

    std::size_t stepsBack() const {
        std::size_t steps = 0;
        for (const logs::HotSpotReader& jvm : jvms_.all())
            steps += jvm.stepsBack();
        return steps;
    }

private:
    Listener& startRun() {
        if (++runs_ > mostLoggedRuns)
            throw FileError{
                fmt::format("'{}' holds too many runs: the limit is {}. If several JVMs wrote to it at once, "
                            "give each a file of its own, with -Xlog:gc*:file=gc-%p.log.",
                            title_, formatCount(mostLoggedRuns))};
        return listenerForNextRun_();
    }

    void read(std::string_view text) {
        if (text.empty()) {  // A tiny archive can hold millions, and must soon reach its limit.
            ++account_.lines[LineFate::Foreign];
            return;
        }
        const std::optional<logs::PartialLines::Joined> part = partialLines_.join(text);
        if (part && part->continues)  // The first part is counted for the whole.
            ++account_.lines[LineFate::Irrelevant];
        if (!part || part->whole)
            readWhole(part ? *part->whole : text);
    }

    // Of lines that are glued together, the most worrying stands for all.
    void readWhole(std::string_view text) {
        const std::string_view writer = logs::writerNamedIn(text);
        logs::Verdict verdict = readOne(text, writer);
        while (!splitter_.gluedLine().empty())
            verdict = std::max(verdict, readOne(splitter_.gluedLine(), writer));
        if (verdict < logs::Verdict::Unknown)
            ++account_.lines[static_cast<LineFate>(verdict)];
        else
            account_.addUnknown(text.substr(0, text.find('\r')), verdict == logs::Verdict::Doubtful);
    }

    logs::Verdict readOne(std::string_view text, std::string_view writer) {
        const logs::LogLine& line = splitter_.split(text);
        refusal_.see(text, line);
        if (!line.isCollectors()) {
            if (const logs::Verdict verdict = sgen_.read(line.message); verdict != logs::Verdict::Foreign)
                return verdict;
        }
        logs::HotSpotReader& jvm = jvms_.readerOf(writer, line);
        const logs::Verdict verdict = jvm.read(line);
        if (verdict == logs::Verdict::Doubtful)
            jvm.countDoubtfulLine();
        return verdict;
    }

    std::string title_;
    ListenerForNextRun listenerForNextRun_;
    std::size_t runs_ = 0;
    std::string unfinished_;
    logs::PartialLines partialLines_;
    logs::LineSplitter splitter_;
    logs::JvmReaders jvms_;
    logs::SgenReader sgen_;
    logs::Refusal refusal_;
    LineAccount account_;
};

LogParser::LogParser(std::string title, const ListenerForNextRun& listenerForNextRun)
    : reader_{std::make_unique<Reader>(std::move(title), listenerForNextRun)} {}

LogParser::~LogParser() = default;

void LogParser::feed(std::string_view text) {
    reader_->feed(text);
}

void LogParser::endFile() {
    reader_->endFile();
}

void LogParser::catchUp() {
    reader_->catchUp();
}

void LogParser::finish() {
    reader_->finish();
}

const LineAccount& LogParser::account() const {
    return reader_->account();
}

std::size_t LogParser::stepsBack() const {
    return reader_->stepsBack();
}

LogBeginning beginningOf(std::string_view head) {
    const auto nanoseconds = [](std::optional<logs::Instant> instant) {
        return instant ? std::optional{instant->count()} : std::nullopt;
    };
    LogBeginning beginning;
    logs::LineSplitter splitter;
    bool stamped = false;
    while (!head.empty() && (!beginning.id || !stamped)) {
        const std::size_t end = std::min(head.find('\n'), head.size() - 1);
        const logs::LogLine& line = splitter.split(head.substr(0, end + 1));
        head.remove_prefix(end + 1);
        const bool announces = !beginning.id && logs::collectorAnnouncedBy(line.message);
        const logs::Stamp& stamp = line.decorations.stamp;
        if (!stamped && stamp.time() && (announces || line.isCollectors())) {
            beginning.dateNanoseconds = nanoseconds(stamp.date ? stamp.date : stamp.count);
            beginning.uptimeNanoseconds = nanoseconds(stamp.uptime);
            stamped = true;
        }
        beginning.startsRun = beginning.startsRun || announces;
        if (!beginning.id)
            beginning.id = line.id;
    }
    return beginning;
}

}  // namespace gclab
