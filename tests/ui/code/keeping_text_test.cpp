#include "core/files/source_reader.h"
#include "tests/ui/code/code_test.h"

namespace gclab::ui {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;

class KeepingText : public CodeTest {
protected:
    /// As editors that save safely do.
    void replaceByRenaming(const QString& name, const std::string& bytes) const {
        AtomicFile file{folder.filePath(name).toStdString()};
        file.write(bytes);
        file.commit();
    }
    QStringList copies() const { return QDir{folder.filePath("unsaved")}.entryList({"*.json"}); }
    bool isOfferedToAnotherWindow() const {
        Recovery<CopyOfFiles> other{folder.filePath("unsaved")};
        other.findLeftover();
        return other.leftover() != nullptr;
    }
};

TEST_F(KeepingText, AFileIsSavedAsItWasFound) {
    for (const auto& [before, after] : {std::pair{"é\nb"s, "x\né\nb"s},
                                        {"\xEF\xBB\xBFé\r\nb"s, "\xEF\xBB\xBFx\r\né\r\nb"s},
                                        {"\xE9\rb"s, "x\r\xE9\rb"s},
                                        {"\xFF\xFE\xE9\0\n\0b\0"s, "\xFF\xFEx\0\n\0\xE9\0\n\0b\0"s},
                                        {"\xFE\xFF\0\xE9\0\n\0b"s, "\xFE\xFF\0x\0\n\0\xE9\0\n\0b"s}}) {
        const QString path = write("a.cs", before);
        window->document().open({path});
        EXPECT_EQ(source(), "é\nb");
        EXPECT_EQ(readSource(path.toStdString()).text, source());
        enter("x\n");
        hit("Ctrl+S");
        EXPECT_EQ(contentsOf(path), after);
        EXPECT_FALSE(files().isModified());
    }
    writeDiskText(folder.filePath("b.cs"), {"é→", {.encoding = QStringConverter::Latin1}});
    EXPECT_EQ(contentsOf(folder.filePath("b.cs")), "é→");
}

TEST_F(KeepingText, WhatCannotBeEditedIsRefusedAndTheTextStays) {
    edit("kept");
    for (const auto& [path, why] : {std::pair{write("b.cs", "a\0b"s), "not text"},
                                    {folder.path(), "not an ordinary file"},
                                    {folder.filePath("none.cs"), "none.cs"}}) {
        page().document().open(QStringList{path});  // The window would read a folder as logs.
        EXPECT_THAT(answer(QMessageBox::Ok), HasSubstr(why));
        EXPECT_EQ(source(), "kept");
    }
}

TEST_F(KeepingText, EveryWayOutAsksFirst) {
    edit("");
    enter("mine");
    const QString other = write("b.cs", "other");
    for (const std::function<void()>& leave : std::vector<std::function<void()>>{
             [&] { hit("Ctrl+N"); }, [&] { hit("Ctrl+Alt+1"); }, [&] { window->document().open({other}); },
             [&] { page().editLiveProgram(); }, [&] { hit("F6, Ctrl+Q"); }}) {
        leave();
        EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("a.cs"));
        EXPECT_EQ(source(), "mine");
        EXPECT_TRUE(page().isVisible());
    }
    hit("F6, Ctrl+Alt+1, Shift+F7");
    EXPECT_EQ(source(), "mine");
}

TEST_F(KeepingText, ClosingSavesEachFileOfTheProgram) {
    const QString path = edit("");
    enter("first");
    hit("Ctrl+T");
    enter("second");
    awaitFrames();
    hit("Ctrl+W");
    EXPECT_THAT(answer(QMessageBox::Cancel), HasSubstr("File2.cs"));
    window->close();
    EXPECT_THAT(answer(QMessageBox::Save), HasSubstr("a.cs, File2.cs"));
    chooseFile(folder.filePath("b"));
    EXPECT_TRUE(eventually([this] { return !window->isVisible(); }));
    EXPECT_EQ(contentsOf(path), "first");
    EXPECT_EQ(contentsOf(folder.filePath("b.cs")), "second");
}

TEST_F(KeepingText, AChangeOnDiskIsLoadedUnlessThereAreEdits) {
    const QString path = edit("one");
    replaceByRenaming("a.cs", "renamed into place");
    ASSERT_TRUE(eventually([this] { return source() == "renamed into place"; }));
    EXPECT_FALSE(files().isModified());

    hit("Ctrl+A");
    enter("mine");
    write("a.cs", "theirs");
    hit("Ctrl+S");
    EXPECT_THAT(answer(QMessageBox::Ok), HasSubstr("changed on disk"));
    EXPECT_EQ(contentsOf(path), "theirs");
    takeOffer("Load it from disk");
    EXPECT_EQ(source(), "theirs");
    hit("Ctrl+Z");
    EXPECT_EQ(source(), "mine");

    write("a.cs", "theirs again");
    files().lookAtDisk();
    takeOffer("Keep mine");
    hit("Ctrl+S");
    EXPECT_EQ(contentsOf(path), "mine");

    QFile::remove(path);
    files().lookAtDisk();
    EXPECT_TRUE(files().isModified());
    takeOffer("Save it again");
    EXPECT_EQ(contentsOf(path), "mine");
}

TEST_F(KeepingText, SavingSparesAFileThatIsUnreadableOrWasDeleted) {
    const QString first = write("a.cs", "one");
    const QString second = write("b.cs", "two");
    window->document().open({first, second});
    QFile::remove(second);
    write("a.cs", "t\0h\0"s);
    enter("x");
    hit("Ctrl+S");
    EXPECT_THAT(answer(QMessageBox::Ok), HasSubstr("not replaced"));
    EXPECT_EQ(contentsOf(first), "t\0h\0"s);

    write("a.cs", "one");
    files().lookAtDisk();
    files().save();
    EXPECT_EQ(contentsOf(first), "xone");
    EXPECT_FALSE(QFile::exists(second));
    takeOffer("Save it again");
    EXPECT_EQ(contentsOf(second), "two");
}

TEST_F(KeepingText, NamesakesInConflictAreAnsweredInTurn) {
    QDir{folder.path()}.mkdir("b");
    window->document().open({write("x.cs", ""), write("b/x.cs", "")});
    for (const auto& file : files().files())
        file->editor().tools().replaceText("mine");
    write("x.cs", "theirs");
    write("b/x.cs", "theirs");
    files().lookAtDisk();
    takeOffer("Keep mine");
    takeOffer("Load it from disk");
    EXPECT_EQ(files().files()[0]->text(), "mine");
    EXPECT_EQ(files().files()[1]->text(), "theirs");
}

TEST_F(KeepingText, AFileKeepsItsFiguresIfAnotherIsClosedAsTheRunStarts) {
    window->document().open({write("a.cs", "class A {}"), write("b.cs", programWith(""))});
    page().run();
    files().closeCurrent();
    awaitFigures();
    EXPECT_EQ(files().current().indexInRun(), 1U);
}

TEST_F(KeepingText, ACrashsTextIsOfferedToOneWindowAndALiveWindowsToNone) {
    const QString unsaved = folder.filePath("unsaved");
    files().keepUnsavedTextIn(unsaved);
    const QString path = edit("saved");
    enter("un");
    ASSERT_TRUE(eventually([this] { return copies().size() == 1; }));
    EXPECT_FALSE(isOfferedToAnotherWindow());

    // A crash leaves the copy with nobody to hold its lock.
    QFile::copy(unsaved + '/' + copies().front(), unsaved + "/crashed.json");
    write("unsaved/damaged.json", "[{\"name\": ");
    open(requestFor(programWith("")));
    files().keepUnsavedTextIn(unsaved);
    window->showLeftover();
    EXPECT_TRUE(page().isVisible());
    EXPECT_FALSE(isOfferedToAnotherWindow());
    hit("Space");
    EXPECT_EQ(source(), "unsaved");
    EXPECT_EQ(contentsOf(path), "saved");
    EXPECT_TRUE(copies().contains("crashed.json"));
    hit("Ctrl+S");
    EXPECT_EQ(contentsOf(path), "unsaved");
    EXPECT_TRUE(eventually([this] { return copies() == QStringList{"damaged.json"}; }));
}

}  // namespace
}  // namespace gclab::ui
