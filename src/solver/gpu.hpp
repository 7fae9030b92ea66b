#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

#include "engines/cuda/card_engine.hpp"
#include "solver/table_sets.hpp"

namespace taquin {

/// A solver's card: opened when a proof pays for it, and left alone for good once it has failed.
class Gpu {
public:
    using Open = std::function<std::shared_ptr<cuda::Card>()>;
    using MakeEngine = std::function<decltype(make_card_engine)>;

    /// Throws Error if `device` demands a card and there is none.
    Gpu(Device device, std::function<void(std::string_view)> on_notice, Open open = cuda::open_card,
        MakeEngine make_engine = make_card_engine);

    /// Whether every iteration that a card can do must go to it.
    bool is_demanded() const { return device_ == Device::gpu && !given_up_; }

    /// The engine for the next iteration. It is the card's if that is demanded, or if the iteration would take the
    /// processor long enough and getting the card ready takes at most `allowance`. Both are seconds on the clock.
    std::shared_ptr<const Engine> choose(LoadedEngine& loaded, double iteration, double allowance);

    void give_up(const cuda::CardFailure& failure);

private:
    Device device_;
    std::function<void(std::string_view)> on_notice_;
    Open open_;
    MakeEngine make_engine_;
    std::atomic<bool> given_up_;
    std::mutex mutex_;
    std::shared_ptr<cuda::Card> card_;
};

}  // namespace taquin
