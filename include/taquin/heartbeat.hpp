#pragma once

#include <chrono>
#include <functional>

namespace taquin {

/// For a host that can look for signals on one thread only, as Python does. While it lives, the library's work calls
/// `beat` on the thread that made it, about 20 times a second. `beat` must not throw; it may set `Limits::interrupt`.
class Heartbeat {
public:
    static constexpr std::chrono::milliseconds interval{50};

    explicit Heartbeat(std::function<void()> beat);
    Heartbeat(const Heartbeat&) = delete;
    Heartbeat& operator=(const Heartbeat&) = delete;
    ~Heartbeat();

    /// Whether this thread has one.
    static bool is_present();
    /// Beats, if this thread has one and it is due.
    static void keep();

private:
    std::function<void()> beat_;
    std::chrono::steady_clock::time_point due_;
    Heartbeat* outer_;
};

}  // namespace taquin
