#include "core/files/vm_flags.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <iterator>
#include <regex>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "core/collectors/catalogue.h"
#include "core/collectors/parts/reference_parameters.h"
#include "core/files/plain_spaces.h"
#include "core/settings/spelling.h"

namespace gclab {
namespace {

constexpr std::string_view monoVariable = "MONO_GC_PARAMS=";
constexpr std::string_view leastHeapFlag = "-Xms";
constexpr std::string_view mostHeapFlag = "-Xmx";
constexpr std::string_view jvmDefaultCollector = "-XX:+UseG1GC";
constexpr std::string_view unlockExperimental = "-XX:+UnlockExperimentalVMOptions";
constexpr std::string_view unlockDiagnostic = "-XX:+UnlockDiagnosticVMOptions";
constexpr std::int64_t jvmTimeUnit = ModelTime{std::chrono::milliseconds{1}}.count();

using NamePair = std::pair<std::string_view, std::string_view>;

/// JDK 17 refuses each of these flags unless the other comes first.
constexpr std::array<NamePair, 6> lockedFlags{{{"-XX:G1NewSizePercent", unlockExperimental},
                                               {"-XX:G1MaxNewSizePercent", unlockExperimental},
                                               {"-XX:G1MixedGCLiveThresholdPercent", unlockExperimental},
                                               {"-XX:G1OldCSetRegionThresholdPercent", unlockExperimental},
                                               {"-XX:G1EagerReclaimHumongousObjects", unlockExperimental},
                                               {"-XX:G1UsePreventiveGC", unlockDiagnostic}}};

/// A size that the JVM lets grow from the first flag's value to the second's. In the model it is fixed.
constexpr std::array<NamePair, 2> growingSizes{{{leastHeapFlag, mostHeapFlag}, {"-XX:NewSize", "-Xmn"}}};

constexpr std::array<NamePair, 3> flagAliases{
    {{"-XX:InitialHeapSize", leastHeapFlag}, {"-XX:MaxHeapSize", mostHeapFlag}, {"-XX:MaxNewSize", "-Xmn"}}};

/// The runtime's own default for these depends on the computer, or is not the model's.
constexpr std::array<std::string_view, 4> alwaysWritten{mostHeapFlag, "-XX:ParallelGCThreads",
                                                        "max-heap-size", "nursery-size"};

/// The JVM refuses to start with two of these.
constexpr std::array<std::string_view, 7> jvmCollectorFlags{
    "-XX:+UseSerialGC",     "-XX:+UseParallelGC", "-XX:+UseConcMarkSweepGC", jvmDefaultCollector,
    "-XX:+UseShenandoahGC", "-XX:+UseZGC",        "-XX:+UseEpsilonGC"};

std::string_view lookUp(const auto& pairs, std::string_view name, std::string_view otherwise) {
    const auto found = std::ranges::find(pairs, name, &NamePair::first);
    return found == pairs.end() ? otherwise : found->second;
}

bool isForJvm(std::string_view flag) {
    return flag.starts_with('-');
}

std::vector<std::string> splitAt(std::string text, std::string_view separators) {
    std::ranges::replace_if(
        text, [&](char letter) { return separators.find(letter) != std::string::npos; }, ' ');
    std::istringstream stream{text};
    return {std::istream_iterator<std::string>{stream}, {}};
}

/// One flag, in parts: "-XX:+Name" has the name "-XX:Name" and the value "on".
struct VmFlag {
    std::string text;
    std::string name;
    std::string value;

    static VmFlag from(const std::string& text) {
        if (text.starts_with("-XX:+") || text.starts_with("-XX:-"))
            return {text, "-XX:" + text.substr(5), text[4] == '+' ? "on" : "off"};
        if (text.starts_with("-Xm"))
            return {text, text.substr(0, 4), text.substr(std::min<std::size_t>(4, text.size()))};
        if (const std::size_t equals = text.find('='); equals != std::string::npos) {
            const std::string name = text.substr(0, equals);
            return {text, std::string{lookUp(flagAliases, name, name)}, text.substr(equals + 1)};
        }
        return text.starts_with("no-") ? VmFlag{text, text.substr(3), "off"} : VmFlag{text, text, "on"};
    }
};

/// Empty if the collector's runtime has none. Of "-Xms and -Xmx" it is the last.
std::string flagNameOf(const ParameterInfo& parameter, const CollectorInfo& collector) {
    if (parameter.flag.empty() || isForJvm(parameter.flag) != isForJvm(collector.flag))
        return {};
    return VmFlag::from(splitAt(parameter.flag, " ").back()).name;
}

const ParameterInfo* parameterFor(std::string_view flagName, const CollectorInfo& collector) {
    const auto found = std::ranges::find_if(collector.parameters, [&](const ParameterInfo& one) {
        return flagNameOf(one, collector) == flagName;
    });
    return flagName.empty() || found == collector.parameters.end() ? nullptr : &*found;
}

/// The flags in a command, a variable's assignment or a bare list, less the words that only carry them.
std::vector<VmFlag> flagsIn(std::string_view text, bool forJvm) {
    static const std::regex carrier{R"(^((export|env|java|mono)$|[A-Z_]+=|--gc-params=))"};
    constexpr std::size_t longestCarrier = 64;
    std::vector<VmFlag> flags;
    for (std::string word : splitAt(withPlainSpaces(text), forJvm ? "\"'\\" : "\"'\\,")) {
        const std::string start = word.substr(0, longestCarrier);
        if (std::smatch found; std::regex_search(start, found, carrier))
            word.erase(0, found.length());
        if (!word.empty())
            flags.push_back(VmFlag::from(word));
    }
    return flags;
}

class FlagReader {
public:
    FlagReader(std::string_view text, const CollectorInfo& current)
        : forJvm_{text.find("-X") != std::string::npos}, flags_{flagsIn(text, forJvm_)} {
        if (flags_.empty())
            throw SettingError{"flags",
                               "There are no flags. Give them like '-Xmx64m -XX:+UseSerialGC' or "
                               "'nursery-size=8m,no-cementing'."};
        refuseTwoCollectors();
        chooseCollector(current);
    }

    FlagsRead read() {
        result_.settings.push_back({std::string{collectorKey}, collector_->name});
        for (const VmFlag& flag : flags_)
            read(flag);
        return result_;
    }

private:
    /// Whether the flag is given, and no later one takes it back.
    bool isInForce(std::string_view text) const {
        const auto last = std::ranges::find(flags_.rbegin(), flags_.rend(),
                                            VmFlag::from(std::string{text}).name, &VmFlag::name);
        return last != flags_.rend() && last->text == text;
    }

    void refuseTwoCollectors() const {
        std::vector<std::string_view> chosen;
        std::ranges::copy_if(jvmCollectorFlags, std::back_inserter(chosen),
                             [this](std::string_view flag) { return isInForce(flag); });
        if (chosen.size() > 1)
            throw SettingError{collectorKey, fmt::format("{} conflict: each chooses a collector. Keep one.",
                                                         fmt::join(chosen, " and "))};
    }

    void chooseCollector(const CollectorInfo& current) {
        const auto isOfRuntime = [&](const CollectorInfo& one) {
            return !one.flag.empty() && isForJvm(one.flag) == forJvm_;
        };
        collector_ =
            isOfRuntime(current) ? &current : &*std::ranges::find_if(collectors(), [&](const auto& one) {
                return forJvm_ ? one.flag == jvmDefaultCollector : isOfRuntime(one);
            });
        for (const CollectorInfo& one : collectors())
            if (isOfRuntime(one) && isInForce(splitAt(one.flag, ",").front()))
                collector_ = &one;
    }

    void read(const VmFlag& flag) {
        if (std::ranges::count(splitAt(collector_->flag, ","), flag.text) > 0 ||
            flag.text == unlockExperimental || flag.text == unlockDiagnostic)
            return;
        const std::string_view name = lookUp(growingSizes, flag.name, flag.name);
        const ParameterInfo* const parameter = parameterFor(name, *collector_);
        if (!parameter) {
            result_.unmodelled.push_back({flag.text, "is not modelled by " + collector_->name});
            if (std::ranges::count(jvmCollectorFlags, flag.text) > 0 && isInForce(flag.text))
                result_.otherCollector = flag.text;
            return;
        }
        const auto most = std::ranges::find(flags_.rbegin(), flags_.rend(), name, &VmFlag::name);
        if (name == flag.name || most == flags_.rend())
            result_.settings.push_back({parameter->key, parameter->format(valueOf(flag, *parameter))});
        else if (!isSameSize(flag, *most, *parameter))
            result_.unmodelled.push_back(
                {flag.text, "is not modelled: the size is fixed, at that of " + most->text});
        if (name != flag.name && most == flags_.rend())
            result_.unmodelled.push_back(
                {flag.text, "is taken as a fixed size, which the JVM would let grow"});
    }

    static bool isSameSize(const VmFlag& one, const VmFlag& other, ParameterInfo size) {
        size.low = 0;
        return valueOf(one, size) == valueOf(other, size);
    }

    static std::int64_t valueOf(const VmFlag& flag, ParameterInfo parameter) {
        parameter.miniatureLow = parameter.miniatureHigh = 0;  // No real runtime scales down.
        try {
            return parameter.parse(parameter.unit == Unit::Time ? flag.value + " ms" : flag.value);
        } catch (const SettingError& error) {
            throw SettingError{error.key(), fmt::format("In {}, {}", quoteTyped(flag.text), error.what())};
        }
    }

    bool forJvm_;
    std::vector<VmFlag> flags_;
    const CollectorInfo* collector_ = nullptr;
    FlagsRead result_;
};

std::string sizeAsFlag(std::int64_t bytes) {
    for (const auto& [suffix, shift] : {std::pair{'g', 30}, {'m', 20}, {'k', 10}})
        if (bytes > 0 && bytes % (std::int64_t{1} << shift) == 0)
            return fmt::format("{}{}", bytes >> shift, suffix);
    return std::to_string(bytes);
}

/// The JVM counts whole milliseconds, has no region under 1 MiB, and no more marking threads than workers.
std::int64_t nearestInRuntime(const ParameterInfo& parameter, std::string_view name,
                              const Settings& settings) {
    const std::int64_t value = settings.value(parameter.key);
    if (name == "-XX:ConcGCThreads")
        return std::min(value, settings.value(workerCount.key));
    if (parameter.unit == Unit::Time)
        return std::max((value + jvmTimeUnit / 2) / jvmTimeUnit, std::int64_t{1}) * jvmTimeUnit;
    return name == "-XX:G1HeapRegionSize" ? std::max<std::int64_t>(value, 1 << 20) : value;
}

std::string flagText(const ParameterInfo& parameter, const std::string& name, std::int64_t value) {
    if (parameter.unit == Unit::Switch && isForJvm(name))
        return std::string{name}.insert(4, value != 0 ? "+" : "-");
    if (parameter.unit == Unit::Switch)
        return value != 0 ? name : "no-" + name;
    const std::string amount =
        parameter.unit == Unit::Size
            ? sizeAsFlag(value)
            : std::to_string(parameter.unit == Unit::Time ? value / jvmTimeUnit : value);
    if (name == mostHeapFlag)
        return fmt::format("{0}{2} {1}{2}", leastHeapFlag, mostHeapFlag, amount);
    return name + (name.starts_with("-Xm") ? "" : "=") + amount;
}

}  // namespace

FlagsRead readVmFlags(std::string_view text, const CollectorInfo& current) {
    return FlagReader{text, current}.read();
}

void refuseOtherCollectorForLog(const FlagsRead& flags, const RunRequest& request) {
    if (request.workload.isLogged && !flags.otherCollector.empty())
        throw SettingError{
            collectorKey,
            fmt::format("The log tells nothing of what {} would cost. Log a run with that flag, "
                        "and compare the two.",
                        flags.otherCollector)};
}

FlagsWritten writeVmFlags(const RunRequest& request) {
    const CollectorInfo& collector = collectorFor(request);
    const Settings settings = settingsFor(request);
    if (collector.flag.empty())
        throw SettingError{collectorKey,
                           fmt::format("No real runtime has the collector {}.", collector.name)};

    FlagsWritten written;
    std::vector<std::string> flags{collector.flag};
    for (const ParameterInfo& parameter : settings.parameters()) {
        const std::string name = flagNameOf(parameter, collector);
        const std::int64_t value = settings.value(parameter.key);
        const bool ofProgram =
            std::ranges::count(request.workload.parameters, parameter.key, &ParameterInfo::key) > 0;
        if (ofProgram || (value == parameter.initial && std::ranges::count(alwaysWritten, name) == 0))
            continue;
        const std::string setting = parameter.key + '=' + settings.text(parameter.key);
        if (name.empty()) {
            written.leftOut.push_back({setting, "has no flag"});
            continue;
        }
        const std::int64_t nearest = nearestInRuntime(parameter, name, settings);
        if (nearest != value)
            written.leftOut.push_back(
                {setting, "is written as the nearest that the runtime takes, " + parameter.format(nearest)});
        if (const std::string_view unlock = lookUp(lockedFlags, name, "");
            !unlock.empty() && std::ranges::count(flags, unlock) == 0)
            flags.emplace_back(unlock);
        flags.push_back(flagText(parameter, name, nearest));
    }
    written.text = isForJvm(collector.flag) ? fmt::format("{}", fmt::join(flags, " "))
                                            : fmt::format("{}{}", monoVariable, fmt::join(flags, ","));
    return written;
}

}  // namespace gclab
