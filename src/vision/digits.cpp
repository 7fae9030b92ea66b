#include "vision/digits.hpp"

#include <cstring>

namespace taquin::vision {
namespace {

/// A layer is its unit as a float, then a row of signed bytes for each input, and one for the bias.
template <std::size_t outputs>
std::array<float, outputs> through_layer(std::span<const float> inputs, const std::uint8_t*& model) {
    float unit = 0;
    std::memcpy(&unit, model, sizeof unit);
    model += sizeof unit;
    std::array<float, outputs> sums{};
    for (std::size_t row = 0; row <= inputs.size(); ++row, model += outputs) {
        const float input = unit * (row < inputs.size() ? inputs[row] : 1);
        // This is the rectifier too.
        if (input <= 0) continue;
        for (std::size_t i = 0; i < outputs; ++i) sums[i] += input * static_cast<std::int8_t>(model[i]);
    }
    return sums;
}

}  // namespace

DigitChances classify(const Plane<float>& glyph) {
    const std::uint8_t* model = digit_model().data();
    const auto first = through_layer<128>(glyph.values, model);
    const auto second = through_layer<64>(first, model);
    auto odds = through_layer<11>(second, model);
    const float highest = std::ranges::max(odds);
    float total = 0;
    for (float& each : odds) total += each = std::exp(each - highest);
    DigitChances chances;
    for (std::size_t digit = 0; digit < chances.size(); ++digit) chances[digit] = odds[digit] / total;
    return chances;
}

}  // namespace taquin::vision
