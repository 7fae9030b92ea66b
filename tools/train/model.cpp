#include "train/model.hpp"

#include <cmath>

namespace taquin::learned {

namespace {

constexpr float hidden_weight_unit = pool_scale * head_one;
constexpr float output_unit = output_scale * output_one;
constexpr float term_unit = pooled_one * head_one;

int rounded(float value) { return static_cast<int>(std::rint(value)); }

/// The feature that a net stores this one relative to.
int base_of(int index) {
    const int code = (index - feature::patch_slots) % code_count;
    return index < feature::patch_slots || code == blank_code ? feature::none : index - code + blank_code;
}

/// Calls `visit(real, whole, one)` for each weight of the head, with the integer that stands for 1.0 in the net.
void for_each_head_weight(auto& model, auto& head, auto visit) {
    for (int unit = 0; unit < unit_count; ++unit) {
        for (int input = 0; input < input_count; ++input)
            visit(model.head[input][unit], head.weights[input / 2][unit][input % 2], hidden_weight_unit);
        visit(model.output()[unit], head.output[unit], output_unit);
        for (int index = 0; index < term::count; ++index)
            visit(model.term(index)[unit], head.terms[index][unit], term_unit);
    }
}

void draw_features(Floats* features, float bias, float range, Random& random) {
    for (int index = 1; index < feature::count; ++index) {
        for (float& weight : features[index])
            weight = index < feature::patch_slots ? bias : range * random_signed(random);
    }
}

}  // namespace

Model Model::random(int blocks, Random& random) {
    Model model(blocks);
    // A sum over more inputs should start no larger.
    const float hidden_range = 0.15F / std::sqrt(static_cast<float>(blocks));
    for (int unit = 0; unit < unit_count; ++unit) {
        for (int input = 0; input < input_count; ++input)
            model.head[input][unit] = hidden_range * random_signed(random);
        model.output()[unit] = is_rectified(unit) ? 0.1F * random_signed(random) : 0.5F;
    }
    for (int block = 0; block < blocks; ++block) draw_features(model.features_of(block), 0.04F, 0.1F, random);
    return model;
}

void Model::widen(int to_blocks, Random& random) {
    for (int block = blocks(); block < to_blocks; ++block) {
        features.resize(features.size() + feature::count);
        draw_features(features_of(block), 0.01F, 0.03F, random);
    }
}

void Model::turn_to_runs() {
    for (float& weight : output()) weight *= 0.6F;
    for (int far = 0; far < max_side; ++far) {
        for (int near = 0; near < far; ++near)
            term(term::displacement + near * max_side + far) = term(term::displacement + pair_of(near, far));
    }
}

Model Model::from_net(const Net& net) {
    Model model(net.blocks());
    for_each_head_weight(model, *net.head, [](float& real, int whole, float one) { real = whole / one; });
    for (int block = 0; block < model.blocks(); ++block) {
        const Channels* stored = net.features_of(block);
        for (int index = 0; index < feature::count; ++index) {
            for (int i = 0; i < block_channels; ++i)
                model.features_of(block)[index][i] = (stored[index][i] + stored[base_of(index)][i]) / float{sum_one};
        }
    }
    return model;
}

Net Model::quantised(Kind kind) const {
    Net net(kind, blocks());
    for_each_head_weight(*this, *net.head, []<class Whole>(float real, Whole& whole, float one) {
        whole = static_cast<Whole>(rounded(real * one));
    });
    auto stored = net.features.begin();
    for (int block = 0; block < blocks(); ++block) {
        for (int index = 0; index < feature::count; ++index, ++stored) {
            const Floats& weights = features_of(block)[index];
            const Floats& base = features_of(block)[base_of(index)];
            for (int i = 0; i < block_channels; ++i)
                (*stored)[i] = static_cast<std::int16_t>(rounded(weights[i] * sum_one) - rounded(base[i] * sum_one));
        }
    }
    return net;
}

}  // namespace taquin::learned
