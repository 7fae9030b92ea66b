#include "taquin/heartbeat.hpp"

#include <utility>

namespace taquin {

namespace {
using Clock = std::chrono::steady_clock;
thread_local Heartbeat* current = nullptr;
}  // namespace

Heartbeat::Heartbeat(std::function<void()> beat)
    : beat_(std::move(beat)), due_(Clock::now() + interval), outer_(std::exchange(current, this)) {}

Heartbeat::~Heartbeat() { current = outer_; }

bool Heartbeat::is_present() { return current != nullptr; }

void Heartbeat::keep() {
    if (current == nullptr || Clock::now() < current->due_) return;
    current->beat_();
    current->due_ = Clock::now() + interval;
}

}  // namespace taquin
