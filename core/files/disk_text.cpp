#include "core/files/disk_text.h"

#include <QFile>
#include <QStringDecoder>
#include <QStringEncoder>
#include <algorithm>

#include "core/files/atomic_file.h"
#include "core/files/source_reader.h"

namespace gclab {
namespace {

FileError unreadableText(const QString& path, const std::string& why) {
    return FileError{"Cannot read '" + path.toStdString() + "': " + why + '.'};
}

QByteArray sourceBytesOf(const QString& path) {
    QFile file{path};
    if (!file.open(QFile::ReadOnly))
        throw unreadableText(path, file.errorString().toStdString());
    // A pipe has no size to ask for.
    const auto limit = static_cast<qint64>(largestSource.count());
    QByteArray bytes = file.read(limit + 1);
    if (bytes.size() > limit)
        throw FileError{"'" + path.toStdString() + "' is too large for a source file: the limit is " +
                        formatBytes(largestSource) + '.'};
    return bytes;
}

QString commonestLineEndOf(const QString& text) {
    const qsizetype pairs = text.count("\r\n");
    const qsizetype feeds = text.count('\n') - pairs;
    const qsizetype returns = text.count('\r') - pairs;
    if (feeds >= std::max(pairs, returns))
        return "\n";
    return pairs >= returns ? "\r\n" : "\r";
}

QByteArray bytesInForm(const QString& text, const SavedForm& form) {
    const QString marked = form.hasByteOrderMark ? QChar{QChar::ByteOrderMark} + text : text;
    return QStringEncoder{form.encoding}.encode(marked);
}

}  // namespace

DiskText readDiskText(const QString& path) {
    const QByteArray bytes = sourceBytesOf(path);
    const auto marked = QStringConverter::encodingForData(bytes);
    SavedForm form{marked.value_or(QStringConverter::Utf8), marked.has_value()};
    QStringDecoder decoder{form.encoding, QStringConverter::Flag::Stateless};
    QString text = decoder.decode(bytes);
    // Whatever would not be saved as the same bytes was misread. `hasError` misses a last half of a
    // character.
    if (bytesInForm(text, form) != bytes) {
        if (marked)
            throw unreadableText(path, "part of it is not in the encoding that its byte-order mark names");
        form.encoding = QStringConverter::Latin1;
        text = QString::fromLatin1(bytes);
    }
    if (text.contains(QChar::Null))
        throw unreadableText(path, "it is not text, or it is UTF-16 with no byte-order mark");
    form.lineEnd = commonestLineEndOf(text);
    return {text.replace("\r\n", "\n").replace('\r', '\n').toStdString(), form};
}

void writeDiskText(const QString& path, const DiskText& contents) {
    SavedForm form = contents.form;
    const QString text = QString::fromStdString(contents.text).replace('\n', form.lineEnd);
    if (form.encoding == QStringConverter::Latin1 &&
        std::ranges::any_of(text, [](QChar one) { return one.unicode() > 0xFF; }))
        form.encoding = QStringConverter::Utf8;
    const QByteArray bytes = bytesInForm(text, form);
    AtomicFile file{path.toStdString()};
    file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    file.commit();
}

}  // namespace gclab
