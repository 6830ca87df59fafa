#include "ui/help/manual.h"

#include <QFile>
#include <QRegularExpression>
#include <algorithm>

namespace gclab::ui {
namespace {

struct ManualSection {
    QString heading;
    /// With the heading.
    QString text;
};

std::vector<ManualSection> manualSectionsOf(const QUrl& page) {
    static const QRegularExpression heading{"^#+ (.*)"};
    QFile file{':' + page.path()};
    file.open(QFile::ReadOnly);
    std::vector<ManualSection> sections;
    QString fence;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n')) {
        if (fence.isEmpty() ? line.startsWith("```") : line == fence)
            fence = fence.isEmpty() ? line.left(line.lastIndexOf('`') + 1) : "";
        if (const auto match = heading.match(line); fence.isEmpty() && match.hasMatch())
            sections.push_back({match.captured(1).remove('`')});
        if (!sections.empty())
            sections.back().text += line + '\n';
    }
    return sections;
}

bool holdsAllWords(const QString& text, const QStringList& words) {
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

ManualChapter sectionsHolding(const ManualEntry& page, const QStringList& words) {
    ManualChapter found{page.title};
    for (const ManualSection& section : manualSectionsOf(page.address))
        if (holdsAllWords(section.text, words))
            found.entries.push_back(
                {section.heading, page.address.resolved('#' + fragmentFor(section.heading))});
    return found;
}

}  // namespace

QUrl manualAddress(const QString& name) {
    return QUrl{"qrc:/docs/"}.resolved(name);
}

std::vector<ManualChapter> manualContents() {
    static const QRegularExpression firstCell{R"(^\| \[`?(.*?)`?\]\((.*?)\))",
                                              QRegularExpression::MultilineOption};
    std::vector<ManualChapter> chapters;
    for (const ManualSection& section : manualSectionsOf(manualAddress("README.md"))) {
        ManualChapter chapter{section.heading};
        for (const QRegularExpressionMatch& link : firstCell.globalMatch(section.text))
            chapter.entries.push_back({link.captured(1), manualAddress(link.captured(2))});
        if (!chapter.entries.empty())
            chapters.push_back(chapter);
    }
    return chapters;
}

std::vector<ManualChapter> searchManual(const QString& words) {
    const QStringList each = words.split(' ', Qt::SkipEmptyParts);
    std::vector<ManualChapter> pages;
    for (const ManualChapter& chapter : manualContents())
        for (const ManualEntry& page : chapter.entries)
            if (ManualChapter found = sectionsHolding(page, each); !found.entries.empty())
                pages.push_back(std::move(found));
    std::ranges::stable_partition(pages, [&](const ManualChapter& page) {
        return std::ranges::any_of(
            page.entries, [&](const ManualEntry& entry) { return holdsAllWords(entry.title, each); });
    });
    return pages;
}

QString fragmentFor(const QString& heading) {
    static const QRegularExpression punctuation{R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption};
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

}  // namespace gclab::ui
