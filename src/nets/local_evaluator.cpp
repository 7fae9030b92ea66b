#include "nets/local_evaluator.hpp"

#include "nets/lanes.hpp"
#include "nets/layout.hpp"

namespace taquin::learned {

namespace {

/// Of the cell so far from a patch's centre. 0 if it lies outside.
int slot_at(int down, int right) {
    if (std::abs(down) > 1 || std::abs(right) > 1) return 0;
    return feature::patch_slots + (3 * down + right + 4) * code_count;
}

int feature_of(int slot, int code) { return slot == 0 || code == blank_code ? feature::none : slot + code; }

/// So low that a patch round the wall never says anything.
Channels mute_sums() {
    Channels sums;
    sums.fill(INT16_MIN / 2);
    return sums;
}

/// Adds to the pool what a patch's outputs would gain if one feature replaced another in its sums.
template <class Lanes>
void change_outputs(Channels& pool, const Channels& sums, const Channels& added, const Channels& removed) {
    Channels before;
    Channels after;
    Lanes::copy(before, sums);
    Lanes::copy(after, sums);
    Lanes::exchange(after, added, removed);
    Lanes::activate(before);
    Lanes::activate(after);
    Lanes::exchange(pool, after, before);
}

}  // namespace

LocalEvaluator::LocalEvaluator(const Net& net, Shape shape)
    : net_(net),
      blocks_(net.blocks()),
      stride_(shape.cols + 1),
      instructions_(best_instructions()),
      codes_(offset_of(shape.rows + 2, 0), blank_code),
      sums_(patch_at(offset_of(shape.rows + 2, 0)), mute_sums()),
      steps_{-stride_, stride_, -1, 1} {
    for (int i = 0; i < block_channels; ++i) weights_[i] = net.head->weights[i / 2][0][i % 2];
    for (int cell = 0; cell < shape.cells(); ++cell) add_bias(cell / shape.cols, cell % shape.cols, shape);
    for (const Move move : all_moves) {
        // The blank goes from the middle of a 3x3 board to this cell.
        const int to = neighbour({3, 3}, 4, move);
        auto* change = changes_[static_cast<int>(move)].data();
        for (int down = -2; down <= 2; ++down) {
            for (int right = -2; right <= 2; ++right) {
                const Change seen{offset_of(down, right), slot_at(-down, -right),
                                  slot_at(to / 3 - 1 - down, to % 3 - 1 - right)};
                if (seen.entered != 0 || seen.left != 0) *change++ = seen;
            }
        }
    }
}

void LocalEvaluator::add_bias(int row, int col, Shape shape) {
    Channels* const sums = &sums_[patch_at(offset_of(row + 1, col))];
    std::fill_n(sums, blocks_, no_channels);
    const auto add = [&](int index) {
        for (int block = 0; block < blocks_; ++block)
            BaseLanes::exchange(sums[block], net_.features_of(block)[index], no_channels);
    };
    for (const int index : patch_biases(shape, row, col, {}, Sight::local)) add(index);
    for (int down = std::max(-1, -row); down <= std::min(1, shape.rows - 1 - row); ++down) {
        for (int right = std::max(-1, -col); right <= std::min(1, shape.cols - 1 - col); ++right)
            add(slot_at(down, right) + blank_code);
    }
}

void LocalEvaluator::put(int cell, int code) {
    const int old = std::exchange(codes_[cell], code);
    with_lanes(instructions_, [&](auto lanes) {
        for (int place = 0; place < 9; ++place) {
            const int slot = feature::patch_slots + place * code_count;
            Channels* const sums = &sums_[patch_at(cell - offset_of(place / 3 - 1, place % 3 - 1))];
            for (int block = 0; block < blocks_; ++block) {
                const Channels* const features = net_.features_of(block);
                lanes.exchange(sums[block], features[feature_of(slot, code)], features[feature_of(slot, old)]);
            }
        }
    });
}

int LocalEvaluator::change_of_patches(int to, Move move, int code) const {
    const int old = codes_[to + steps_[static_cast<int>(move)]];
    return scaled(with_lanes(instructions_, [&](auto lanes) {
        Channels pool{};
        for (int block = 0; block < blocks_; ++block) {
            const Channels* const features = net_.features_of(block);
            for (const auto [offset, entered, left] : changes_[static_cast<int>(move)]) {
                change_outputs<decltype(lanes)>(pool, sums_[patch_at(to + offset) + block],
                                                features[entered == 0 ? 0 : entered + code],
                                                features[left == 0 ? 0 : left + old]);
            }
        }
        std::uint32_t unit = 0;
        for (int i = 0; i < block_channels; ++i) unit += pool[i] * weights_[i];
        return static_cast<std::int32_t>(unit);
    }));
}

int LocalEvaluator::score_of_tile(int down, int right) const {
    // Training has seen few tiles that are farther.
    const auto cut = [](int way) { return std::min(std::abs(way), 6); };
    const std::int64_t term = net_.head->terms[term::displacement + pair_of(cut(down), cut(right))][0];
    return (std::abs(down) + std::abs(right)) * step_score(net_.kind.metric) + scaled(3 * term);
}

int LocalEvaluator::scaled(std::int64_t unit) const {
    return static_cast<int>(unit * net_.head->output[0] >> (hidden_shift + output_shift));
}

}  // namespace taquin::learned
