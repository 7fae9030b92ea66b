#pragma once

#include <cstddef>
#include <functional>

namespace taquin {

/// Runs `work(0)` on the calling thread and `work(1)`... beside it, and waits for all. Rethrows the first exception.
/// With one thread it starts none. Parts for which the system has no thread run in turn after the first, so no part
/// may wait for another to begin.
void run_on_threads(int threads, const std::function<void(int thread)>& work);

/// Calls `work(index, thread)` for each index below `count`, handing them out in order, on demand.
void parallel_for(int threads, std::size_t count, const std::function<void(std::size_t index, int thread)>& work);

}  // namespace taquin
