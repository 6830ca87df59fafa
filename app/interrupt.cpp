#include "app/interrupt.h"

namespace gclab::app {

std::stop_token stopOnInterrupt() {
    static const std::stop_source source;
    struct sigaction action {};
    action.sa_handler = [](int) { source.request_stop(); };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM})
        sigaction(signal, &action, nullptr);
    return source.get_token();
}

}  // namespace gclab::app
