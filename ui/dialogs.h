#pragma once

#include <QStringList>
#include <QWidget>
#include <functional>

namespace gclab::ui {

// Each returns at once, and the run plays on behind its dialog.

void askToOpen(QWidget& window, const std::function<void(const QStringList&)>& open);
void askForLogs(QWidget& window, const std::function<void(const QStringList&)>& open);
void askWhereToSave(QWidget& window, const QString& suggestion,
                    const std::function<void(const QString&)>& save);
/// Each of `filters` ends like "(*.png)", and a name that has no ending gets that of the chosen one.
void askWhereToWrite(QWidget& parent, const QString& title, const QString& suggestion,
                     const QStringList& filters, std::function<void(const QString&)> write);
/// Calls neither if the user cancels.
void askAboutUnsavedWork(QWidget& window, const QString& question, const std::function<void()>& save,
                         const std::function<void()>& discard);
void showError(QWidget& window, const QString& message);
void showAbout(QWidget& window);

}  // namespace gclab::ui
