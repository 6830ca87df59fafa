#pragma once

#include <QObject>

// QScintilla's headers need these of Qt's keywords, which are switched off.
#define signals Q_SIGNALS
#define slots Q_SLOTS
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexercsharp.h>
#include <Qsci/qsciscintilla.h>
#undef signals
#undef slots

namespace gclab::ui {

/// The lower numbers belong to lexers.
enum EditorIndicator { StatementIndicator = 8, ErrorIndicator, MatchIndicator };

}  // namespace gclab::ui
