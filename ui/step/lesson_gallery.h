#pragma once

#include <QWidget>

#include "ui/step/step_document.h"

namespace gclab::ui {

// Each returns at once.

/// The built-in lessons, with their summaries.
void showLessonGallery(QWidget& window, StepDocument& document);
void askToOpenLesson(QWidget& window, StepDocument& document);

/// Without its Markdown.
QString plainSummaryOf(const Lesson& lesson);

}  // namespace gclab::ui
