#include "engines/cuda/warp.hpp"

namespace taquin::cuda {
namespace {

constexpr Word all_lanes = ~Word{0};
constexpr int blocks_per_processor = 4;

/// A warp as each of its threads sees it.
class CardLanes {
public:
    __device__ explicit CardLanes(const Tables& tables) : lane_(tables) {}

    /// What the lanes write, all can read afterwards.
    template <class Work>
    __device__ void each(Work work) {
        work(lane_, me());
        __syncwarp();
    }

    template <class Question>
    __device__ Word vote(Question question) const {
        return __ballot_sync(all_lanes, question(lane_));
    }

    // These are for words that other warps change too. All lanes get the same answer.
    __device__ static Word read(const Word& shared) {
        return __shfl_sync(all_lanes, *static_cast<const volatile Word*>(&shared), 0);
    }
    __device__ static Word add_once(Word& shared, Word count) {
        return __shfl_sync(all_lanes, me() == 0 ? atomicAdd(&shared, count) : 0, 0);
    }

    template <class Count>
    __device__ void add_all(std::uint64_t& shared, Count count) const {
        Word sum = count(lane_);
        for (int apart = Launch::warp_lanes / 2; apart > 0; apart /= 2) sum += __shfl_xor_sync(all_lanes, sum, apart);
        if (me() == 0 && sum > 0) atomicAdd(reinterpret_cast<unsigned long long*>(&shared), sum);
    }

    __device__ static bool is_first_to_set(Word& shared) { return atomicExch(&shared, 1) == 0; }

private:
    __device__ static int me() { return threadIdx.x % Launch::warp_lanes; }

    Lane lane_;
};

}  // namespace

extern "C" __global__ void __launch_bounds__(Launch::block_threads, blocks_per_processor)
    taquin_search(const __grid_constant__ Launch launch) {
    __shared__ std::uint64_t tables[sizeof(Tables) / sizeof(std::uint64_t)];
    for (unsigned word = threadIdx.x; word < std::size(tables); word += blockDim.x)
        tables[word] = reinterpret_cast<const std::uint64_t*>(launch.tables)[word];
    __syncthreads();
    Warp<CardLanes> warp(launch, *reinterpret_cast<const Tables*>(tables),
                         (blockIdx.x * blockDim.x + threadIdx.x) / Launch::warp_lanes);
    while (warp.run_round()) {
    }
    warp.finish();
}

}  // namespace taquin::cuda
