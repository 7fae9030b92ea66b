#include "train/backprop.hpp"

#include <algorithm>

namespace taquin::learned {

namespace {

// The compiler vectorises these loops once it knows that their arrays are apart.
template <int count = block_channels>
void add_scaled(float* __restrict to, const float* __restrict from, float factor) {
    for (int i = 0; i < count; ++i) to[i] += factor * from[i];
}

void exchange(float* __restrict to, const float* __restrict added, const float* __restrict removed) {
    for (int i = 0; i < block_channels; ++i) to[i] += added[i] - removed[i];
}

void activate(const float* __restrict sums, float* __restrict outputs, float* __restrict slopes,
              float* __restrict pool) {
    for (int i = 0; i < block_channels; ++i) {
        const float clamped = std::min(std::max(sums[i], 0.F), 1.F);
        slopes[i] = sums[i] < 1 ? 2 * pool_scale * clamped : 0;
        const float output = pool_scale * clamped * clamped;
        pool[i] += output - outputs[i];
        outputs[i] = output;
    }
}

void add_pull(float* __restrict to, const float* __restrict slopes, const float* __restrict from_here,
              const float* __restrict from_later) {
    for (int i = 0; i < block_channels; ++i) to[i] += slopes[i] * (from_here[i] - from_later[i]);
}

/// As wide as a register.
using Vector = float __attribute__((vector_size(__BIGGEST_ALIGNMENT__), may_alias));
/// A product of matrices keeps this many rows in registers, so the examples are padded to a multiple.
constexpr std::size_t tile_rows = sizeof(Vector) / 16;

/// Adds `factor(row, k)` times `from(k)` to `to(row)`, for all rows and k. Each of the two has `unit_count` floats.
void multiply_add(std::size_t rows, std::size_t inner, auto to, auto factor, auto from) {
    constexpr int vectors = sizeof(Hidden) / sizeof(Vector);
    for (std::size_t first = 0; first < rows; first += tile_rows) {
        Vector sums[tile_rows][vectors] = {};
        for (std::size_t k = 0; k < inner; ++k) {
            for (std::size_t row = 0; row < tile_rows; ++row) {
                for (int i = 0; i < vectors; ++i)
                    sums[row][i] += factor(first + row, k) * reinterpret_cast<const Vector*>(from(k))[i];
            }
        }
        for (std::size_t row = 0; row < tile_rows; ++row) {
            for (int i = 0; i < vectors; ++i) reinterpret_cast<Vector*>(to(first + row))[i] += sums[row][i];
        }
    }
}

}  // namespace

void Backprop::record(const Tiles* before, const Tiles& after) {
    const std::size_t first = edits_.size();
    const auto record_cell = [&](int cell) {
        const Layout::Placement& added = layout_->placement(after[cell], cell);
        const Layout::Placement* removed = before != nullptr ? &layout_->placement((*before)[cell], cell) : nullptr;
        for (const auto [window, slot, view] : layout_->taps(cell)) {
            edits_.push_back(
                {window, slot + added.codes[view], removed != nullptr ? slot + removed->codes[view] : feature::none});
        }
        for (int i = 0; i < std::ssize(added.terms); ++i) {
            term_edits_.push_back({added.terms[i], 1});
            if (removed != nullptr) term_edits_.push_back({removed->terms[i], -1});
        }
    };
    if (before != nullptr) {
        for_each_difference(before->data(), after.data(), layout_->cells(), record_cell);
    } else {
        for (int cell = 0; cell < layout_->cells(); ++cell) record_cell(cell);
        for (int window = 0; window < layout_->windows(); ++window) {
            for (const int index : layout_->biases(window)) edits_.push_back({window, index, feature::none});
        }
    }

    std::array<bool, Layout::max_windows> stale{};
    std::array<int, Layout::max_windows + 1> windows;
    int count = 0;
    for (const Edit& edit : std::span(edits_).subspan(first)) {
        windows[count] = edit.window;
        count += std::exchange(stale[edit.window], true) ? 0 : 1;
    }
    refreshed_.insert(refreshed_.end(), windows.begin(), windows.begin() + count);
    marks_.push_back({edits_.size(), term_edits_.size(), refreshed_.size()});
}

void Backprop::forward_block(const Floats* features, std::vector<Floats>& slopes) {
    slopes.resize(std::max(slopes.size(), refreshed_.size()));
    std::vector<Floats> sums(layout_->windows());
    std::vector<Floats> outputs(layout_->windows());
    Inputs pools{};
    for (std::size_t index = 0; index < count_; ++index) {
        for (std::size_t edit = marks_[index].edit; edit < marks_[index + 1].edit; ++edit) {
            const auto [window, added, removed] = edits_[edit];
            exchange(sums[window].data(), features[added].data(), features[removed].data());
        }
        for (std::size_t refresh = marks_[index].refresh; refresh < marks_[index + 1].refresh; ++refresh) {
            const int window = refreshed_[refresh];
            activate(sums[window].data(), outputs[window].data(), slopes[refresh].data(),
                     &pools[layout_->pool(window) * block_channels]);
        }
        add_scaled<input_count>(inputs_[index].data(), pools.data(), 1);
    }
}

std::vector<float> Backprop::forward(const Model& model, const Lesson& lesson) {
    layout_ = lesson.layout;
    count_ = lesson.examples.size();
    marks_.assign(1, {});
    edits_.clear();
    term_edits_.clear();
    refreshed_.clear();
    for (std::size_t index = 0; index < count_; ++index)
        record(index == 0 ? nullptr : &lesson.examples[index - 1].tiles, lesson.examples[index].tiles);

    const std::size_t padded = (count_ / tile_rows + 1) * tile_rows;
    inputs_.assign(padded, {});
    slopes_.resize(model.blocks());
    for (int block = 0; block < model.blocks(); ++block) forward_block(model.features_of(block), slopes_[block]);

    hidden_.assign(padded, {});
    Hidden terms{};
    for (std::size_t index = 0; index < count_; ++index) {
        for (std::size_t edit = marks_[index].term; edit < marks_[index + 1].term; ++edit)
            add_scaled<unit_count>(terms.data(), model.term(term_edits_[edit].index).data(), term_edits_[edit].sign);
        hidden_[index] = terms;
    }
    multiply_add(
        padded, input_count, [&](std::size_t index) { return hidden_[index].data(); },
        [&](std::size_t index, std::size_t input) { return inputs_[index][input]; },
        [&](std::size_t input) { return model.head[input].data(); });

    std::vector<float> excesses(count_);
    for (std::size_t index = 0; index < count_; ++index) {
        float sum = 0;
        for (int unit = 0; unit < unit_count; ++unit) {
            float& value = hidden_[index][unit];
            value = is_rectified(unit) ? std::max(value, 0.F) : value;
            sum += value * model.output()[unit];
        }
        excesses[index] = output_scale * sum;
    }
    return excesses;
}

void Backprop::backward(const Model& model, std::span<const float> errors, Model& gradient) {
    backward_head(model, errors, gradient);
    for (int block = 0; block < model.blocks(); ++block) backward_block(slopes_[block], gradient.features_of(block));
}

void Backprop::backward_head(const Model& model, std::span<const float> errors, Model& gradient) {
    // The derivatives by the hidden units: of each example, and summed from it on.
    std::vector<Hidden> own(inputs_.size());
    std::vector<Hidden> onward(inputs_.size());
    for (std::size_t index = count_; index-- > 0;) {
        const float error = errors[index] * output_scale;
        add_scaled<unit_count>(gradient.output().data(), hidden_[index].data(), error);
        for (int unit = 0; unit < unit_count; ++unit) {
            own[index][unit] = !is_rectified(unit) || hidden_[index][unit] > 0 ? error * model.output()[unit] : 0;
            onward[index][unit] = onward[index + 1][unit] + own[index][unit];
        }
        for (std::size_t edit = marks_[index].term; edit < marks_[index + 1].term; ++edit) {
            const auto [term, sign] = term_edits_[edit];
            add_scaled<unit_count>(gradient.term(term).data(), onward[index].data(), sign);
        }
    }
    multiply_add(
        input_count, count_, [&](std::size_t input) { return gradient.head[input].data(); },
        [&](std::size_t input, std::size_t index) { return inputs_[index][input]; },
        [&](std::size_t index) { return own[index].data(); });

    std::array<Inputs, unit_count> transposed;
    for (int input = 0; input < input_count; ++input) {
        for (int unit = 0; unit < unit_count; ++unit) transposed[unit][input] = model.head[input][unit];
    }
    pulls_.assign(inputs_.size(), {});
    for (int first = 0; first < input_count; first += unit_count) {
        multiply_add(
            pulls_.size(), unit_count, [&](std::size_t index) { return &pulls_[index][first]; },
            [&](std::size_t index, std::size_t unit) { return onward[index][unit]; },
            [&](std::size_t unit) { return &transposed[unit][first]; });
    }
}

void Backprop::backward_block(const std::vector<Floats>& slopes, Floats* features) {
    // By window: the derivative by its sums from here on, and the example at which its output next changes.
    std::vector<Floats> pulls(layout_->windows());
    std::vector<std::size_t> next_change(layout_->windows(), count_);
    for (std::size_t index = count_; index-- > 0;) {
        for (std::size_t refresh = marks_[index + 1].refresh; refresh-- > marks_[index].refresh;) {
            const int window = refreshed_[refresh];
            const int first = layout_->pool(window) * block_channels;
            add_pull(pulls[window].data(), slopes[refresh].data(), &pulls_[index][first],
                     &pulls_[std::exchange(next_change[window], index)][first]);
        }
        for (std::size_t edit = marks_[index].edit; edit < marks_[index + 1].edit; ++edit) {
            const auto [window, added, removed] = edits_[edit];
            add_scaled(features[added].data(), pulls[window].data(), 1);
            if (removed != feature::none) add_scaled(features[removed].data(), pulls[window].data(), -1);
        }
    }
}

}  // namespace taquin::learned
