#include "core/files/lesson.h"

#include <QStringList>
#include <algorithm>
#include <filesystem>
#include <memory>

#include <cmark.h>
#include <fmt/core.h>

#include "core/events/timeline.h"
#include "core/files/source_reader.h"
#include "core/language/diagnostic.h"
#include "core/settings/assignments.h"
#include "core/settings/spelling.h"
#include "core/simulation/simulation.h"
#include "resources/embedded.h"

namespace gclab {
namespace {

constexpr Bytes largestLesson = 1_MiB;
constexpr std::size_t mostScreens = 200;
constexpr std::size_t mostInstructions = 2000;
constexpr std::size_t mostSides = 2;

std::vector<Lesson::Line> numberedLines(const std::string& text, std::size_t firstNumber) {
    std::vector<Lesson::Line> lines;
    for (const QString& line : QString::fromStdString(text).split('\n'))
        lines.push_back({line.toStdString(), firstNumber++});
    return lines;
}

/// The lines of a fenced block that say something, with their spaces tidied.
std::vector<Lesson::Line> instructionsIn(cmark_node* block) {
    std::vector<Lesson::Line> lines =
        numberedLines(cmark_node_get_literal(block), cmark_node_get_start_line(block) + 1);
    for (Lesson::Line& line : lines)
        line.text = QString::fromStdString(line.text).simplified().toStdString();
    std::erase_if(lines, [](const Lesson::Line& line) { return line.text.empty() || line.text[0] == '#'; });
    return lines;
}

std::string plainWordsOf(cmark_node* node) {
    if (const char* literal = cmark_node_get_literal(node))
        return literal;
    std::string words;
    for (cmark_node* child = cmark_node_first_child(node); child; child = cmark_node_next(child))
        words += plainWordsOf(child);
    return words;
}

/// Compiling takes a while, so a program that is known to be right goes without.
enum class ProgramCheck { Declarations, Compilation };

/// Goes through a lesson's outermost blocks. Headings and its own kinds of fence give the structure, and all
/// else is kept as the Markdown that it was.
class LessonReader {
public:
    LessonReader(const std::string& name, const std::string& text)
        : lesson_{.name = name, .text = text}, lines_{numberedLines(text, 1)} {}

    Lesson read(ProgramCheck check) {
        const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document{
            cmark_parse_document(lesson_.text.data(), lesson_.text.size(), CMARK_OPT_DEFAULT),
            cmark_node_free};
        for (cmark_node* block = cmark_node_first_child(document.get()); block;
             block = cmark_node_next(block))
            readBlock(block);
        checkParts();
        const Workload workload = program();
        if (settings_.empty())
            settings_.emplace_back();
        for (const std::vector<Lesson::Line>& lines : settings_)
            lesson_.sides.push_back(sideOf(workload, lines));
        if (check == ProgramCheck::Compilation)
            compile();
        return std::move(lesson_);
    }

private:
    void readBlock(cmark_node* block) {
        line_ = cmark_node_get_start_line(block);
        const int level = cmark_node_get_heading_level(block);
        const char* info = cmark_node_get_fence_info(block);
        const QString fence = QString{info}.trimmed().toLower();
        const bool inOpening = lesson_.screens.empty();
        if (level == 1 && lesson_.title.empty())
            lesson_.title = headingOf(block);
        else if (level == 2)
            addScreen(headingOf(block));
        else if (fence == "settings")
            addSettings(block);
        else if (fence == "step")
            addInstructions(block);
        else if (fence == "setting" || fence == "steps")
            fail(fmt::format("there is no {} block. Did you mean '{}'?", quoteTyped(fence.toStdString()),
                             fence == "steps" ? "step" : "settings"));
        else if (inOpening && (fence == "csharp" || fence == "cs" || fence == "c#"))
            addProgram(block);
        else
            addMarkdown(inOpening ? lesson_.summary : lesson_.screens.back().text, block);
    }

    std::string headingOf(cmark_node* block) const {
        constexpr int longestHeading = 500;  // Which also bounds how deep its emphasis nests.
        for (std::size_t line = line_; line <= lastLineOf(block); ++line)
            if (lines_[line - 1].text.size() > longestHeading)
                fail(fmt::format("a heading may have at most {} characters", longestHeading));
        return plainWordsOf(block);
    }

    std::size_t lastLineOf(cmark_node* block) const {
        cmark_node* next = cmark_node_next(block);
        return next ? cmark_node_get_start_line(next) - 1 : lines_.size();
    }

    void addScreen(const std::string& heading) {
        if (lesson_.screens.size() == mostScreens)
            fail(fmt::format("a lesson may have at most {} screens", mostScreens));
        lesson_.screens.push_back({.heading = heading, .asks = heading.ends_with('?')});
    }

    void addSettings(cmark_node* block) {
        if (!lesson_.screens.empty())
            fail("settings must come before the first screen");
        if (settings_.size() == mostSides)
            fail("a lesson has one block of settings, or two to show side by side");
        settings_.push_back(instructionsIn(block));
    }

    void addProgram(cmark_node* block) {
        if (program_)
            fail("a lesson has one program, and this is a second");
        program_ = {cmark_node_get_literal(block), line_};
    }

    void addInstructions(cmark_node* block) {
        if (lesson_.screens.empty())
            fail("a 'step' block belongs to a screen, so it must follow a '## ' heading");
        Lesson::Screen& screen = lesson_.screens.back();
        for (const Lesson::Line& line : instructionsIn(block)) {
            line_ = line.number;
            if (++instructions_ > mostInstructions)
                fail(fmt::format("a lesson may have at most {} instructions", formatCount(mostInstructions)));
            const std::string verb = line.text.substr(0, line.text.find(' '));
            const Lesson::Line rest{line.text.substr(std::min(verb.size() + 1, line.text.size())), line_};
            if (verb == "until")
                screen.moves.push_back(rest);
            else if (verb == "select")
                screen.selection = rest;
            else if (verb == "check")
                screen.claims.push_back(rest);
            else
                fail(fmt::format("expected 'until', 'select' or 'check', found {}", quoteTyped(verb)));
        }
    }

    void addMarkdown(std::string& markdown, cmark_node* block) const {
        QString text;
        for (std::size_t line = line_; line <= lastLineOf(block); ++line)
            text += QString::fromStdString(lines_[line - 1].text) + '\n';
        while (text.endsWith('\n'))
            text.chop(1);
        markdown += (markdown.empty() ? "" : "\n\n") + text.toStdString();
    }

    void checkParts() {
        line_ = 1;
        if (lesson_.title.empty())
            fail("this is no lesson: it must have a title, on a line that starts with '# '");
        if (!program_)
            fail("this is no lesson: it must have a program, in a 'csharp' block before its first screen");
        if (lesson_.screens.empty())
            fail("a lesson must have a screen, which begins with a line that starts with '## '");
    }

    Workload program() const {
        try {
            Workload workload = Workload::from(
                {{std::filesystem::path{lesson_.name}.filename().replace_extension(".cs"), program_->text}});
            workload.title = lesson_.title;
            return workload;
        } catch (const language::CompileError& error) {
            failInProgram(error);
        }
    }

    void compile() const {
        try {
            Timeline unread;
            const Simulation compiled{lesson_.sides.front().request, unread};
        } catch (const language::CompileError& error) {
            failInProgram(error);
        }
    }

    /// The author edits the lesson's file, so the mistakes are placed in that.
    [[noreturn]] void failInProgram(const language::CompileError& error) const {
        std::vector<language::Diagnostic> mistakes = error.diagnostics();
        for (language::Diagnostic& mistake : mistakes) {
            mistake.file = lesson_.name;
            mistake.position.line += static_cast<std::uint32_t>(program_->number);
        }
        throw FileError{language::CompileError{std::move(mistakes)}.what()};
    }

    Scenario sideOf(const Workload& workload, const std::vector<Lesson::Line>& lines) {
        try {
            std::vector<Assignment> own;
            Lesson::Line collector{"mark-sweep", 1};
            for (const Lesson::Line& line : lines) {
                line_ = line.number;
                own.push_back(Assignment::parse(line.text));
                if (own.back().key == collectorKey)
                    collector = {own.back().value, line_};
            }
            line_ = collector.number;
            RunRequest request{.workload = workload, .settings = classroomSettings(collector.text)};
            Settings alone = settingsFor(request);
            for (std::size_t index = 0; index < own.size(); ++index) {
                line_ = lines[index].number;
                if (own[index].key != collectorKey)
                    replaceSetting(request.settings, alone, own[index]);
            }
            settingsFor(request);  // Whether they fit together.
            return {.request = std::move(request)};
        } catch (const SettingError& error) {
            fail(error.what());
        }
    }

    static void replaceSetting(std::vector<Assignment>& settings, Settings& checker,
                               const Assignment& assignment) {
        checker.assign(assignment);
        settings = withAssignment(settings, assignment);
    }

    [[noreturn]] void fail(const std::string& message) const {
        throw lessonError(lesson_.name, line_, message);
    }

    Lesson lesson_;
    std::vector<Lesson::Line> lines_;
    std::size_t line_ = 1;
    std::size_t instructions_ = 0;
    std::optional<Lesson::Line> program_;
    std::vector<std::vector<Lesson::Line>> settings_;
};

Lesson readLesson(const std::string& name, const std::string& text, ProgramCheck check) {
    if (text.size() > largestLesson.count())
        throw lessonError(name, 1, "a lesson may be no larger than " + formatBytes(largestLesson));
    // To Markdown a lone CR ends a line, and a no-break space, which some keyboards slip in after a '#', is
    // no space.
    const QString tidied =
        QString::fromStdString(text).remove('\r').replace(QString{'#'} + QChar{QChar::Nbsp}, "# ");
    return LessonReader{name, tidied.toStdString()}.read(check);
}

/// The number that orders the course is no part of the name: "03-sweep.md" is "sweep".
std::string builtInLessonName(const EmbeddedFile& file) {
    return std::filesystem::path{file.name.substr(file.name.find('-') + 1)}.stem();
}

std::vector<std::string> builtInLessonNames() {
    std::vector<std::string> names;
    std::ranges::transform(lessonFiles(), std::back_inserter(names), builtInLessonName);
    return names;
}

}  // namespace

FileError lessonError(const std::string& name, std::size_t line, const std::string& message) {
    return FileError{fmt::format("{}:{}: {}", name, line, message)};
}

Lesson parseLesson(const std::string& name, const std::string& text) {
    return readLesson(name, text, ProgramCheck::Declarations);
}

Lesson openLesson(const std::string& name) {
    for (const EmbeddedFile& file : lessonFiles())
        if (builtInLessonName(file) == name)
            return parseLesson(name, std::string{file.text});
    if (name.find_first_of("./") == std::string::npos)
        throw FileError{fmt::format("There is no lesson {}. {}", quoteTyped(name),
                                    suggestionFor(name, builtInLessonNames()))};
    return readLesson(name, readSource(name).text, ProgramCheck::Compilation);
}

std::vector<Lesson> builtInLessons() {
    std::vector<Lesson> lessons;
    std::ranges::transform(builtInLessonNames(), std::back_inserter(lessons), openLesson);
    return lessons;
}

bool isLessonName(std::string_view name) {
    return QString::fromUtf8(name).endsWith(".md", Qt::CaseInsensitive) ||
           std::ranges::count(builtInLessonNames(), name) > 0;
}

}  // namespace gclab
