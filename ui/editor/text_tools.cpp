#include "ui/editor/text_tools.h"

#include <QCoreApplication>
#include <QStringList>
#include <algorithm>
#include <limits>

#include "ui/editor/scintilla.h"

namespace gclab::ui {
namespace {

using Sci = QsciScintilla;

/// More would take longer to mark than a key takes to press.
constexpr std::size_t mostMarkedMatches = 2000;

qsizetype indentOf(const QString& line) {
    return std::ranges::find_if(line, [](QChar one) { return !one.isSpace(); }) - line.begin();
}

/// The marks go in one column. They come off instead if every line has one. Blank lines are left alone.
QString withCommentsToggled(const QString& text) {
    QStringList lines = text.split('\n');
    qsizetype column = std::numeric_limits<qsizetype>::max();
    bool commented = true;
    for (const QString& line : lines) {
        if (indentOf(line) < line.size()) {
            column = std::min(column, indentOf(line));
            commented = commented && line.trimmed().startsWith("//");
        }
    }
    for (QString& line : lines) {
        const qsizetype indent = indentOf(line);
        if (indent == line.size())
            continue;
        if (commented)
            line.remove(indent, line.mid(indent, 3) == "// " ? 3 : 2);
        else
            line.insert(column, "// ");
    }
    return lines.join('\n');
}

bool continuesCharacter(std::string_view text, std::size_t offset) {
    return offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U;
}

/// Whether the next line belongs one level further in.
bool opensBlock(const QString& line) {
    const QString code = line.section(" //", 0, 0).trimmed();
    const bool isLabel = code.endsWith(':') && (code.startsWith("case ") || code.startsWith("default"));
    return !code.startsWith("//") && (code.endsWith('{') || isLabel);
}

}  // namespace

TextTools::TextTools(QsciScintilla& surface) : surface_{surface} {
    // QScintilla's own would indent after any line with a keyword such as `public` in it.
    surface_.setAutoIndent(false);
    surface_.indicatorDefine(Sci::StraightBoxIndicator, MatchIndicator);
    surface_.setIndicatorDrawUnder(true, MatchIndicator);
    QObject::connect(&surface_, &Sci::SCN_CHARADDED, &surface_, [this](int typed) {
        if (typed == '\n')
            indentNewLine();
        else if (typed == '}')
            alignClosingBrace();
    });
    QObject::connect(&surface_, &Sci::SCN_PAINTED, &surface_, [this] { painted(); });
}

long TextTools::send(unsigned int message, long first, long second) const {
    return surface_.SendScintilla(message, static_cast<unsigned long>(first), second);
}

std::string_view TextTools::bytes() const {
    return {static_cast<const char*>(surface_.SendScintillaPtrResult(Sci::SCI_GETCHARACTERPOINTER)),
            static_cast<std::size_t>(surface_.length())};
}

TextTools::Range TextTools::selection() const {
    return {send(Sci::SCI_GETSELECTIONSTART), send(Sci::SCI_GETSELECTIONEND)};
}

QString TextTools::selectedText() const {
    return surface_.selectedText();
}

void TextTools::replace(Range range, std::string_view text) {
    const std::string copy{text};
    send(Sci::SCI_SETTARGETRANGE, range.from, range.to);
    surface_.SendScintilla(Sci::SCI_REPLACETARGET, uintptr_t{copy.size()}, copy.c_str());
}

void TextTools::replaceText(std::string_view text) {
    const std::string_view old = bytes();
    if (old == text)
        return;
    auto head = static_cast<std::size_t>(std::ranges::mismatch(old, text).in1 - old.begin());
    while (head > 0 && continuesCharacter(old, head))
        --head;
    auto tail = static_cast<std::size_t>(
        std::mismatch(old.rbegin(), old.rend(), text.rbegin(), text.rend()).first - old.rbegin());
    tail = std::min({tail, old.size() - head, text.size() - head});
    while (continuesCharacter(old, old.size() - tail))
        --tail;
    const int firstLine = surface_.firstVisibleLine();
    replace({static_cast<long>(head), static_cast<long>(old.size() - tail)},
            text.substr(head, text.size() - head - tail));
    surface_.setFirstVisibleLine(firstLine);
}

void TextTools::toggleComment() {
    const Range selected = selection();
    const long first = send(Sci::SCI_LINEFROMPOSITION, selected.from);
    // A selection that ends at the start of a line does not include it.
    const long last = send(Sci::SCI_LINEFROMPOSITION, std::max(selected.from, selected.to - 1));
    const Range lines{send(Sci::SCI_POSITIONFROMLINE, first), send(Sci::SCI_GETLINEENDPOSITION, last)};
    const std::string text =
        withCommentsToggled(surface_.text(static_cast<int>(lines.from), static_cast<int>(lines.to)))
            .toStdString();
    replace(lines, text);
    const long end = lines.from + std::ssize(text);
    if (selected.from == selected.to)
        send(Sci::SCI_GOTOPOS, std::max(lines.from, selected.to + end - lines.to));
    else
        send(Sci::SCI_SETSEL, lines.from, end);
}

void TextTools::indentNewLine() {
    const auto line = static_cast<int>(send(Sci::SCI_LINEFROMPOSITION, selection().from));
    const int outer = surface_.indentation(line - 1);
    const bool opens = opensBlock(surface_.text(line - 1));
    if (surface_.text(line - 1).trimmed().isEmpty())
        surface_.setIndentation(line - 1, 0);
    if (opens && surface_.text(line).trimmed().startsWith('}')) {
        surface_.insertAt("\n", line, 0);
        surface_.setIndentation(line + 1, outer);
    }
    surface_.setIndentation(line, outer + (opens ? surface_.indentationWidth() : 0));
    send(Sci::SCI_GOTOPOS, send(Sci::SCI_GETLINEINDENTPOSITION, line));
}

void TextTools::alignClosingBrace() {
    const long brace = selection().from - 1;
    const long line = send(Sci::SCI_LINEFROMPOSITION, brace);
    if (send(Sci::SCI_GETLINEINDENTPOSITION, line) != brace)
        return;
    // Braces in strings and comments are told apart by their colour.
    const long uncoloured = send(Sci::SCI_LINEFROMPOSITION, send(Sci::SCI_GETENDSTYLED));
    send(Sci::SCI_COLOURISE, send(Sci::SCI_POSITIONFROMLINE, std::min(line, uncoloured)), brace + 1);
    if (const long opening = send(Sci::SCI_BRACEMATCH, brace); opening >= 0)
        send(Sci::SCI_SETLINEINDENTATION, line,
             send(Sci::SCI_GETLINEINDENTATION, send(Sci::SCI_LINEFROMPOSITION, opening)));
}

std::vector<TextTools::Range> TextTools::matchesOf(const TextSearch& search) const {
    // QScintilla's own search folds the case of ASCII letters alone.
    const Qt::CaseSensitivity sensitivity = search.matchesCase ? Qt::CaseSensitive : Qt::CaseInsensitive;
    const QString text = QString::fromUtf8(bytes().data(), surface_.length());
    const auto bytesIn = [&text](qsizetype from, qsizetype count) {
        return QStringView{text}.sliced(from, count).toUtf8().size();
    };
    std::vector<Range> matches;
    qsizetype counted = 0;
    long offset = 0;
    for (qsizetype at = 0;
         !search.text.isEmpty() && (at = text.indexOf(search.text, at, sensitivity)) >= 0;) {
        offset += bytesIn(counted, at - counted);
        counted = at;
        const Range match{offset, offset + bytesIn(at, search.text.size())};
        const bool counts = !search.wholeWords || send(Sci::SCI_ISRANGEWORD, match.from, match.to) != 0;
        if (counts)
            matches.push_back(match);
        at += counts ? search.text.size() : 1;
    }
    return matches;
}

TextTools::Matches TextTools::find(const TextSearch& search, TextSearch::Seek seek) {
    unmarkMatches();
    const std::vector<Range> matches = matchesOf(search);
    if (matches.empty())
        return {};
    const long from = seek == TextSearch::Seek::Next ? selection().to : selection().from;
    const auto following =
        static_cast<std::size_t>(std::ranges::lower_bound(matches, from, {}, &Range::from) - matches.begin());
    const std::size_t chosen =
        (following + (seek == TextSearch::Seek::Previous ? matches.size() - 1 : 0)) % matches.size();
    const std::size_t first = chosen - std::min(chosen, mostMarkedMatches / 2);
    for (std::size_t index = first; index < std::min(matches.size(), first + mostMarkedMatches); ++index)
        send(Sci::SCI_INDICATORFILLRANGE, matches[index].from, matches[index].to - matches[index].from);
    centreIfHidden(send(Sci::SCI_LINEFROMPOSITION, matches[chosen].from));
    send(Sci::SCI_SETSEL, matches[chosen].from, matches[chosen].to);
    return {matches.size(), chosen + 1};
}

void TextTools::unmarkMatches() {
    send(Sci::SCI_SETINDICATORCURRENT, MatchIndicator);
    send(Sci::SCI_INDICATORCLEARRANGE, 0, surface_.length());
}

void TextTools::replaceSelected(const TextSearch& search, const QString& replacement) {
    if (std::ranges::count(matchesOf(search), selection()) > 0)
        surface_.replaceSelectedText(replacement);
}

std::size_t TextTools::replaceAll(const TextSearch& search, const QString& replacement) {
    // In one change, because each costs time in proportion to the whole text.
    const std::vector<Range> matches = matchesOf(search);
    const std::string_view old = bytes();
    const std::string inserted = replacement.toStdString();
    std::string text;
    std::size_t done = 0;
    for (const Range& match : matches) {
        text.append(old.substr(done, static_cast<std::size_t>(match.from) - done)).append(inserted);
        done = static_cast<std::size_t>(match.to);
    }
    replaceText(text.append(old.substr(done)));
    unmarkMatches();
    return matches.size();
}

void TextTools::centreIfHidden(long line) {
    constexpr long context = 2;
    const long room = send(Sci::SCI_LINESONSCREEN);
    const long row = send(Sci::SCI_VISIBLEFROMDOCLINE, line);
    if (row < surface_.firstVisibleLine() + context || row >= surface_.firstVisibleLine() + room - context)
        surface_.setFirstVisibleLine(static_cast<int>(std::max(0L, row - room / 2)));
}

void TextTools::goTo(language::Position position) {
    const long line = std::clamp(position.line, 1U, lineCount()) - 1L;
    const long place =
        surface_.positionFromLineIndex(static_cast<int>(line), static_cast<int>(position.column) - 1);
    centreIfHidden(line);
    send(Sci::SCI_GOTOPOS, std::clamp(place, send(Sci::SCI_GETLINEINDENTPOSITION, line),
                                      send(Sci::SCI_GETLINEENDPOSITION, line)));
}

std::uint32_t TextTools::lineCount() const {
    return static_cast<std::uint32_t>(surface_.lines());
}

std::vector<TextTools::Row> TextTools::rowsInSight() const {
    std::vector<Row> rows;
    const int height = surface_.textHeight(0);
    for (long line = send(Sci::SCI_DOCLINEFROMVISIBLE, surface_.firstVisibleLine()); line < surface_.lines();
         ++line) {
        const long row = send(Sci::SCI_VISIBLEFROMDOCLINE, line) - surface_.firstVisibleLine();
        if (row * height >= surface_.viewport()->height())
            break;
        rows.push_back({static_cast<std::uint32_t>(line) + 1, static_cast<int>(row) * height, height});
    }
    return rows;
}

void TextTools::scrollBy(QWheelEvent& wheel) {
    QCoreApplication::sendEvent(surface_.viewport(), &wheel);
}

void TextTools::tintCaretLine(const QColor& colour) {
    surface_.setCaretLineVisible(true);
    surface_.setCaretLineBackgroundColor(colour);
    send(Sci::SCI_SETCARETLINEVISIBLEALWAYS, 1);
}

void TextTools::restyle(const Theme& theme) {
    QColor wash = theme.pinned;
    wash.setAlpha(80);
    surface_.setIndicatorForegroundColor(wash, MatchIndicator);
}

}  // namespace gclab::ui
