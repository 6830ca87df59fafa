#pragma once

#include <optional>

#include "ui/code/code_document.h"
#include "ui/code/code_session.h"
#include "ui/step/notice.h"

namespace gclab::ui {

/// What the user must decide about their text: a crash's leftover, or a change on disk.
std::optional<Notice> noticeOfFiles(CodeDocument& document);

/// None unless the source's last run had too few collections to compare, and a nursery would give it more.
std::optional<Assignment> smallerNurseryFor(const CodeDocument& document, const CodeSession& session);

/// Starts a run, with one setting changed or none.
using RunAgain = std::function<void(const std::optional<Assignment>&)>;

/// How the run stands. `live` has the settings that the next one would get.
Notice noticeOfRun(const CodeDocument& document, CodeSession& session, const RunRequest& live,
                   const RunAgain& runAgain);

}  // namespace gclab::ui
