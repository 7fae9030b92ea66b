#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>

#include "engines/cuda/data.hpp"

namespace taquin::cuda {

/// No card can be had, or it cannot go on. Nothing that it had not finished counts.
class CardFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A GPU with the kernel loaded. Any thread may call it, and each call returns when it is done or throws CardFailure.
class Card {
public:
    virtual ~Card() = default;

    /// How many warps it runs at once.
    virtual int warps() const = 0;

    /// The pointer is only for the card to follow, and must not outlive it.
    virtual std::shared_ptr<void> allocate(std::size_t bytes) = 0;
    virtual void write(void* to_card, const void* from, std::size_t bytes) = 0;
    virtual void read(void* to, const void* from_card, std::size_t bytes) = 0;
    virtual void run(const Launch& launch) = 0;
};

/// The first card that NVIDIA's driver shows. Throws CardFailure, with the reason, if there is none.
std::shared_ptr<Card> open_card();

}  // namespace taquin::cuda
