#pragma once

#include <cstring>
#include <limits>

#include "engines/cuda/card.hpp"
#include "engines/cuda/lane.hpp"

namespace taquin::testing {

/// Stands in for a GPU: it runs the kernel's own lane on the host, as one warp of one lane.
class HostCard final : public cuda::Card {
public:
    /// After these run out, it fails.
    std::size_t free_bytes = std::numeric_limits<std::size_t>::max();
    int sound_launches = std::numeric_limits<int>::max();

    int warps() const override { return 1; }

    std::shared_ptr<void> allocate(std::size_t bytes) override {
        if (bytes > free_bytes) throw cuda::CardFailure("out of memory");
        free_bytes -= bytes;
        return std::make_shared<cuda::Node[]>(bytes / sizeof(cuda::Node) + 1);
    }
    void write(void* to_card, const void* from, std::size_t bytes) override { std::memcpy(to_card, from, bytes); }
    void read(void* to, const void* from_card, std::size_t bytes) override { std::memcpy(to, from_card, bytes); }

    void run(const cuda::Launch& launch) override {
        if (sound_launches-- <= 0) throw cuda::CardFailure("it fell off the bus");
        cuda::Report& report = *launch.report;
        cuda::Word& height = *launch.heights;
        cuda::Lane lane(*launch.tables);
        for (int parents = 0; parents < 1000 && report.found == 0; ++parents) {
            if (height == 0 && report.taken < launch.given_count)
                launch.stacks[height++] = launch.given[report.taken++];
            if (height == 0) break;
            const cuda::Node parent = launch.stacks[--height];
            ++report.expanded;
            if (!lane.adopt(parent)) {
                report.found = 1;
                report.goal_trail = parent.trail;
                report.goal_moves_left = parent.moves_left;
            }
            for (; lane.can_begin_child(); ++report.generated) {
                for (lane.begin_child(); lane.is_asking(); ++report.look_ups) lane.look_up();
                if (lane.has_child()) launch.stacks[height++] = lane.take_child(launch.bound);
            }
        }
        if (report.taken == launch.given_count) {
            report.returned = std::exchange(height, 0);
            std::copy_n(launch.stacks, report.returned, launch.returned);
        }
        report.kept = height;
    }
};

}  // namespace taquin::testing
