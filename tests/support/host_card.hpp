#pragma once

#include <cstring>
#include <limits>
#include <list>
#include <vector>

#include "engines/cuda/card.hpp"
#include "engines/cuda/warp.hpp"

namespace taquin::testing {

class HostLanes {
public:
    using Word = cuda::Word;

    explicit HostLanes(const cuda::Tables& tables) : lanes_(cuda::Launch::warp_lanes, cuda::Lane(tables)) {}

    void each(auto work) {
        for (int me = 0; cuda::Lane & lane : lanes_) work(lane, me++);
    }
    Word vote(auto question) {
        Word votes = 0;
        each([&](const cuda::Lane& lane, int me) { votes |= Word{question(lane)} << me; });
        return votes;
    }
    void add_all(std::uint64_t& shared, auto count) {
        each([&](const cuda::Lane& lane, int) { shared += count(lane); });
    }
    static Word read(const Word& shared) { return shared; }
    static Word add_once(Word& shared, Word count) { return std::exchange(shared, shared + count); }
    static bool is_first_to_set(Word& shared) { return std::exchange(shared, 1) == 0; }

private:
    std::vector<cuda::Lane> lanes_;
};

/// Stands in for a GPU: it runs a few of the kernel's own warps on the host, a round of each in turn.
class HostCard final : public cuda::Card {
public:
    /// After these run out, it fails.
    std::size_t free_bytes = std::numeric_limits<std::size_t>::max();
    int sound_launches = std::numeric_limits<int>::max();

    bool loses_nodes = false;

    int warps() const override { return 3; }

    std::shared_ptr<void> allocate(std::size_t bytes) override {
        if (bytes > free_bytes) throw cuda::CardFailure("out of memory");
        free_bytes -= bytes;
        return std::make_shared<cuda::Node[]>(bytes / sizeof(cuda::Node) + 1);
    }
    void write(void* to_card, const void* from, std::size_t bytes) override { std::memcpy(to_card, from, bytes); }
    void read(void* to, const void* from_card, std::size_t bytes) override { std::memcpy(to, from_card, bytes); }

    void run(const cuda::Launch& launch) override {
        if (sound_launches-- <= 0) throw cuda::CardFailure("it fell off the bus");
        cuda::Launch shortened = launch;
        shortened.rounds = std::min(launch.rounds, 200);
        std::list<cuda::Warp<HostLanes>> running;
        for (int warp = 0; warp < warps(); ++warp) running.emplace_back(shortened, *launch.tables, warp);
        while (!running.empty()) {
            running.remove_if([](cuda::Warp<HostLanes>& warp) {
                if (warp.run_round()) return false;
                warp.finish();
                return true;
            });
        }
        if (loses_nodes) launch.report->returned /= 2;
    }
};

}  // namespace taquin::testing
