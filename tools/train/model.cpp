#include "train/model.hpp"

#include <algorithm>
#include <cmath>

namespace taquin::learned {

namespace {

constexpr float hidden_weight_unit = pool_scale * head_one;
constexpr float bias_unit = pooled_one * head_one;
constexpr float output_unit = output_scale * output_one;

int rounded(float value) { return static_cast<int>(std::rint(value)); }

/// The feature that a net stores this one relative to.
int base_of(int feature) {
    const int code = (feature - bias_features) % code_count;
    return feature < bias_features || code == blank_code ? 0 : feature - code + blank_code;
}

}  // namespace

Model Model::random(int side, Random& random) {
    Model model(side);
    for (int unit = 0; unit < hidden_count; ++unit) {
        for (int pool = 0; pool < 2; ++pool) {
            for (float& weight : model.hidden(unit, pool)) weight = 0.15F * random_signed(random);
        }
        model.output(unit) = unit == 0 ? 0.5F : 0.1F * random_signed(random);
    }
    for (int index = 1; index < feature_count(0); ++index) {
        for (float& weight : model.feature(index))
            weight = index < bias_features ? 0.04F : 0.1F * random_signed(random);
    }
    return model;
}

Model Model::from_net(const Net& net, int side) {
    Model model(side);
    for (int unit = 0; unit < hidden_count; ++unit) {
        for (int input = 0; input < pooled_count; ++input) {
            model.hidden(unit, input / channels)[input % channels] =
                net.head.weights[input / 2][unit][input % 2] / hidden_weight_unit;
        }
        model.bias(unit) = net.head.biases[unit] / bias_unit;
        model.output(unit) = net.head.output[unit] / output_unit;
    }
    for (int index = 0; index < feature_count(std::min(side, net.side)); ++index) {
        const Channels& base = net.features[base_of(index)];
        for (int i = 0; i < channels; ++i)
            model.feature(index)[i] = (net.features[index][i] + base[i]) / float{sum_one};
    }
    return model;
}

Net Model::quantised() const {
    Net net{side_, {}, std::vector<Channels>(feature_count(side_))};
    for (int unit = 0; unit < hidden_count; ++unit) {
        for (int input = 0; input < pooled_count; ++input) {
            const float weight = hidden(unit, input / channels)[input % channels];
            net.head.weights[input / 2][unit][input % 2] =
                static_cast<std::int16_t>(rounded(weight * hidden_weight_unit));
        }
        net.head.biases[unit] = rounded(bias(unit) * bias_unit);
        net.head.output[unit] = rounded(output(unit) * output_unit);
    }
    for (int index = 0; index < feature_count(side_); ++index) {
        const Floats& weights = feature(index);
        const Floats& base = feature(base_of(index));
        for (int i = 0; i < channels; ++i) {
            net.features[index][i] =
                static_cast<std::int16_t>(rounded(weights[i] * sum_one) - rounded(base[i] * sum_one));
        }
    }
    return net;
}

}  // namespace taquin::learned
