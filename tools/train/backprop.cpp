#include "train/backprop.hpp"

#include <algorithm>

namespace taquin::learned {

namespace {

using Hidden = std::array<float, hidden_count>;

// The compiler vectorises these loops once it knows that their arrays are apart.
void add_scaled(float* __restrict to, const float* __restrict from, float factor) {
    for (int i = 0; i < channels; ++i) to[i] += factor * from[i];
}

void exchange(float* __restrict to, const float* __restrict added, const float* __restrict removed) {
    for (int i = 0; i < channels; ++i) to[i] += added[i] - removed[i];
}

void activate(const float* __restrict sums, float* __restrict outputs, float* __restrict slopes,
              float* __restrict pool) {
    for (int i = 0; i < channels; ++i) {
        const float clamped = std::min(std::max(sums[i], 0.F), 1.F);
        slopes[i] = sums[i] < 1 ? 2 * pool_scale * clamped : 0;
        const float output = pool_scale * clamped * clamped;
        pool[i] += output - outputs[i];
        outputs[i] = output;
    }
}

void add_pull(float* __restrict to, const float* __restrict slopes, const float* __restrict from_here,
              const float* __restrict from_later) {
    for (int i = 0; i < channels; ++i) to[i] += slopes[i] * (from_here[i] - from_later[i]);
}

float head_forward(const Model& model, const std::array<Floats, 2>& pools, Hidden& hidden) {
    float excess = 0;
    for (int unit = 0; unit < hidden_count; ++unit) {
        float sum = 0;
        for (int i = 0; i < channels; ++i) {
            sum += model.hidden(unit, 0)[i] * pools[0][i] + model.hidden(unit, 1)[i] * pools[1][i];
        }
        sum += model.bias(unit);
        hidden[unit] = unit == 0 ? sum : std::max(sum, 0.F);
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
    for (const auto [window, added, removed] : std::span(edits_).subspan(trace.first_edit)) {
        exchange(sums_[window].data(), model.feature(added).data(), model.feature(removed).data());
        windows[count] = window;
        count += std::exchange(stale[window], true) ? 0 : 1;
    }
    for (const int window : std::span(windows).first(count)) {
        activate(sums_[window].data(), outputs_[window].data(), slopes_[refreshed_.size()].data(),
                 trace.pools[layout_->pool(window)].data());
        refreshed_.push_back(window);
    }
}

std::vector<float> Backprop::forward(const Model& model, const Lesson& lesson) {
    const std::size_t count = lesson.examples.size();
    layout_ = lesson.layout;
    std::fill_n(sums_.begin(), layout_->windows(), Floats{});
    std::fill_n(outputs_.begin(), layout_->windows(), Floats{});
    edits_.clear();
    refreshed_.clear();
    slopes_.resize(std::max(slopes_.size(), count * layout_->windows()));
    traces_.resize(std::max(traces_.size(), count + 1));

    std::vector<float> excesses(count);
    for (std::size_t index = 0; index <= count; ++index) {
        Trace& trace = traces_[index];
        trace.first_edit = edits_.size();
        trace.first_refresh = refreshed_.size();
        if (index == count) break;
        trace.pools = index == 0 ? Pools{} : traces_[index - 1].pools;
        record_edits(index == 0 ? nullptr : &lesson.examples[index - 1].tiles, lesson.examples[index].tiles);
        update_pools(model, trace);
        excesses[index] = head_forward(model, trace.pools, trace.hidden);
    }
    return excesses;
}

void Backprop::backward(const Model& model, std::span<const float> errors, Model& gradient) {
    // By window: the derivative by its sums from here on, and the example at which its output next changes.
    std::array<Floats, Layout::max_windows>& pulls = sums_;
    std::array<std::size_t, Layout::max_windows> next_change;
    std::fill_n(pulls.begin(), layout_->windows(), Floats{});
    next_change.fill(errors.size());
    traces_[errors.size()].pull = {};

    for (std::size_t index = errors.size(); index-- > 0;) {
        Trace& trace = traces_[index];
        const Trace& next = traces_[index + 1];
        trace.pull = next.pull;
        const float error = errors[index] * output_scale;
        for (int unit = 0; unit < hidden_count; ++unit) {
            if (unit != 0 && trace.hidden[unit] <= 0) continue;
            const float pull = error * model.output(unit);
            gradient.output(unit) += error * trace.hidden[unit];
            gradient.bias(unit) += pull;
            for (int pool = 0; pool < 2; ++pool) {
                add_scaled(gradient.hidden(unit, pool).data(), trace.pools[pool].data(), pull);
                add_scaled(trace.pull[pool].data(), model.hidden(unit, pool).data(), pull);
            }
        }
        for (std::size_t refresh = trace.first_refresh; refresh < next.first_refresh; ++refresh) {
            const int window = refreshed_[refresh];
            const int pool = layout_->pool(window);
            const Trace& later = traces_[std::exchange(next_change[window], index)];
            add_pull(pulls[window].data(), slopes_[refresh].data(), trace.pull[pool].data(), later.pull[pool].data());
        }
        for (std::size_t edit = trace.first_edit; edit < next.first_edit; ++edit) {
            const auto [window, added, removed] = edits_[edit];
            add_scaled(gradient.feature(added).data(), pulls[window].data(), 1);
            if (removed != 0) add_scaled(gradient.feature(removed).data(), pulls[window].data(), -1);
        }
    }
}

}  // namespace taquin::learned
