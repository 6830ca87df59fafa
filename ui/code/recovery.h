#pragma once

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "ui/code/code_file.h"
#include "ui/errand.h"

namespace gclab::ui {

/// The most typing that a crash can lose.
inline constexpr std::chrono::milliseconds copyDelay{400};

/// Keeps a copy of a window's unsaved text, for after a crash. Each window has a file of its own in one
/// folder, and holds a lock on it. A file whose lock can be taken was left by a process that is gone.
class Recovery {
public:
    struct Leftover {
        std::vector<FileDraft> files;
        QDateTime time;
    };

    explicit Recovery(const QString& folder);
    /// The window has closed, so the user has answered for its text, and the copy goes.
    ~Recovery();

    /// Writes on another thread. With no files, it removes the copy.
    void keep(std::vector<FileDraft> files);
    /// A warning, if the last copy could not be written. Otherwise empty.
    const QString& failure() const { return failure_; }

    /// Claims the latest of those that no other window is offering.
    void findLeftover();
    /// Null if it found none.
    const Leftover* leftover() const { return leftover_ ? &*leftover_ : nullptr; }
    /// Its file becomes this window's copy, so the text is on disk at every moment. The next is offered.
    void adoptLeftover();
    void discardLeftover();

private:
    /// A copy's path, and the lock on it.
    struct Claim {
        QString path;
        std::unique_ptr<QLockFile> lock;
    };

    static std::optional<Claim> claim(const QString& path);
    void removeOwnCopy();

    QDir folder_;
    Claim own_;
    Claim offered_;
    std::optional<Leftover> leftover_;
    QString failure_;
    std::optional<Errand> writer_{std::in_place};
};

}  // namespace gclab::ui
