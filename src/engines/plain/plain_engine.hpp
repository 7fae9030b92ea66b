#pragma once

#include <vector>

#include "bounds/bound.hpp"
#include "engines/plain/plain_walker.hpp"
#include "platform/checksum.hpp"

namespace taquin {

/// The order of a plain search follows its bound, so each has rules of its own.
inline Engine::Traits plain_traits(std::string_view bound, double seconds_per_node) {
    const Rules rules = checksum(std::as_bytes(std::span(bound))) % (Rules{1} << 44) * 256;
    return {.method = bound, .rules = rules, .seconds_per_node = seconds_per_node, .in_order = true};
}

/// IDA* over any bound, on any shape that the bound takes.
template <Bound B>
class PlainEngine final : public Engine {
public:
    PlainEngine(Shape shape, int home) : Engine(plain_traits(B::name, 2e-8)), bound_(shape, home) {}

    std::unique_ptr<Walker> walker(const Position& position) const override {
        return std::make_unique<PlainWalker<BoundedBoard>>(BoundedBoard(bound_, position));
    }

private:
    /// A position with the bound's state before each of its moves.
    class BoundedBoard {
    public:
        BoundedBoard(const B& bound, const Position& position)
            : bound_(bound), position_(position), states_{bound.start(position)}, value_(bound.value(states_[0])) {}

        int bound() const { return value_; }
        bool can_move(Move move) const { return neighbour(position_.shape, position_.blank, move) != no_cell; }
        int change(Move move) const { return bound_.value(after(move)) - value_; }

        void apply(Move move, int change) {
            states_.push_back(after(move));
            position_.apply(move);
            value_ += change;
        }

        void undo(Move move, int change) {
            states_.pop_back();
            position_.apply(opposite(move));
            value_ -= change;
        }

    private:
        typename B::State after(Move move) const {
            const int from = neighbour(position_.shape, position_.blank, move);
            return bound_.after(states_.back(), {position_.tiles[from], from, position_.blank});
        }

        const B& bound_;
        Position position_;
        std::vector<typename B::State> states_;
        int value_;
    };

    B bound_;
};

}  // namespace taquin
