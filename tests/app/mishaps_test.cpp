#include <QDir>
#include <csignal>
#include <filesystem>
#include <functional>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "tests/app/command_line_fixture.h"

namespace gclab {
namespace {

using testing::HasSubstr;

/// Each way of writing a file, with the file last.
const QList<QStringList> writingCommands{{"run", "p.cs", "--save", "old.gclab"},
                                         {"run", "p.cs", "--json", "old.json"},
                                         {"run", "p.cs", "--gc-log", "old.log"},
                                         {"sweep", "p.cs", "--vary", "young=1m,2m", "--csv", "old.csv"},
                                         {"export", "run.gclab", "--chart", "heap", "-o", "old.png"},
                                         {"export", "run.gclab", "--chart", "heap", "-o", "old.svg"},
                                         {"export", "run.gclab", "--report", "-o", "old.pdf"},
                                         {"slides", "roots", "-o", "old.html"}};

class Mishap : public CommandLine {
protected:
    static void limit(decltype(RLIMIT_FSIZE) resource, rlim_t bytes) {
        const rlimit most{bytes, bytes};
        setrlimit(resource, &most);
    }

    /// Runs each command over an earlier file, which must come through unharmed.
    void writeEachFile(const std::function<void()>& inChild,
                       const std::function<void(const std::string&)>& check) {
        writeMain("for (int i = 0; i < 9; i++) GC.Collect(); return 0;");
        ASSERT_EQ(gclab({"run", "p.cs", "--save", "run.gclab"}).status, 0);
        for (const QStringList& words : writingCommands)
            folder.write(words.back().toStdString(), "earlier work");
        const QDir files{QString::fromStdString(folder.path())};
        const QStringList before = QDir{files.path()}.entryList(QDir::Files | QDir::Hidden);
        process.setChildProcessModifier(inChild);
        for (const QStringList& words : writingCommands) {
            const std::string name = words.back().toStdString();
            SCOPED_TRACE(name);
            start(words);
            check(name);
            EXPECT_EQ(folder.read(name), "earlier work");
        }
        QFile::setPermissions(files.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        leftBehind = files.entryList(QDir::Files | QDir::Hidden).size() - before.size();
    }

    void expectRefusal(const std::string& name, const std::string& cause) {
        const Result result = finish();
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, testing::AllOf(HasSubstr(name), HasSubstr(cause)));
    }

    qsizetype leftBehind = 0;
};

// A limit on the size of files stands in for a disk that fills up after the first bytes.
TEST_F(Mishap, AFullDiskLosesNothingAndIsNamed) {
    writeEachFile(
        [] {
            std::signal(SIGXFSZ, SIG_IGN);
            limit(RLIMIT_FSIZE, 100);
        },
        [this](const std::string& name) { expectRefusal(name, "File too large"); });
    EXPECT_EQ(leftBehind, 0);
}

// Unless it is ignored, the same limit's signal kills the process in the middle of its write.
TEST_F(Mishap, AKillDuringASaveLosesNothing) {
    writeEachFile(
        [] {
            limit(RLIMIT_CORE, 0);
            limit(RLIMIT_FSIZE, 100);
        },
        [this](const std::string& /*name*/) {
            EXPECT_TRUE(process.waitForFinished(-1));
            EXPECT_EQ(process.exitStatus(), QProcess::CrashExit);
        });
}

TEST_F(Mishap, AReadOnlyFolderLosesNothingAndIsNamed) {
    writeEachFile(
        [] {
            chmod(".", S_IRUSR | S_IXUSR);
            prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);  // Or root would write there all the same.
        },
        [this](const std::string& name) { expectRefusal(name, "Permission denied"); });
}

TEST_F(Mishap, AHeapLargerThanMemoryEndsTheRunAndSavesIt) {
    writeMain("object[] all = null; for (;;) { var more = new object[200]; more[0] = all; all = more; }");
    process.setChildProcessModifier([] { limit(RLIMIT_RSS, rlim_t{800} << 20); });
    const Result result = gclab({"run", "p.cs", "--collector", "none", "--heap", "4g", "--json", "run.json"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("of the 800 MiB that it can have. Choose a smaller heap"));
    EXPECT_EQ(summary()["outcome"].toString(), "out-of-memory");
}

TEST_F(Mishap, AFullDiskBehindTheStandardOutputIsNamed) {
    process.setStandardOutputFile("/dev/full");
    start({"list", "collectors"});
    expectRefusal("standard output", "No space left");
}

TEST_F(Mishap, ASweepKeepsItsFilesIfItsReportCannotBePrinted) {
    writeMain("return 0;");
    process.setStandardOutputFile("/dev/full");
    start({"sweep", "p.cs", "--vary", "young=1m,2m", "--csv", "sweep.csv"});
    expectRefusal("standard output", "No space left");
    EXPECT_THAT(folder.read("sweep.csv"), HasSubstr("finished"));
}

TEST_F(Mishap, FilesAreWrittenBeforeAnOutputThatGoesToStdout) {
    writeMain("return 0;");
    process.setStandardOutputFile("/dev/full");
    EXPECT_EQ(gclab({"sweep", "p.cs", "--vary", "young=1m", "--json", "-", "--save", "sweep.gclab"}).status,
              2);
    EXPECT_EQ(gclab({"run", "p.cs", "--json", "-", "--save", "run.gclab"}).status, 2);
    EXPECT_EQ(gclab({"inspect", "run.gclab", "--json", "-", "--save", "copy.gclab"}).status, 2);
    for (const char* file : {"sweep.gclab", "run.gclab", "copy.gclab"})
        EXPECT_TRUE(std::filesystem::exists(folder.path(file))) << file;
}

TEST_F(Mishap, ARunKeepsItsFilesIfItsLogCannotBePrinted) {
    writeMain("for (int i = 0; i < 1000; i++) System.GC.Collect(); return 0;");
    process.setStandardOutputFile("/dev/full");
    EXPECT_EQ(gclab({"run", "p.cs", "--gc-log", "-", "--json", "run.json"}).status, 2);
    EXPECT_THAT(folder.read("run.json"), HasSubstr("finished"));
}

TEST_F(Mishap, AReportThatCannotBePrintedLeavesNoFile) {
    folder.write("gc.log", "[0.1s][info][gc] GC(0) Pause Young (Allocation Failure) 9M->2M(30M) 1.000ms\n");
    process.setStandardOutputFile("/dev/full");
    start({"inspect", "gc.log", "--json", "log.json"});
    expectRefusal("standard output", "No space left");
    EXPECT_FALSE(std::filesystem::exists(folder.path() + "/log.json"));
}

}  // namespace
}  // namespace gclab
