#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <csignal>
#include <string>

#include <gmock/gmock.h>

#include "tests/core/files/scratch_folder.h"

namespace gclab {

/// Runs the real binary, with no display, in a folder of its own.
class CommandLine : public testing::Test {
protected:
    struct Result {
        int status = 0;
        std::string out;
        std::string err;
    };

    void start(const QStringList& words) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(QString::fromStdString(folder.path()));
        process.start(GCLAB_BINARY, words);
    }

    /// With no limit of its own: CTest has one, which allows for the sanitizers.
    Result finish() {
        EXPECT_TRUE(process.waitForFinished(-1));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    /// As Ctrl+C does.
    void interrupt() const {
        ASSERT_EQ(process.state(), QProcess::Running);  // Or its id is 0, which means the whole group.
        kill(static_cast<pid_t>(process.processId()), SIGINT);
    }

    Result gclab(const QStringList& words) {
        start(words);
        return finish();
    }

    void writeMain(const std::string& body) const {
        folder.write("p.cs", "using System; class P { static int Main(string[] words) { " + body + " } }");
    }

    QJsonDocument document(const std::string& name = "run.json") const {
        return QJsonDocument::fromJson(QByteArray::fromStdString(folder.read(name)));
    }

    QJsonObject summary() const { return document().object(); }

    ScratchFolder folder;
    QProcess process;
};

}  // namespace gclab
