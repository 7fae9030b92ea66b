#include "bounds/multi/painter.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "bounds/multi/families.hpp"
#include "puzzle/random.hpp"

namespace taquin::multi {

namespace {

using ByPair = std::array<std::array<std::int16_t, max_family_cells>, max_family_cells>;

/// Squared distances between goal cells. The longer side counts for less, because its moves shift more tiles.
ByPair spreads(Shape shape, int goal_row) {
    // In half cells, with the tiles of the goal's row centred.
    std::vector<std::pair<int, int>> spots;
    for (int row = 0; row < shape.rows; ++row) {
        for (int x = row == goal_row ? 1 : 0; x < 2 * shape.cols - 1; x += 2) spots.emplace_back(x, 2 * row);
    }
    ByPair spread{};
    for (std::size_t a = 0; a < spots.size(); ++a) {
        for (std::size_t b = 0; b < spots.size(); ++b) {
            const int dx = spots[a].first - spots[b].first;
            const int dy = spots[a].second - spots[b].second;
            spread[a][b] = 4 * (shape.rows * dx * dx + shape.cols * dy * dy) / std::max(shape.rows, shape.cols);
        }
    }
    return spread;
}

/// Colourings, and the cost of the pairs of tiles that they confuse.
class Painting {
public:
    Painting(const ByPair& spread, const Sequence& mirror) : spread_(spread), mirror_(mirror) {}

    const std::vector<std::string>& colourings() const { return colourings_; }
    int cost() const { return cost_; }

    void add(const std::string& letters) {
        for (int tile = 0; tile < std::ssize(letters); ++tile) {
            count_mates(std::string_view(letters).substr(0, tile + 1), tile, 1);
        }
        colourings_.push_back(letters);
    }

    /// Exchanges the colours of two tiles for as long as that helps.
    void descend() {
        for (int before = cost_ + 1; cost_ < before;) {
            before = cost_;
            for (std::string& letters : colourings_) {
                for (int a = 0; a < std::ssize(letters); ++a) {
                    for (int b = 0; b < a; ++b) try_exchange(letters, a, b);
                }
            }
        }
    }

private:
    /// For every two views that confuse the same pair: twice the spread of neighbours.
    static constexpr int repeat_cost = 32;

    void try_exchange(std::string& letters, int a, int b) {
        if (letters[a] == letters[b]) return;
        const int cost = cost_;
        const ByPair confusing_views = confusing_views_;
        for (const int tile : {a, b}) count_mates(letters, tile, -1);
        std::swap(letters[a], letters[b]);
        for (const int tile : {a, b}) count_mates(letters, tile, 1);
        if (cost_ < cost) return;
        std::swap(letters[a], letters[b]);
        cost_ = cost;
        confusing_views_ = confusing_views;
    }

    /// Adds or removes the pairs of a tile with the others of its colour, in both views.
    void count_mates(std::string_view letters, int tile, int change) {
        unsigned mates = 0;
        for (std::size_t i = 0; i < letters.size(); ++i) mates |= (letters[i] == letters[tile] ? 1U : 0U) << i;
        for (mates &= ~(1U << tile); mates != 0; mates &= mates - 1) {
            const int mate = std::countr_zero(mates);
            count_pair(tile, mate, change);
            count_pair(mirror_[tile], mirror_[mate], change);
        }
    }

    void count_pair(int a, int b, int change) {
        std::int16_t& views = confusing_views_[std::min(a, b)][std::max(a, b)];
        cost_ += change * (spread_[a][b] + repeat_cost * std::min<int>(views, views + change));
        views += change;
    }

    const ByPair& spread_;
    const Sequence& mirror_;
    std::vector<std::string> colourings_;
    ByPair confusing_views_{};
    int cost_ = 0;
};

}  // namespace

std::vector<std::string> paint(Shape shape, int goal_row, std::string_view palette, int tables) {
    constexpr int attempts = 8;
    const ByPair spread = spreads(shape, goal_row);
    const Sequence mirror = FamilyGraph(shape).mirror_places(row_axis, goal_row);
    Random random(0);
    std::vector<std::string> best;
    int lowest = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Painting painting(spread, mirror);
        for (int table = 0; table < tables; ++table) {
            std::string letters(palette);
            random.shuffle(std::span(letters));
            painting.add(letters);
        }
        painting.descend();
        if (painting.cost() < lowest) best = painting.colourings();
        lowest = std::min(lowest, painting.cost());
    }
    return best;
}

}  // namespace taquin::multi
