#include "solver/gpu.hpp"

#include "taquin/error.hpp"

namespace taquin {

namespace {

constexpr double open_seconds = 1;
constexpr double copy_seconds_per_byte = 2e-10;
/// The card takes about as long for any iteration, however small.
constexpr double least_iteration_seconds = 0.002;

}  // namespace

Gpu::Gpu(Device device, std::function<void(std::string_view)> on_notice, Open open, MakeEngine make_engine)
    : device_(device),
      on_notice_(std::move(on_notice)),
      open_(std::move(open)),
      make_engine_(std::move(make_engine)),
      given_up_(device == Device::cpu) {
    try {
        if (is_demanded()) card_ = open_();
    } catch (const cuda::CardFailure& failure) {
        throw Error(std::string("no GPU can be used: ") + failure.what());
    }
}

std::shared_ptr<const Engine> Gpu::choose(LoadedEngine& loaded, double iteration, double allowance) {
    if (given_up_ || !loaded.for_card || (!is_demanded() && iteration < least_iteration_seconds)) return loaded.engine;
    const std::lock_guard lock(mutex_);
    if (loaded.on_card) return loaded.on_card;
    const double cost = (card_ ? 0 : open_seconds) + copy_seconds_per_byte * static_cast<double>(loaded.bytes);
    if (!is_demanded() && cost > allowance) return loaded.engine;
    try {
        if (!card_) card_ = open_();
        return loaded.on_card = make_engine_(card_, loaded.for_card);
    } catch (const cuda::CardFailure& failure) {
        // A machine without a card is nothing to report.
        if (card_) give_up(failure);
        given_up_ = true;
        return loaded.engine;
    }
}

void Gpu::give_up(const cuda::CardFailure& failure) {
    if (given_up_.exchange(true) || !on_notice_) return;
    on_notice_(std::string("the GPU failed, so the processor carries on: ") + failure.what());
}

}  // namespace taquin
