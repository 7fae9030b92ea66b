// Each warp is a depth-first search whose 32 lanes share one stack. So all lanes have work while the stack has, and
// they work on close relatives, whose look-ups often hit the same lines of the cache.

#include "engines/cuda/lane.hpp"

namespace taquin::cuda {
namespace {

constexpr Word all_lanes = ~Word{0};
constexpr int warp_lanes = Launch::warp_lanes;
constexpr int blocks_per_processor = 4;
constexpr int look_ups_per_round = 2;
constexpr int rounds_per_poll = 32;
constexpr int rounds_before_sharing = 96;

class Warp {
public:
    __device__ Warp(const Launch& launch, const Tables& tables)
        : launch_(launch),
          lane_(tables),
          number_((blockIdx.x * blockDim.x + threadIdx.x) / warp_lanes),
          stack_(launch.stacks + std::size_t{number_} * Launch::stack_nodes),
          height_(launch.heights[number_]),
          rounds_left_(launch.rounds) {}

    __device__ void run() {
        for (;; --rounds_left_) {
            const Word idle = __ballot_sync(all_lanes, lane_.is_idle());
            if (rounds_left_ % rounds_per_poll == 0) poll();
            if (rounds_left_ > 0 && height_ < count_bits(idle) && !none_given_) take_given();
            if (idle == all_lanes && (rounds_left_ <= 0 || height_ == 0)) break;
            if (rounds_left_ > 0) pop(idle);
            if (lane_.can_begin_child()) {
                lane_.begin_child();
                ++generated_;
            }
#pragma unroll 1
            for (int look = 0; look < look_ups_per_round; ++look) {
                if (lane_.is_asking()) {
                    lane_.look_up();
                    ++look_ups_;
                }
            }
            push();
        }
        finish();
    }

private:
    __device__ static int my_lane() { return threadIdx.x % warp_lanes; }
    /// How many of these lanes come before mine.
    __device__ static int place_among(Word lanes) { return count_bits(lanes & ((Word{1} << my_lane()) - 1)); }

    __device__ static Word reserve(Word* counter, Word count) {
        return __shfl_sync(all_lanes, my_lane() == 0 ? atomicAdd(counter, count) : 0, 0);
    }

    __device__ static void add(std::uint64_t* total, Word count) {
        for (int lanes = warp_lanes / 2; lanes > 0; lanes /= 2) count += __shfl_xor_sync(all_lanes, count, lanes);
        if (my_lane() == 0 && count > 0) atomicAdd(reinterpret_cast<unsigned long long*>(total), count);
    }

    __device__ void poll() {
        const volatile Report* report = launch_.report;
        if (__any_sync(all_lanes, report->found != 0)) rounds_left_ = min(rounds_left_, 0);
        if (__any_sync(all_lanes, report->taken >= launch_.given_count)) notice_none_given();
    }

    /// Other warps will soon have nothing to do, so this one ends early and shares out its stack.
    __device__ void notice_none_given() {
        none_given_ = true;
        rounds_left_ = min(rounds_left_, rounds_before_sharing);
    }

    __device__ void take_given() {
        const Word first = min(reserve(&launch_.report->taken, launch_.portion), launch_.given_count);
        const int count = min(launch_.portion, launch_.given_count - first);
        if (my_lane() < count) stack_[height_ + my_lane()] = launch_.given[first + my_lane()];
        height_ += count;
        if (count == 0) notice_none_given();
        __syncwarp();
    }

    __device__ void pop(Word idle) {
        const int place = height_ - 1 - place_among(idle);
        if (lane_.is_idle() && place >= 0) {
            const Node node = stack_[place];
            ++expanded_;
            if (!lane_.adopt(node) && atomicExch(&launch_.report->found, 1) == 0) {
                launch_.report->goal_trail = node.trail;
                launch_.report->goal_moves_left = node.moves_left;
            }
        }
        height_ = max(height_ - count_bits(idle), 0);
        __syncwarp();
    }

    __device__ void push() {
        const Word pushing = __ballot_sync(all_lanes, lane_.has_child());
        if (height_ > Launch::stack_nodes - warp_lanes) {
            launch_.report->overflowed = 1;
            height_ = rounds_left_ = 0;
        }
        if (lane_.has_child()) stack_[height_ + place_among(pushing)] = lane_.take_child(launch_.bound);
        height_ += count_bits(pushing);
        __syncwarp();
    }

    __device__ void finish() {
        Report* const report = launch_.report;
        if (none_given_ && height_ > 0) {
            Node* const out = launch_.returned + reserve(&report->returned, height_);
            for (int place = my_lane(); place < height_; place += warp_lanes) out[place] = stack_[place];
            height_ = 0;
        }
        if (my_lane() == 0) launch_.heights[number_] = height_;
        if (height_ > 0) reserve(&report->kept, height_);
        add(&report->generated, generated_);
        add(&report->expanded, expanded_);
        add(&report->look_ups, look_ups_);
    }

    const Launch& launch_;
    Lane lane_;
    Word number_;
    Node* stack_;
    int height_;
    /// At zero the lanes finish their parents, and take no more.
    int rounds_left_;
    bool none_given_ = false;
    Word generated_ = 0;
    Word expanded_ = 0;
    Word look_ups_ = 0;
};

}  // namespace

extern "C" __global__ void __launch_bounds__(Launch::block_threads, blocks_per_processor)
    taquin_search(const __grid_constant__ Launch launch) {
    __shared__ std::uint64_t words[sizeof(Tables) / sizeof(std::uint64_t)];
    for (unsigned word = threadIdx.x; word < std::size(words); word += blockDim.x)
        words[word] = reinterpret_cast<const std::uint64_t*>(launch.tables)[word];
    __syncthreads();
    Warp(launch, *reinterpret_cast<const Tables*>(words)).run();
}

}  // namespace taquin::cuda
