#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>

namespace taquin::cuda {

/// No card can be had, or it cannot go on. Nothing that it had not finished counts.
class CardFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A GPU's memory. Any thread may call it, and each call returns when it is done or throws CardFailure.
class CardMemory {
public:
    virtual ~CardMemory() = default;

    /// Its bytes are zero. The pointer is only for the card to follow, and must not outlive it.
    virtual std::shared_ptr<void> allocate(std::size_t bytes) = 0;
    virtual void write(void* to_card, const void* from, std::size_t bytes) = 0;
    virtual void read(void* to, const void* from_card, std::size_t bytes) = 0;
};

/// A card with some kernels loaded.
class Driver : public CardMemory {
public:
    /// How many blocks of this many threads the card runs at once.
    virtual int resident_blocks(const char* kernel, int threads) = 0;
    /// Returns at once. Kernels run in order, and before any later read or write.
    virtual void launch(const char* kernel, int blocks, int threads, const void* argument) = 0;
};

/// Loads a fat binary on the first card that NVIDIA's driver shows. Throws CardFailure, with the reason, if there is
/// none. Only in a build with CUDA.
std::unique_ptr<Driver> open_driver(const std::byte* kernels);

}  // namespace taquin::cuda
