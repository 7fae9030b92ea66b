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

/// Calls `visit(real, whole, one)` for each weight of the head, with the integer that stands for 1.0 in the net.
void for_each_head_weight(auto& model, auto& net, auto visit) {
    for (int unit = 0; unit < model.units(); ++unit) {
        const int unit_block = unit / block_units;
        const int place = unit % block_units;
        for (int block = 0; block < model.blocks(); ++block) {
            auto& weights = net.weights[unit_block * model.blocks() + block];
            for (int input = 0; input < 2 * block_channels; ++input) {
                visit(model.hidden(unit, block, input / block_channels)[input % block_channels],
                      weights[input / 2][place][input % 2], hidden_weight_unit);
            }
        }
        visit(model.bias(unit), net.units[unit_block].biases[place], bias_unit);
        visit(model.output(unit), net.units[unit_block].output[place], output_unit);
    }
}

}  // namespace

Model Model::random(Dimensions sizes, Random& random) {
    Model model(sizes);
    // A sum over more inputs should start no larger.
    const float hidden_range = 0.15F / std::sqrt(static_cast<float>(sizes.channel_blocks));
    const auto unit_blocks = static_cast<float>(sizes.unit_blocks);
    for (int unit = 0; unit < model.units(); ++unit) {
        for (int block = 0; block < model.blocks(); ++block) {
            for (int pool = 0; pool < 2; ++pool) {
                for (float& weight : model.hidden(unit, block, pool)) weight = hidden_range * random_signed(random);
            }
        }
        model.output(unit) = (is_rectified(unit) ? 0.1F * random_signed(random) : 0.5F) / unit_blocks;
    }
    for (int index = 1; index < feature_count(0); ++index) {
        for (int block = 0; block < model.blocks(); ++block) {
            for (float& weight : model.feature(index, block))
                weight = index < bias_features ? 0.04F : 0.1F * random_signed(random);
        }
    }
    return model;
}

Model Model::from_net(const Net& net, int side) {
    Model model({side, net.dimensions.channel_blocks, net.dimensions.unit_blocks});
    for_each_head_weight(model, net, [](float& real, int whole, float one) { real = whole / one; });
    for (int block = 0; block < model.blocks(); ++block) {
        const Channels* features = net.features_of(block);
        for (int index = 0; index < feature_count(std::min(side, net.dimensions.side)); ++index) {
            for (int i = 0; i < block_channels; ++i)
                model.feature(index, block)[i] = (features[index][i] + features[base_of(index)][i]) / float{sum_one};
        }
    }
    return model;
}

Net Model::quantised() const {
    Net net(sizes_);
    for_each_head_weight(*this, net, []<class Whole>(float real, Whole& whole, float one) {
        whole = static_cast<Whole>(rounded(real * one));
    });
    auto stored = net.features.begin();
    for (int block = 0; block < blocks(); ++block) {
        for (int index = 0; index < feature_count(sizes_.side); ++index, ++stored) {
            const Floats& weights = feature(index, block);
            const Floats& base = feature(base_of(index), block);
            for (int i = 0; i < block_channels; ++i)
                (*stored)[i] = static_cast<std::int16_t>(rounded(weights[i] * sum_one) - rounded(base[i] * sum_one));
        }
    }
    return net;
}

}  // namespace taquin::learned
