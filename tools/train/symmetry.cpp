#include "train/symmetry.hpp"

#include <algorithm>

namespace taquin::learned {

namespace {

constexpr int orientations = 8;
/// The channels of one orientation lie together.
constexpr int filters = block_channels / orientations;

struct Offset {
    int down;
    int right;
    friend bool operator==(Offset, Offset) = default;
};

Offset turned(Offset offset, int orientation) {
    if ((orientation & 1) != 0) offset.down = -offset.down;
    if ((orientation & 2) != 0) offset.right = -offset.right;
    return (orientation & 4) != 0 ? Offset{offset.right, offset.down} : offset;
}

/// For the cells of a square with an odd side.
int turned(int cell, int side, int orientation) {
    const Offset to = turned({cell / side - side / 2, cell % side - side / 2}, orientation);
    return (to.down + side / 2) * side + to.right + side / 2;
}

int turned_code(int code, int orientation) { return code == blank_code ? code : turned(code, code_side, orientation); }

int turned_feature(int index, int orientation) {
    if (index >= feature::patch_slots) {
        const auto [place, code] = std::div(index - feature::patch_slots, code_count);
        return feature::patch_slots + turned(place, 3, orientation) * code_count + turned_code(code, orientation);
    }
    if (index >= feature::patch_home)
        return feature::patch_home + turned_code(index - feature::patch_home, orientation);
    constexpr std::array<Offset, 4> edges{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    const auto [edge, way] = std::div(index - feature::patch_edges, max_side);
    const auto other = std::ranges::find(edges, turned(edges[edge], orientation)) - edges.begin();
    return feature::patch_edges + static_cast<int>(other) * max_side + way;
}

/// For each feature of a patch: the feature that holds the same weights in each orientation's channels.
std::vector<std::array<int, orientations>> find_orbits() {
    std::vector<std::array<int, orientations>> orbits;
    for (int index = feature::patch_edges; index < feature::line_slots; ++index) {
        if (index >= feature::line_edges && index < feature::patch_slots) continue;
        for (int orientation = 0; int& image : orbits.emplace_back()) image = turned_feature(index, orientation++);
    }
    return orbits;
}

/// `place(orientation)` points to `count` weights.
template <int count>
void tie(float share, auto place) {
    std::array<float, count> sums{};
    for (int orientation = 0; orientation < orientations; ++orientation) {
        for (int i = 0; i < count; ++i) sums[i] += share * place(orientation)[i];
    }
    for (int orientation = 0; orientation < orientations; ++orientation) std::ranges::copy(sums, place(orientation));
}

}  // namespace

void tie_orientations(Model& model, float share) {
    static const auto orbits = find_orbits();
    for (int block = 0; block < model.blocks(); ++block) {
        Floats* features = model.features_of(block);
        for (const auto& orbit : orbits)
            tie<filters>(share, [&](int orientation) { return &features[orbit[orientation]][orientation * filters]; });
    }
    for (int filter = 0; filter < filters; ++filter)
        tie<unit_count>(share, [&](int orientation) { return model.head[orientation * filters + filter].data(); });
}

}  // namespace taquin::learned
