#include "app/offscreen_application.h"

#include <spdlog/spdlog.h>

namespace gclab::app {

OffscreenApplication::OffscreenApplication() {
    for (const char* name :
         {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI", "QT_QPA_PLATFORMTHEME"})
        qunsetenv(name);
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        spdlog::log(type == QtFatalMsg ? spdlog::level::err : spdlog::level::debug, "{}",
                    message.toStdString());
    });
    application_.emplace(argc_, argv_.data());
}

}  // namespace gclab::app
