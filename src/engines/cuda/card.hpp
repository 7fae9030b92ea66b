#pragma once

#include <memory>

#include "engines/cuda/data.hpp"
#include "engines/cuda/driver.hpp"

namespace taquin::cuda {

/// A GPU with the search's kernel loaded.
class Card : public CardMemory {
public:
    /// How many warps it runs at once.
    virtual int warps() const = 0;
    /// The next read waits for its end.
    virtual void run(const Launch& launch) = 0;
};

/// The first card that NVIDIA's driver shows. Throws CardFailure, with the reason, if there is none.
std::shared_ptr<Card> open_card();

}  // namespace taquin::cuda
