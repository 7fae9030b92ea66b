#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "enumerate/snapshot.hpp"
#include "platform/budget.hpp"
#include "puzzle/position.hpp"

namespace taquin::census {

/// What to count, and with what. The shape has at least two columns, and no more columns than rows.
struct Request {
    Shape shape;
    int home = 0;
    Metric metric = Metric::single;
    int max_distance = 0;
    std::size_t most_samples = 0;
    int threads = 1;
    std::uint64_t memory = 0;
    /// Whether the search must be fit to save after a limit has stopped it.
    bool resumable = false;
};

/// The boards at one distance.
struct Layer {
    std::uint64_t count = 0;
    /// The same ones on any number of threads.
    std::vector<Position> samples;
};

/// A breadth-first search that starts with the goal as its last layer.
class LayerSearch {
public:
    virtual ~LayerSearch() = default;

    /// Finds the layer after the last, which is at `distance`. Nothing if the budget ends first.
    virtual std::optional<Layer> advance(int distance, Budget& budget) = 0;

    /// About what `save` writes.
    virtual std::uint64_t state_bytes() const = 0;
    virtual void save(SnapshotWriter& writer) const = 0;
    virtual void load(SnapshotReader& reader) = 0;
};

}  // namespace taquin::census
