#include "engines/cuda/card.hpp"

#ifndef TAQUIN_KERNEL_FILE

std::shared_ptr<taquin::cuda::Card> taquin::cuda::open_card() {
    throw CardFailure("this taquin was built without CUDA");
}

#else

#include "platform/embed.hpp"

TAQUIN_EMBED(taquin_kernel, TAQUIN_KERNEL_FILE)

namespace taquin::cuda {

namespace {

class CudaCard final : public Card {
public:
    std::shared_ptr<void> allocate(std::size_t bytes) override { return driver_->allocate(bytes); }
    void write(void* to_card, const void* from, std::size_t bytes) override { driver_->write(to_card, from, bytes); }
    void read(void* to, const void* from_card, std::size_t bytes) override { driver_->read(to, from_card, bytes); }

    int warps() const override { return blocks_ * Launch::block_threads / Launch::warp_lanes; }
    void run(const Launch& launch) override { driver_->launch(kernel, blocks_, Launch::block_threads, &launch); }

private:
    static constexpr const char* kernel = "taquin_search";

    std::unique_ptr<Driver> driver_ = open_driver(taquin_kernel);
    int blocks_ = driver_->resident_blocks(kernel, Launch::block_threads);
};

}  // namespace

std::shared_ptr<Card> open_card() { return std::make_shared<CudaCard>(); }

}  // namespace taquin::cuda

#endif
