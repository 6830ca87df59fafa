#include "ui/step/lesson_gallery.h"

#include <QDialog>
#include <QFileDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QTextDocument>

#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/scenes/collector_title.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

constexpr int galleryColumns = 3;

QString collectorsOf(const Lesson& lesson) {
    QStringList names;
    for (const Scenario& side : lesson.sides)
        names << shortTitleOf(collectorFor(side.request));
    names.removeDuplicates();
    return names.join(" and ");
}

/// A button whose labels wrap.
class LessonCard : public QPushButton {
public:
    LessonCard(const Lesson& lesson, int number) {
        describe(*this, textOf(lesson.title),
                 "Open this lesson. From a terminal: gclab " + textOf(lesson.name));
        setAccessibleDescription(plainSummaryOf(lesson));
        setProperty("card", true);
        setCursor(Qt::PointingHandCursor);
        QSizePolicy policy{QSizePolicy::Ignored, QSizePolicy::Preferred};
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        auto* grid = new QGridLayout{this};
        grid->setContentsMargins(10, 8, 10, 8);
        grid->setVerticalSpacing(2);
        grid->addWidget(plainLabel(QString{"%1"}.arg(number, 2, 10, QChar{'0'}), "number"), 0, 0,
                        Qt::AlignTop);
        const QString length = countOf(lesson.screens.size(), "screen") + ", " + collectorsOf(lesson);
        int row = 0;
        for (QLabel* label : {plainLabel(textOf(lesson.title), "heading"), plainLabel(plainSummaryOf(lesson)),
                              plainLabel(length, "muted")}) {
            label->setWordWrap(true);
            label->setAlignment(Qt::AlignTop);
            grid->addWidget(label, row++, 1);
        }
        grid->setColumnStretch(1, 1);
        grid->setRowStretch(1, 1);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    /// A button would take Up and Down for Left and Right.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
            QPushButton::keyPressEvent(event);
            return;
        }
        const QList<QPushButton*> cards = parentWidget()->findChildren<QPushButton*>();
        const int step = event->key() == Qt::Key_Up ? -galleryColumns : galleryColumns;
        QPushButton* next = cards.value(cards.indexOf(this) + step, this);
        next->setFocus(Qt::TabFocusReason);
        window()->findChild<QScrollArea*>()->ensureWidgetVisible(next);
    }
};

QWidget* lessonCards(QDialog& gallery, StepDocument& document) {
    auto* cards = new QWidget;
    auto* grid = new QGridLayout{cards};
    grid->setContentsMargins(0, 6, 0, 6);
    grid->setSpacing(10);
    int place = 0;
    for (const Lesson& lesson : builtInLessons()) {
        auto* card = new LessonCard{lesson, place + 1};
        QObject::connect(card, &QPushButton::clicked, &gallery, [&gallery, &document, lesson] {
            gallery.accept();
            document.open(lesson);
        });
        grid->addWidget(card, place / galleryColumns, place % galleryColumns);
        grid->setColumnStretch(place++ % galleryColumns, 1);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(cards);
    return scroller;
}

}  // namespace

QString plainSummaryOf(const Lesson& lesson) {
    QTextDocument summary;
    summary.setMarkdown(textOf(lesson.summary), QTextDocument::MarkdownNoHTML);
    return summary.toPlainText().simplified();
}

void showLessonGallery(QWidget& window, StepDocument& document) {
    auto* gallery = new QDialog{&window};
    gallery->setWindowTitle("Lessons");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        buttonFor("Open a lesson file…", "Open a lesson that is written in Markdown.", [&, gallery] {
            gallery->accept();
            askToOpenLesson(window, document);
        }));
    buttons->addWidget(
        buttonFor("Write a program", "Start a program of your own on the Step page (Ctrl+N).", [&, gallery] {
            gallery->accept();
            document.startNewProgram();
        }));
    buttons->addStretch();
    buttons->addWidget(buttonFor("Close", "Open no lesson (Esc).", [gallery] { gallery->reject(); }));

    auto* column = new QVBoxLayout{gallery};
    column->setContentsMargins(16, 12, 16, 12);
    column->addWidget(plainLabel("How garbage collection works", "answer"));
    column->addWidget(
        plainLabel("Each lesson steps through a small program, and asks you to predict before it shows. They "
                   "build on each other.",
                   "muted"));
    QWidget* cards = lessonCards(*gallery, document);
    column->addWidget(cards, 1);
    column->addLayout(buttons);
    const int line = window.fontMetrics().height();
    gallery->resize(QSize{line * 72, line * 41}.boundedTo(window.size() * 0.94));
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    gallery->open();
    cards->findChild<QPushButton*>()->setFocus();
}

void askToOpenLesson(QWidget& window, StepDocument& document) {
    auto* dialog = new QFileDialog{&window, "Open a lesson", {}, "Lessons (*.md)"};
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &window,
                     [&document](const QString& path) { document.open(QStringList{path}); });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

}  // namespace gclab::ui
