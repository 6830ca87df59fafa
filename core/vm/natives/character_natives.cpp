// Natives that classify characters, and that scan strings without making any.

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <limits>
#include <string>

#include <utf8proc.h>

#include "core/vm/natives/native.h"

namespace gclab::vm {
namespace {

/// utf8proc numbers the categories of one class together: the letters, the numbers, and so on.
template <utf8proc_category_t First, utf8proc_category_t Last = First>
bool inCategories(char16_t character) {
    const utf8proc_category_t category = utf8proc_category(character);
    return category >= First && category <= Last;
}

constexpr auto isLetter = inCategories<UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO>;
constexpr auto isDigit = inCategories<UTF8PROC_CATEGORY_ND>;
constexpr auto isSeparator = inCategories<UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP>;

bool isLetterOrDigit(char16_t character) {
    return isLetter(character) || isDigit(character);
}

bool isAsciiSpace(char16_t character) {
    return character == u' ' || (character >= u'\t' && character <= u'\r');
}

bool isWhiteSpace(char16_t character) {
    constexpr char16_t nextLine = 0x85;
    return isAsciiSpace(character) || character == nextLine || isSeparator(character);
}

/// The invariant culture changes a letter's case only if it could be changed back, which spares the Turkish
/// i and the micro sign. It spares the sharp s too.
template <auto There, auto Back>
char16_t changeCase(char16_t character) {
    const utf8proc_int32_t changed = There(character);
    const bool sharpS = character == u'\u00df' || changed == u'\u00df';
    return Back(changed) == character && !sharpS ? static_cast<char16_t>(changed) : character;
}

constexpr auto toLowerCase = changeCase<utf8proc_tolower, utf8proc_toupper>;
constexpr auto toUpperCase = changeCase<utf8proc_toupper, utf8proc_tolower>;

/// Charges for the characters scanned, and gives the place, or -1 for none.
std::int32_t afterScanning(Runtime& runtime, std::size_t characters, std::size_t place) {
    runtime.meter.charge(Work::LibraryByte, characters * sizeof(char16_t));
    return place == std::u16string_view::npos ? -1 : static_cast<std::int32_t>(place);
}

std::int32_t findPart(Runtime& runtime, std::u16string_view text, std::u16string_view part,
                      std::int32_t start) {
    const std::size_t place = text.find(part, start);
    return afterScanning(runtime, std::min(place, text.size()) - start, place);
}

std::int32_t findLastPart(Runtime& runtime, std::u16string_view text, std::u16string_view part) {
    const std::size_t place = text.rfind(part);
    return afterScanning(runtime, text.size() - (place == std::u16string_view::npos ? 0 : place), place);
}

std::int32_t findEither(Runtime& runtime, std::u16string_view text, char16_t one, char16_t other,
                        std::int32_t start) {
    const std::u16string_view rest = text.substr(start);
    const std::size_t skipped =
        std::ranges::find_if(rest, [&](char16_t found) { return found == one || found == other; }) -
        rest.begin();
    return afterScanning(runtime, skipped, start + skipped);
}

std::int32_t findAny(Runtime& runtime, std::u16string_view text, ObjectArgument array, std::int32_t start) {
    const std::span<char16_t> wanted =
        *array == Reference{} ? std::span<char16_t>{} : charactersIn(runtime, array);
    const std::u16string_view rest = text.substr(start);
    const std::size_t skipped = (wanted.empty() ? std::ranges::find_if(rest, isWhiteSpace)
                                                : std::ranges::find_first_of(rest, wanted)) -
                                rest.begin();
    return afterScanning(runtime, skipped, start + skipped);
}

bool hasPartAt(Runtime& runtime, std::u16string_view text, std::int32_t start, std::u16string_view part) {
    runtime.meter.charge(Work::LibraryByte, part.size() * sizeof(char16_t));
    return start >= 0 && start <= std::ssize(text) && text.substr(start).starts_with(part);
}

void changeCaseOfText(Runtime& runtime, std::int32_t mark, bool upper) {
    for (char16_t& character : std::span<char16_t>{runtime.text}.subspan(mark))
        character = upper ? toUpperCase(character) : toLowerCase(character);
}

/// FNV-1a, which unlike std::hash is the same on every host.
std::int32_t hashCharacters(Runtime& runtime, std::u16string_view text) {
    runtime.meter.charge(Work::LibraryByte, text.size() * sizeof(char16_t));
    std::uint32_t hash = 2166136261U;
    for (const char16_t character : text)
        hash = (hash ^ character) * 16777619U;
    return static_cast<std::int32_t>(hash);
}

/// Spells the number as C does: without blanks around it, or commas among its whole digits. Empty if it has
/// a character that no decimal number has.
std::string plainNumberIn(std::u16string_view text) {
    while (!text.empty() && isAsciiSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isAsciiSpace(text.back()))
        text.remove_suffix(1);
    const std::size_t firstDigit = text.find_first_of(u"0123456789");
    const std::size_t wholeEnd = text.find_first_of(u".eE");
    std::string plain;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == u',' && index > firstDigit && index < wholeEnd)
            continue;
        if (std::u16string_view{u"0123456789+-.eE"}.find(text[index]) == std::u16string_view::npos)
            return {};
        plain += static_cast<char>(text[index]);
    }
    return plain;
}

double readDecimal(Runtime& runtime, std::u16string_view text) {
    runtime.meter.charge(Work::LibraryByte, text.size() * sizeof(char16_t));
    // Qt sets the user's locale, whose decimal point may be a comma.
    static const locale_t plainLocale = newlocale(LC_NUMERIC_MASK, "C", nullptr);
    const std::string plain = plainNumberIn(text);
    char* end = nullptr;
    const double value = strtod_l(plain.c_str(), &end, plainLocale);
    if (plain.empty() || *end != '\0')
        return std::numeric_limits<double>::quiet_NaN();
    return value == 0 ? 0.0 : value;  // Mono reads "-0" as 0.
}

}  // namespace

std::vector<Native> characterNatives() {
    return {
        native<inCategories<UTF8PROC_CATEGORY_CC>>("System.Char.IsControl"),
        native<isDigit>("System.Char.IsDigit"),
        native<isLetter>("System.Char.IsLetter"),
        native<isLetterOrDigit>("System.Char.IsLetterOrDigit"),
        native<inCategories<UTF8PROC_CATEGORY_LL>>("System.Char.IsLower"),
        native<inCategories<UTF8PROC_CATEGORY_ND, UTF8PROC_CATEGORY_NO>>("System.Char.IsNumber"),
        native<inCategories<UTF8PROC_CATEGORY_PC, UTF8PROC_CATEGORY_PO>>("System.Char.IsPunctuation"),
        native<isSeparator>("System.Char.IsSeparator"),
        native<inCategories<UTF8PROC_CATEGORY_CS>>("System.Char.IsSurrogate"),
        native<inCategories<UTF8PROC_CATEGORY_SM, UTF8PROC_CATEGORY_SO>>("System.Char.IsSymbol"),
        native<inCategories<UTF8PROC_CATEGORY_LU>>("System.Char.IsUpper"),
        native<isWhiteSpace>("System.Char.IsWhiteSpace"),
        native<toLowerCase>("System.Char.ToLower"),
        native<toUpperCase>("System.Char.ToUpper"),
        native<findPart>("GcLab.Internal.Searching.Find"),
        native<findLastPart>("GcLab.Internal.Searching.FindLast"),
        native<findEither>("GcLab.Internal.Searching.FindEither"),
        native<findAny>("GcLab.Internal.Searching.FindAny"),
        native<hasPartAt>("GcLab.Internal.Searching.HasAt"),
        native<changeCaseOfText>("GcLab.Internal.HostText.ChangeCase"),
        native<hashCharacters>("GcLab.Internal.Searching.Hash"),
        native<readDecimal>("GcLab.Internal.Parser.ReadDecimal"),
    };
}

}  // namespace gclab::vm
