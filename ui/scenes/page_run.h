#pragma once

#include <QByteArray>
#include <utility>

#include "core/files/atomic_file.h"
#include "ui/charts/page.h"
#include "ui/scenes/handouts.h"

namespace gclab::ui {

/// Counts the pages of a handout as they are drawn, and leaves them blank once it is told to stop.
class PageRun {
public:
    PageRun(const Oversight& oversight, std::size_t total) : oversight_{oversight}, total_{total} {}

    /// This must outlive the page.
    Page watch(Page page) {
        page.draw = [this, draw = std::move(page.draw)](Canvas& canvas, QRect area) {
            if (isStopped())
                return;
            draw(canvas, area);
            ++done_;
            if (oversight_.progress)
                oversight_.progress(done_, total_);
        };
        return page;
    }

    bool isStopped() const { return oversight_.stop.stop_requested(); }

private:
    const Oversight& oversight_;
    std::size_t total_;
    std::size_t done_ = 0;
};

inline void writeAll(AtomicFile& file, const QByteArray& bytes) {
    file.write({bytes.begin(), bytes.end()});
}

}  // namespace gclab::ui
