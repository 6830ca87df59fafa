#pragma once

#include <QTextBrowser>

namespace gclab::ui {

/// Shows one page of the manual at a time, and follows its links.
class ManualView : public QTextBrowser {
public:
    ManualView();

    /// Tints each place where one of the words stands, on this page and those that follow.
    void highlight(const QString& words);

protected:
    void doSetSource(const QUrl& address, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& address) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void finishLoading(const QUrl& address);
    void typeset();
    void fitImages();

    /// `source()` still names the one before while a page loads.
    QUrl page_;
    QString highlighted_;
};

}  // namespace gclab::ui
