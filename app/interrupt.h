#pragma once

#include <csignal>
#include <stop_token>

namespace gclab::app {

/// What a shell reports for a process that Ctrl+C ended.
inline constexpr int interrupted = 128 + SIGINT;

/// After the first Ctrl+C or SIGTERM the work ends in order, with its summary and files. A second one kills
/// it. Register no stop_callback with the token: it would run in the signal handler.
std::stop_token stopOnInterrupt();

}  // namespace gclab::app
