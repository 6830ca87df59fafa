#pragma once

#include <QDateTime>
#include <QDir>
#include <QElapsedTimer>
#include <QLockFile>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "ui/errand.h"
#include "ui/step/notice.h"
#include "ui/unsaved_copy.h"

namespace gclab::ui {

/// The most typing that a crash can lose.
inline constexpr std::chrono::milliseconds copyDelay{400};

/// Keeps a copy of a page's unsaved work, for after a crash. Each page of each window has a file of its own
/// in one folder, and holds a lock on it. A file whose lock can be taken was left by a process that is gone.
/// `Copy` is `CopyOfFiles` or `CopyOfMoment`.
template <class Copy>
class Recovery {
public:
    explicit Recovery(const QString& folder);
    /// The window has closed, so the user has answered for its text, and the copy goes.
    ~Recovery();

    /// Writes on another thread. With none, it removes the copy.
    void keep(std::optional<Copy> copy);
    /// Whether the last copy could not be written.
    bool hasFailed() const { return !failure_.isEmpty(); }

    /// Claims the latest of those that no other window is offering.
    void findLeftover();
    /// Null if it found none.
    const Copy* leftover() const { return leftover_ ? &*leftover_ : nullptr; }
    /// Its file becomes this window's copy, so the text is on disk at every moment. The next is offered.
    void adoptLeftover();

    /// The offer of a leftover, and the warning of a failure. None if there is neither.
    std::optional<Notice> notice(std::function<void()> restore);

private:
    /// A copy's path, and the lock on it.
    struct Claim {
        QString path;
        std::unique_ptr<QLockFile> lock;
    };

    static std::optional<Claim> claim(const QString& path);
    void removeOwnCopy();
    void discardLeftover();

    QDir folder_;
    Claim own_;
    Claim offered_;
    std::optional<Copy> leftover_;
    QDateTime leftAt_;
    /// Valid once the user has answered an offer. The next must not pass for the same one.
    QElapsedTimer sinceAnswer_;
    QString failure_;
    std::optional<Errand> writer_{std::in_place};
};

extern template class Recovery<CopyOfFiles>;
extern template class Recovery<CopyOfMoment>;

}  // namespace gclab::ui
