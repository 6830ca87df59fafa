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

}  // namespace

DiskText readDiskText(const QString& path) {
    const QByteArray bytes = sourceBytesOf(path);
    const auto marked = QStringConverter::encodingForData(bytes);
    SavedForm form{marked.value_or(QStringConverter::Utf8), marked.has_value()};
    QStringDecoder decoder{form.encoding, QStringConverter::Flag::Stateless};
    QString text = decoder.decode(bytes);
    if (!marked && text.toUtf8() != bytes) {
        form.encoding = QStringConverter::Latin1;
        text = QString::fromLatin1(bytes);
    } else if (decoder.hasError()) {
        throw unreadableText(path, "part of it is not in the encoding that its byte-order mark names");
    }
    if (text.contains(QChar::Null))
        throw unreadableText(path, "it is not text, or it is UTF-16 with no byte-order mark");
    form.lineEnd = commonestLineEndOf(text);
    return {text.replace("\r\n", "\n").replace('\r', '\n').toStdString(), form};
}

void writeDiskText(const QString& path, const DiskText& contents) {
    const SavedForm& form = contents.form;
    const QString text = QString::fromStdString(contents.text).replace('\n', form.lineEnd);
    const bool outgrown = form.encoding == QStringConverter::Latin1 &&
                          std::ranges::any_of(text, [](QChar one) { return one.unicode() > 0xFF; });
    QStringEncoder encoder{outgrown ? QStringConverter::Utf8 : form.encoding};
    const QString marked = form.hasByteOrderMark ? QChar{QChar::ByteOrderMark} + text : text;
    const QByteArray bytes = encoder.encode(marked);
    AtomicFile file{path.toStdString()};
    file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    file.commit();
}

}  // namespace gclab
