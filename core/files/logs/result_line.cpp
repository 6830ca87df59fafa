#include "core/files/logs/result_line.h"

#include <algorithm>

#include "core/files/logs/scanner.h"

namespace gclab::logs {
namespace {

struct KnownPause {
    std::string_view name;
    Reach reach = Reach::Marking;
    Family family = Family::Unknown;
    bool startsCycle = false;
    /// For those that log none.
    std::string_view cause;
};

constexpr auto knownPauses = std::to_array<KnownPause>({
    {"Young", Reach::Young},
    {"Full", Reach::Full},
    {"Mixed", Reach::Young, Family::G1},
    {"Remark", Reach::Marking, Family::Unknown, false, "Marking done"},
    {"Cleanup", Reach::Marking, Family::G1, false, "Rebuilding done"},
    {"Initial Mark", Reach::Marking, Family::Cms, true, "Threshold"},
    {"Mark Start", Reach::Marking, Family::Zgc, true},
    {"Mark End", Reach::Marking, Family::Zgc},
    {"Relocate Start", Reach::Marking, Family::Zgc},
    {"Init Mark", Reach::Marking, Family::Shenandoah, true},
    {"Final Mark", Reach::Marking, Family::Shenandoah},
    {"Init Update Refs", Reach::Marking, Family::Shenandoah},
    {"Final Update Refs", Reach::Marking, Family::Shenandoah},
    {"Final Roots", Reach::Marking, Family::Shenandoah},
    {"Final Evac", Reach::Marking, Family::Shenandoah},
    {"Init Traversal", Reach::Marking, Family::Shenandoah, true},
    {"Final Traversal", Reach::Marking, Family::Shenandoah},
    {"Degenerated GC", Reach::Full, Family::Shenandoah, false, "Allocation Failure"},
    {"Mark"},
});

constexpr std::array<std::string_view, 5> g1YoungKinds{"Normal", "Concurrent Start", "Prepare Mixed", "Mixed",
                                                       "Concurrent End"};

/// "17M->4M(61M)", or ZGC's "64M(100%)->24M(38%)".
std::optional<HeapChange> takeHeapChange(Scanner& scanner) {
    Scanner ahead = scanner;
    const std::optional<Bytes> before = ahead.size();
    ahead.bracketed();
    const std::optional<Bytes> after = before && ahead.take("->") ? ahead.size() : std::nullopt;
    const std::optional<std::string_view> capacity = ahead.bracketed();
    if (!before || !after || !capacity)
        return std::nullopt;
    scanner = ahead;
    return HeapChange{*before, *after, Scanner{*capacity}.size().value_or(0_B)};
}

void addNote(std::string& name, std::string_view note) {
    name.append(" (").append(note).append(")");
}

void nameG1YoungPause(PauseKind& kind, std::string_view sort) {
    kind.name = "Young";
    addNote(kind.name, sort);
    kind.reach = Reach::Young;
    kind.family = Family::G1;
    kind.startsCycle = sort == "Concurrent Start";
}

// JDK 9 and 10 have other names for G1's young pauses, and CMS shares one of them.
void readCollectionNotes(const ResultLine& line, PauseKind& kind) {
    const bool hasSort = line.name == "Young" && std::ranges::count(g1YoungKinds, line.notes[0]) > 0;
    const std::string_view cause = line.notes[hasSort ? 1 : 0];
    if (!cause.empty())
        kind.cause = cause;
    if (hasSort)
        nameG1YoungPause(kind, line.notes[0]);
    else if (line.name == "Mixed")
        nameG1YoungPause(kind, "Mixed");
    else if (line.name == "Initial Mark" && !cause.empty())
        nameG1YoungPause(kind, "Concurrent Start");
    else if (cause.starts_with("G1 "))
        kind.family = Family::G1;
    else if (cause == "Ergonomics")
        kind.family = Family::Parallel;
    kind.evacuationFailed = std::ranges::any_of(
        line.notes, [](std::string_view note) { return note.starts_with("Evacuation Failure"); });
}

}  // namespace

ResultLine readResultLine(std::string_view message) {
    const auto* const nameEnd =
        std::ranges::find_if(message, [](char character) { return character == '(' || isDigit(character); });
    ResultLine line{.name = {message.begin(), nameEnd}};
    while (line.name.ends_with(' '))
        line.name.remove_suffix(1);
    Scanner scanner{message.substr(line.name.size())};
    for (std::string_view& note : line.notes)
        note = scanner.bracketed().value_or("");
    line.heap = takeHeapChange(scanner);
    line.duration = scanner.duration();
    line.rest = scanner.rest();
    return line;
}

Generation takeGeneration(std::string_view& message) {
    if (message.size() < 3 || message[1] != ':' || message[2] != ' ')
        return Generation::None;
    const std::size_t letter = std::string_view{"yYO"}.find(message[0]);
    if (letter == std::string_view::npos)
        return Generation::None;
    message.remove_prefix(3);
    return static_cast<Generation>(letter + 1);
}

PauseKind kindOfPause(const ResultLine& line, Generation generation) {
    PauseKind kind{.name = std::string{line.name}};
    const auto* const known = std::ranges::find(knownPauses, line.name, &KnownPause::name);
    if (known == knownPauses.end())
        return kind;
    kind.cause = known->cause;
    kind.reach = known->reach;
    kind.family = known->family;
    kind.known = true;
    kind.startsCycle = known->startsCycle;

    const std::string_view note = line.notes[0];
    if (kind.family == Family::Zgc) {
        if (generation != Generation::None)
            addNote(kind.name, generation == Generation::MajorOld ? "Old" : "Young");
    } else if (kind.family == Family::Shenandoah) {
        if (note == "Young" || note == "Old" || note == "Global")
            addNote(kind.name, note);
        if (note == "Young" && kind.reach == Reach::Full)
            kind.reach = Reach::Young;
    } else {
        readCollectionNotes(line, kind);
    }
    return kind;
}

}  // namespace gclab::logs
