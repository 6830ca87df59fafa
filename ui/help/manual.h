#pragma once

#include <QString>
#include <QUrl>
#include <vector>

// The pages of docs/, which are compiled into the binary so that Help needs no network and no installed file.

namespace gclab::ui {

struct ManualEntry {
    QString title;
    /// With a fragment, if it is a section of its page.
    QUrl address;
};

struct ManualChapter {
    QString title;
    std::vector<ManualEntry> entries;
};

/// `name` is as one page would link to another: "model-time.md#calibrating".
QUrl manualAddress(const QString& name);
/// The headings and links of the first page.
std::vector<ManualChapter> manualContents();
/// The sections that hold all of the words, by page. Pages with the words in a heading come first.
std::vector<ManualChapter> searchManual(const QString& words);
/// The fragment that leads to a heading, as on the usual Git hosts.
QString fragmentFor(const QString& heading);

}  // namespace gclab::ui
