#include <algorithm>
#include <optional>
#include <string>

#include "core/language/unicode.h"
#include "core/vm/natives/boxing.h"
#include "core/vm/natives/native.h"
#include "core/vm/natives/number_format.h"
#include "core/vm/stored_numbers.h"

namespace gclab::vm {
namespace {

// Formatting happens outside the simulated heap, so it needs a limit of its own: 512 MiB.
constexpr std::size_t longestText = std::size_t{1} << 28;

void makeRoomForText(Runtime& runtime, std::size_t count) {
    if (runtime.text.size() + count > longestText)
        throw FaultRaised{Fault::OutOfMemory};
    runtime.meter.charge(Work::LibraryByte, count * sizeof(char16_t));
}

void appendText(Runtime& runtime, std::u16string_view text) {
    makeRoomForText(runtime, text.size());
    runtime.text += text;
}

template <class Character>
std::span<Character> part(std::span<Character> text, std::int32_t start, std::int32_t count) {
    if (start < 0 || count < 0 || std::int64_t{start} + count > std::ssize(text))
        throw FaultRaised{Fault::IndexOutOfRange};
    return text.subspan(start, count);
}

std::u16string_view part(std::u16string_view text, std::int32_t start, std::int32_t count) {
    return {part(std::span{text}, start, count).data(), static_cast<std::size_t>(count)};
}

char16_t characterAt(std::u16string_view text, std::int32_t index) {
    return part(text, index, 1).front();
}

std::int32_t compareOrdinally(Runtime& runtime, std::u16string_view left, std::u16string_view right) {
    const auto [inLeft, inRight] = std::ranges::mismatch(left, right);
    runtime.meter.charge(Work::LibraryByte, (inLeft - left.begin()) * sizeof(char16_t));
    if (inLeft != left.end() && inRight != right.end())
        return *inLeft - *inRight;
    return static_cast<std::int32_t>(std::ssize(left) - std::ssize(right));
}

std::int32_t markText(Runtime& runtime) {
    return static_cast<std::int32_t>(runtime.text.size());
}

std::u16string_view textSince(const Runtime& runtime, std::int32_t mark) {
    return std::u16string_view{runtime.text}.substr(mark);
}

void discardText(Runtime& runtime, std::int32_t mark) {
    runtime.text.erase(mark);
}

void appendCharacter(Runtime& runtime, char16_t value, std::int32_t count) {
    makeRoomForText(runtime, std::max(count, 0));
    runtime.text.append(std::max(count, 0), value);
}

void appendString(Runtime& runtime, std::u16string_view text, std::int32_t start, std::int32_t count) {
    appendText(runtime, part(text, start, count));
}

void appendCharacters(Runtime& runtime, ObjectArgument array, std::int32_t start, std::int32_t count) {
    const std::span<char16_t> characters = part(charactersIn(runtime, array), start, count);
    appendText(runtime, {characters.data(), characters.size()});
}

// It is free, because the characters that it replaces were charged for when they were appended.
void overwriteText(Runtime& runtime, std::int32_t at, ObjectArgument array, std::int32_t start,
                   std::int32_t count) {
    std::ranges::copy(part(charactersIn(runtime, array), start, count),
                      part(std::span<char16_t>{runtime.text}, at, count).begin());
}

void copyCharacters(Runtime& runtime, std::u16string_view text, std::int32_t start, ObjectArgument array,
                    std::int32_t at, std::int32_t count) {
    std::ranges::copy(part(text, start, count), part(charactersIn(runtime, array), at, count).begin());
    runtime.meter.charge(Work::LibraryByte, count * sizeof(char16_t));
}

void appendEnumName(Runtime& runtime, ObjectArgument box) {
    const language::Type& type = *runtime.executable[runtime.typeOf(*box)].type;
    appendText(runtime, language::toUtf16(textOfInteger(enumValue(runtime, box), type)));
}

/// The text since `mark` is a format, and is replaced by the number in that format. False if it is no format.
template <auto Format, class... Values>
bool formatInPlace(Runtime& runtime, std::int32_t mark, Values... values) {
    runtime.meter.charge(Work::NumberFormatted, 1);
    const std::optional<std::u16string> number = Format(values..., textSince(runtime, mark));
    discardText(runtime, mark);
    if (number)
        appendText(runtime, *number);
    return number.has_value();
}

void padText(Runtime& runtime, std::int32_t mark, std::int32_t width) {
    const std::int64_t missing =
        std::max<std::int64_t>(std::abs(std::int64_t{width}) - std::ssize(textSince(runtime, mark)), 0);
    makeRoomForText(runtime, missing);
    runtime.text.insert(width < 0 ? runtime.text.size() : mark, missing, u' ');
}

Reference takeString(Runtime& runtime, std::int32_t mark) {
    const Reference string = runtime.newString(textSince(runtime, mark));
    discardText(runtime, mark);
    return string;
}

void takeToOutput(Runtime& runtime, std::int32_t mark) {
    runtime.writeOutput(textSince(runtime, mark));
    discardText(runtime, mark);
}

}  // namespace

std::vector<Native> textNatives() {
    return {native<characterAt>("GcLab.Internal.Strings.At"),
            native<compareOrdinally>("GcLab.Internal.Strings.Compare"),
            native<copyCharacters>("GcLab.Internal.Strings.Copy"),
            native<overwriteText>("GcLab.Internal.HostText.Overwrite"),
            native<markText>("GcLab.Internal.HostText.Mark"),
            native<appendCharacter>("GcLab.Internal.HostText.AppendChar"),
            native<appendString>("GcLab.Internal.HostText.AppendString"),
            native<appendCharacters>("GcLab.Internal.HostText.AppendChars"),
            native<appendEnumName>("GcLab.Internal.HostText.AppendEnumName"),
            native<formatInPlace<formatSigned, std::int64_t, int>>("GcLab.Internal.HostText.FormatSigned"),
            native<formatInPlace<formatUnsigned, std::uint64_t>>("GcLab.Internal.HostText.FormatUnsigned"),
            native<formatInPlace<formatDouble, double>>("GcLab.Internal.HostText.FormatDouble"),
            native<formatInPlace<formatSingle, float>>("GcLab.Internal.HostText.FormatSingle"),
            native<padText>("GcLab.Internal.HostText.Pad"),
            native<takeString>("GcLab.Internal.HostText.TakeString"),
            native<takeToOutput>("GcLab.Internal.HostText.TakeToOutput"),
            native<discardText>("GcLab.Internal.HostText.Discard")};
}

}  // namespace gclab::vm
