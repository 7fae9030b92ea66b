#pragma once

#include <vector>

#include "vision/grid.hpp"

namespace taquin::vision {

/// The grid of the tiles' faces: what lies inside the outline, bevel and blur that they all have.
Grid faces_of(const Image& image, const Grid& tiles);

/// The cells of a board that shows a picture.
class Pieces {
public:
    Pieces(const Image& image, const Grid& tiles);

    const Grid& tiles() const { return tiles_; }
    const Grid& faces() const { return faces_; }
    int count() const { return tiles_.shape().cells(); }

    const Image& face(int cell) const { return images_[cell]; }
    /// How unlikely the cell is to be the blank, by its own look. All costs here are in nats.
    double cost_as_blank(int cell) const { return blank_costs_[cell]; }
    /// How unlikely a game is to leave out the piece of this place.
    double cost_as_missing(int place) const;
    /// The mean difference in colour, in the channel where it is largest. A clear difference in one spot counts too.
    float difference(int a, int b) const { return differences_(a, b); }

private:
    Grid tiles_;
    Grid faces_;
    std::vector<Image> images_;
    std::vector<double> blank_costs_;
    Plane<float> differences_;
};

}  // namespace taquin::vision
