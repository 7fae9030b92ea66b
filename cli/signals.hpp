#pragma once

#include <atomic>

namespace taquin::cli {

/// From now on Ctrl-C or SIGTERM halts the work, and a second one kills the process.
void handle_signals();

/// The signal that halted the work, or zero.
int halting_signal();

/// Asks all work to end soon, as after Ctrl-C or a failed write.
void halt();
bool halted();
/// For `Limits::interrupt`.
const std::atomic<bool>* halt_flag();

}  // namespace taquin::cli
