#include "train/backprop.hpp"

#include <algorithm>

namespace taquin::learned {

namespace {

// The compiler vectorises these loops once it knows that their arrays are apart.
void add_scaled(float* __restrict to, const float* __restrict from, float factor) {
    for (int i = 0; i < block_channels; ++i) to[i] += factor * from[i];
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

bool is_active(int unit, float value) { return !is_rectified(unit) || value > 0; }

float head_forward(const Model& model, std::span<const std::array<Floats, 2>> pools, std::span<float> hidden) {
    float excess = 0;
    for (int unit = 0; unit < model.units(); ++unit) {
        float sum = 0;
        for (int block = 0; block < model.blocks(); ++block) {
            for (int i = 0; i < block_channels; ++i) {
                sum += model.hidden(unit, block, 0)[i] * pools[block][0][i] +
                       model.hidden(unit, block, 1)[i] * pools[block][1][i];
            }
        }
        sum += model.bias(unit);
        hidden[unit] = is_rectified(unit) ? std::max(sum, 0.F) : sum;
        excess += hidden[unit] * model.output(unit);
    }
    return excess * output_scale;
}

}  // namespace

void Backprop::record_edits(const Tiles* before, const Tiles& after) {
    const auto record_cell = [&](int cell) {
        const int added = layout_->code(after[cell], cell);
        const int removed = before != nullptr ? layout_->code((*before)[cell], cell) : 0;
        for (const auto [window, slot] : layout_->taps(cell)) {
            edits_.push_back({window, slot + added, before != nullptr ? slot + removed : 0});
        }
    };
    if (before != nullptr) return for_each_difference(before->data(), after.data(), layout_->cells(), record_cell);

    for (int cell = 0; cell < layout_->cells(); ++cell) record_cell(cell);
    for (int window = 0; window < layout_->windows(); ++window) {
        for (const int feature : layout_->biases(window)) edits_.push_back({window, feature, 0});
    }
}

void Backprop::update_pools(const Model& model, Trace& trace) {
    std::array<bool, Layout::max_windows> stale{};
    std::array<int, Layout::max_windows + 1> windows;
    int count = 0;
    const std::span<const Edit> edits = std::span(edits_).subspan(trace.first_edit);
    for (int block = 0; block < model.blocks(); ++block) {
        const int first_window = block * layout_->windows();
        const Floats* features = &model.feature(0, block);
        Floats* sums = &sums_[first_window];
        for (const auto [window, added, removed] : edits) {
            exchange(sums[window].data(), features[added].data(), features[removed].data());
            windows[count] = window;
            count += std::exchange(stale[window], true) ? 0 : 1;
        }
        Floats* outputs = &outputs_[first_window];
        Floats* slopes = &slopes_[block][refreshed_.size()];
        for (int index = 0; index < count; ++index) {
            const int window = windows[index];
            activate(sums[window].data(), outputs[window].data(), slopes[index].data(),
                     trace.pools[block][layout_->pool(window)].data());
        }
    }
    refreshed_.insert(refreshed_.end(), windows.begin(), windows.begin() + count);
}

std::vector<float> Backprop::forward(const Model& model, const Lesson& lesson) {
    const std::size_t count = lesson.examples.size();
    layout_ = lesson.layout;
    sums_.assign(static_cast<std::size_t>(layout_->windows()) * model.blocks(), {});
    outputs_ = sums_;
    edits_.clear();
    refreshed_.clear();
    slopes_.resize(model.blocks());
    for (std::vector<Floats>& slopes : slopes_) slopes.resize(std::max(slopes.size(), count * layout_->windows() + 1));
    traces_.resize(std::max(traces_.size(), count + 1));

    std::vector<float> excesses(count);
    for (std::size_t index = 0; index <= count; ++index) {
        Trace& trace = traces_[index];
        trace.first_edit = edits_.size();
        trace.first_refresh = refreshed_.size();
        if (index == count) break;
        if (index == 0) trace.pools.assign(model.blocks(), {});
        if (index > 0) trace.pools = traces_[index - 1].pools;
        trace.hidden.resize(model.units());
        record_edits(index == 0 ? nullptr : &lesson.examples[index - 1].tiles, lesson.examples[index].tiles);
        update_pools(model, trace);
        excesses[index] = head_forward(model, trace.pools, trace.hidden);
    }
    return excesses;
}

void Backprop::backward(const Model& model, std::span<const float> errors, Model& gradient) {
    for (std::size_t index = 0; index < errors.size(); ++index) {
        const float error = errors[index] * output_scale;
        for (int first = 0; first < model.units(); first += block_units) {
            const float* hidden = &traces_[index].hidden[first];
            const float* outputs = &model.output(first);
            float* to_outputs = &gradient.output(first);
            float* to_biases = &gradient.bias(first);
            for (int unit = 0; unit < block_units; ++unit) {
                to_outputs[unit] += error * hidden[unit];
                to_biases[unit] += is_active(unit, hidden[unit]) ? error * outputs[unit] : 0;
            }
        }
    }
    for (int block = 0; block < model.blocks(); ++block) backward_block(model, block, errors, gradient);
}

void Backprop::backward_block(const Model& model, int block, std::span<const float> errors, Model& gradient) {
    // By window: the derivative by its sums from here on, and the example at which its output next changes.
    Floats* pulls = sums_.data();
    std::array<std::size_t, Layout::max_windows> next_change;
    std::fill_n(pulls, layout_->windows(), Floats{});
    next_change.fill(errors.size());
    traces_[errors.size()].pull = {};
    Floats* features = &gradient.feature(0, block);

    for (std::size_t index = errors.size(); index-- > 0;) {
        Trace& trace = traces_[index];
        const Trace& next = traces_[index + 1];
        trace.pull = next.pull;
        for (int unit = 0; unit < model.units(); ++unit) {
            if (!is_active(unit, trace.hidden[unit])) continue;
            const float pull = errors[index] * output_scale * model.output(unit);
            for (int pool = 0; pool < 2; ++pool) {
                add_scaled(gradient.hidden(unit, block, pool).data(), trace.pools[block][pool].data(), pull);
                add_scaled(trace.pull[pool].data(), model.hidden(unit, block, pool).data(), pull);
            }
        }
        for (std::size_t refresh = trace.first_refresh; refresh < next.first_refresh; ++refresh) {
            const int window = refreshed_[refresh];
            const int pool = layout_->pool(window);
            const Trace& later = traces_[std::exchange(next_change[window], index)];
            add_pull(pulls[window].data(), slopes_[block][refresh].data(), trace.pull[pool].data(),
                     later.pull[pool].data());
        }
        for (std::size_t edit = trace.first_edit; edit < next.first_edit; ++edit) {
            const auto [window, added, removed] = edits_[edit];
            add_scaled(features[added].data(), pulls[window].data(), 1);
            if (removed != 0) add_scaled(features[removed].data(), pulls[window].data(), -1);
        }
    }
}

}  // namespace taquin::learned
