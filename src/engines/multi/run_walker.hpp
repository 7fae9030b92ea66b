#pragma once

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "proof/engine.hpp"

namespace taquin {

/// The bound plays no part in its trails.
inline constexpr Rules run_rules = 512;

/// Depth-first search on its own stack, because a large board's bound may be many thousands.
///
/// A trail's first digit is the first move's axis. Each further one counts the stops that a move has tried before its
/// own: those of one direction, then those of the other.
template <class BoundedBoard>
class RunWalker final : public Walker {
public:
    RunWalker(BoundedBoard board, Shape shape)
        : board_(std::move(board)),
          digit_bits_(std::bit_width(static_cast<unsigned>(std::max({shape.rows, shape.cols, 2}) - 2))) {
        while (!board_.may_take(root_bound_, false) && !board_.may_take(root_bound_, true)) ++root_bound_;
    }

    int lower_bound() const override { return root_bound_; }

    Iteration search(int bound, Packet packet, Budget& budget) override {
        while (!runs_.empty()) close_run();
        if (board_.solved()) return {Iteration::Result::found};
        Iteration iteration{Iteration::Result::none};
        for (const bool vertical : {false, true}) {
            const Packet half{vertical ? trail_end / 2 : 0, vertical ? trail_end : trail_end / 2};
            if (!packet.overlaps(half) || !board_.may_take(bound, vertical)) continue;
            open_run(vertical, half.begin, trail_end / 2, iteration);
            run(bound, packet, budget, iteration);
            if (iteration.result != Iteration::Result::none) break;
        }
        budget.spend(std::exchange(unspent_, 0));
        if (iteration.result != Iteration::Result::found) return iteration;
        for (const Run& run : runs_) iteration.path.insert(iteration.path.end(), run.steps, run.move);
        return iteration;
    }

private:
    struct Run {
        Move move;
        int steps;
        /// The next stop's trails start here, and are `span` wide. Where they have run out, stops share one.
        Trail next;
        Trail span;
    };

    void run(int bound, Packet packet, Budget& budget, Iteration& iteration) {
        for (std::uint64_t slice = budget.slice(4096); !runs_.empty();) {
            Run& run = runs_.back();
            if (run.next >= packet.end || !board_.step(run.move)) {
                close_run();
                continue;
            }
            ++run.steps;
            const Trail trail = std::exchange(run.next, run.next + run.span);
            if (board_.solved()) return void(iteration.result = Iteration::Result::found);
            if (++unspent_ >= slice) {
                iteration.reached = trail;
                if (!budget.spend(std::exchange(unspent_, 0)))
                    return void(iteration.result = Iteration::Result::stopped);
                slice = budget.slice(4096);
            }
            const bool vertical = !is_vertical(run.move);
            const bool in_packet = trail >= packet.begin || run.next > packet.begin;
            if (in_packet && board_.may_take(bound - static_cast<int>(runs_.size()), vertical))
                open_run(vertical, trail, run.span, iteration);
        }
    }

    void open_run(bool vertical, Trail trail, Trail span, Iteration& iteration) {
        runs_.push_back({vertical ? Move::up : Move::left, 0, trail, span >> digit_bits_});
        ++iteration.expanded;
    }

    /// Takes the last run back, and sends it the other way if it has not been there.
    void close_run() {
        Run& run = runs_.back();
        const Move back = opposite(run.move);
        for (; run.steps > 0; --run.steps) board_.step(back);
        if (back == Move::down || back == Move::right) {
            run.move = back;
        } else {
            runs_.pop_back();
        }
    }

    BoundedBoard board_;
    int digit_bits_;
    int root_bound_ = 0;
    std::vector<Run> runs_;
    std::uint64_t unspent_ = 0;
};

}  // namespace taquin
