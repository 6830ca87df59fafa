#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "core/files/atomic_file.h"
#include "core/files/disk_text.h"
#include "core/files/source_reader.h"
#include "tests/core/files/scratch_folder.h"

namespace gclab {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(SourceReader, GivesTheSameTextHoweverItWasSaved) {
    const ScratchFolder folder;
    for (const std::string& bytes : {"é\nb\n"s, "\xEF\xBB\xBFé\r\nb\r\n"s, "é\rb\r"s, "\xE9\nb\n"s,
                                     "\xFF\xFE\xE9\0\r\0\n\0b\0\n\0"s, "\xFE\xFF\0\xE9\0\n\0b\0\n"s})
        EXPECT_EQ(loadWorkload({folder.write("my café.cs", bytes)}).files.at(0).text, "é\nb\n");
}

TEST(SourceReader, FindsBuiltInWorkloadsAndSuggestsOne) {
    EXPECT_EQ(loadWorkload({"cementing"}).name, "cementing");
    EXPECT_THAT([] { loadWorkload({"cemneting"}); },
                ThrowsMessage<FileError>(HasSubstr("Did you mean 'cementing'?")));
}

TEST(SourceReader, SaysWhyItCannotRead) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { loadWorkload({folder.path("gone.cs")}); },
                ThrowsMessage<FileError>(HasSubstr("gone.cs': No such file")));
    EXPECT_THAT([&] { loadWorkload({folder.path()}); }, ThrowsMessage<FileError>(HasSubstr("directory")));
}

TEST(SourceReader, StopsAtItsLimit) {
    const ScratchFolder folder;
    const std::string largest((16_MiB).count(), ' ');
    EXPECT_EQ(loadWorkload({folder.write("a.cs", largest)}).files.at(0).text.size(), largest.size());
    EXPECT_THAT([&] { loadWorkload({folder.write("b.cs", largest + ' ')}); },
                ThrowsMessage<FileError>(HasSubstr("the limit is 16 MiB")));
}

TEST(AtomicFile, ReplacesTheOldFileOnlyWhenCommitted) {
    const ScratchFolder folder;
    AtomicFile file{folder.write("out", "old")};
    file.write("new");
    EXPECT_EQ(folder.read("out"), "old");
    file.commit();
    EXPECT_EQ(folder.read("out"), "new");
}

TEST(AtomicFile, KeepsTheOldFileWhenThereIsNoRoom) {
    const ScratchFolder folder;
    AtomicFile file{folder.write("out", "old")};
    file.write(std::string(100, 'x'));

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{10, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    EXPECT_THROW(file.commit(), FileError);
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_EQ(folder.read("out"), "old");
}

TEST(AtomicFile, NamesAFileThatItCannotMake) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { AtomicFile{folder.path("missing/out")}; },
                ThrowsMessage<FileError>(HasSubstr("missing/out': No such file")));
}

TEST(AtomicFile, RefusesANameThatWouldBeChanged) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { AtomicFile{folder.path() + "/caf\xE9"}; },
                ThrowsMessage<FileError>(HasSubstr("not UTF-8")));
}

TEST(DiskText, IsSavedAsTheSameBytesOrIsNotOpened) {
    const ScratchFolder folder;
    const auto pathWith = [&](const std::string& bytes) {
        return QString::fromStdString(folder.write("a.cs", bytes));
    };
    for (const std::string& bytes :
         {""s, "é😀\n"s, "\xEF\xBB\xBF😀\r\n"s, "\x93x\x94\r\n"s, "x\xC3"s, "\xFF\xFE\x3D\xD8\0\xDE\n\0"s,
          "\xFE\xFF\xD8\x3D\xDE\0\0\n"s, "\xFF\xFE\0\0\0\xF6\x01\0\n\0\0\0"s,
          "\0\0\xFE\xFF\0\x01\xF6\0\0\0\0\n"s}) {
        const QString path = pathWith(bytes);
        writeDiskText(path, readDiskText(path));
        EXPECT_EQ(folder.read("a.cs"), bytes);
    }
    for (const std::string& bytes : {"\xFF\xFEx\0y"s, "\xEF\xBB\xBFx\xC3"s})
        EXPECT_THAT([&] { readDiskText(pathWith(bytes)); },
                    ThrowsMessage<FileError>(HasSubstr("byte-order mark")));
}

}  // namespace
}  // namespace gclab
