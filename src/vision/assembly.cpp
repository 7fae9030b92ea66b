#include "vision/assembly.hpp"

#include <array>
#include <numeric>

#include "vision/seams.hpp"

namespace taquin::vision {
namespace {

/// For each place, the cell whose piece goes there.
using Layout = std::vector<int>;

constexpr double unsolvable_cost = 4;
constexpr double reach = sure_margin + unsolvable_cost;
constexpr int most_rounds = 12;
/// A beam's width times the square of the cells.
constexpr int beam_effort = 600'000;
/// Above this cost a cell has too much on it to be the blank.
constexpr double busiest_blank = 18;
/// For each seam. The best of so many ways to lay pieces that do not belong together gains about this much too.
constexpr double least_gain = 1.5;

/// The search, once one cell is taken for the blank.
class Assembler {
public:
    Assembler(const Pieces& pieces, Seams seams, int blank)
        : pieces_(pieces),
          shape_(pieces.tiles().shape()),
          count_(pieces.count()),
          seams_(std::move(seams)),
          blank_(blank) {
        for (Costs* costs : {&seams_.across, &seams_.down}) {
            for (int piece = 0; piece < count_; ++piece) (*costs)(piece, blank) = (*costs)(blank, piece) = 0;
        }
    }

    /// Adds the best layouts that it finds, and their near rivals.
    void search(std::vector<Arrangement>& found) {
        for (const bool from_right : {false, true}) {
            for (const bool from_bottom : {false, true}) beam(order_from(from_right, from_bottom));
        }
        for (int round = 0; round < most_rounds; ++round) {
            const double before = least_;
            vary(best_);
            std::erase_if(near_, [&](const auto& rival) { return rival.first >= least_ + reach; });
            if (least_ > before - 0.01) break;
        }
        for (const auto& [cost, layout] : near_) {
            std::vector<int> places(count_);
            for (int place = 0; place < count_; ++place) places[layout[place]] = place;
            found.push_back({std::move(places), blank_, cost});
        }
    }

private:
    /// In growing squares, so that most places have two neighbours that are already filled.
    std::vector<int> order_from(bool right, bool bottom) const {
        std::vector<int> order(count_);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](int place) {
            const int x = right ? shape_.cols - 1 - place % shape_.cols : place % shape_.cols;
            const int y = bottom ? shape_.rows - 1 - place / shape_.cols : place / shape_.cols;
            return std::array{std::max(x, y), x == y ? 2 : int{x < y}, std::min(x, y)};
        });
        return order;
    }

    /// Each row of the beam has the pieces in the order that they were laid, and then those that are left.
    void beam(const std::vector<int>& order) {
        struct Child {
            float cost;
            int parent;
            int slot;
        };
        const std::size_t width = std::clamp(beam_effort / (count_ * count_), 30, 2000);
        std::vector<int> steps(count_);
        for (int step = 0; step < count_; ++step) steps[order[step]] = step;
        Plane<std::uint8_t> rows(count_, 1);
        std::iota(rows.values.begin(), rows.values.end(), 0);
        std::vector<Child> parents{{}}, children;
        for (int step = 0; step < count_; ++step) {
            const int place = order[step], col = place % shape_.cols, row = place / shape_.cols;
            const auto laid = [&](bool exists, int other) { return exists && steps[other] < step ? steps[other] : -1; };
            const int left = laid(col > 0, place - 1), right = laid(col + 1 < shape_.cols, place + 1);
            const int above = laid(row > 0, place - shape_.cols),
                      below = laid(row + 1 < shape_.rows, place + shape_.cols);
            const double missing_cost = pieces_.cost_as_missing(place);
            children.clear();
            for (int parent = 0; parent < rows.height; ++parent) {
                const std::uint8_t* piece = &rows(0, parent);
                for (int slot = step; slot < count_; ++slot) {
                    double cost = parents[parent].cost + (piece[slot] == blank_ ? missing_cost : 0);
                    if (left >= 0) cost += seams_.across(piece[left], piece[slot]);
                    if (right >= 0) cost += seams_.across(piece[slot], piece[right]);
                    if (above >= 0) cost += seams_.down(piece[above], piece[slot]);
                    if (below >= 0) cost += seams_.down(piece[slot], piece[below]);
                    children.push_back({static_cast<float>(cost), parent, slot});
                }
            }
            if (children.size() > width) {
                std::ranges::nth_element(children, children.begin() + width, {}, &Child::cost);
                children.resize(width);
            }
            Plane<std::uint8_t> next(count_, static_cast<int>(children.size()));
            for (int child = 0; child < next.height; ++child) {
                std::copy_n(&rows(0, children[child].parent), count_, &next(0, child));
                std::swap(next(step, child), next(children[child].slot, child));
            }
            rows = std::move(next);
            std::swap(parents, children);
        }
        Layout layout(count_);
        for (int row = 0; row < rows.height; ++row) {
            for (int step = 0; step < count_; ++step) layout[order[step]] = rows(step, row);
            consider(layout);
        }
    }

    /// A beam may lose the rivals that differ early: two pieces exchanged, or some rows or columns rolled round.
    void vary(Layout layout) {
        for (int a = 0; a < count_; ++a) {
            for (int b = 0; b < a; ++b) {
                std::swap(layout[a], layout[b]);
                consider(layout);
                std::swap(layout[a], layout[b]);
            }
        }
        for (const bool by_rows : {true, false}) {
            const int lines = by_rows ? shape_.rows : shape_.cols, length = count_ / lines;
            const auto place = [&](int line, int i) { return by_rows ? line * length + i : i * lines + line; };
            for (int shift = 1; shift < length; ++shift) {
                for (int first = 0; first < lines; ++first) {
                    Layout rolled = layout;
                    for (int line = first; line < lines; ++line) {
                        for (int i = 0; i < length; ++i)
                            rolled[place(line, i)] = layout[place(line, (i + shift) % length)];
                        consider(rolled);
                    }
                }
            }
        }
    }

    void consider(const Layout& layout) {
        double cost = pieces_.cost_as_blank(blank_);
        for (int row = 0, place = 0; row < shape_.rows; ++row) {
            for (int col = 0; col < shape_.cols; ++col, ++place) {
                if (layout[place] == blank_) cost += pieces_.cost_as_missing(place);
                if (col > 0) cost += seams_.across(layout[place - 1], layout[place]);
                if (row > 0) cost += seams_.down(layout[place - shape_.cols], layout[place]);
            }
        }
        if (cost < least_) least_ = cost, best_ = layout;
        if (cost < least_ + reach) near_.emplace_back(cost, layout);
    }

    const Pieces& pieces_;
    const Shape shape_;
    const int count_;
    Seams seams_;
    const int blank_;
    double least_ = 1e9;
    Layout best_;
    std::vector<std::pair<double, Layout>> near_;
};

}  // namespace

std::optional<Finding> assemble(const Pieces& pieces) {
    const Shape shape = pieces.tiles().shape();
    const Seams seams = seams_of(pieces);
    // The blank is plain, and unlike a plain piece it fits no other.
    std::vector<std::pair<double, int>> blanks;
    for (int cell = 0; cell < pieces.count(); ++cell) {
        if (pieces.cost_as_blank(cell) > busiest_blank) continue;
        std::array<double, 4> fits{};
        for (int other = 0; other < pieces.count(); ++other) {
            const std::array sides{seams.across(cell, other), seams.across(other, cell), seams.down(cell, other),
                                   seams.down(other, cell)};
            for (std::size_t side = 0; side < fits.size(); ++side) fits[side] = std::min(fits[side], sides[side]);
        }
        blanks.emplace_back(pieces.cost_as_blank(cell) - std::accumulate(fits.begin(), fits.end(), 0.0), cell);
    }
    if (blanks.empty()) return {};
    std::ranges::sort(blanks);
    std::vector<Arrangement> found;
    for (std::size_t i = 0; i < std::min<std::size_t>(blanks.size(), 3); ++i) {
        if (blanks[i].first < blanks[0].first + 1.5 * reach) Assembler(pieces, seams, blanks[i].second).search(found);
    }

    const Arrangement best = std::ranges::min(found, {}, &Arrangement::cost);
    Finding finding = weigh(shape, std::move(found), unsolvable_cost, &pieces);
    const int seam_count = 2 * shape.cells() - shape.rows - shape.cols - 2;
    finding.fit = pieces.cost_as_blank(best.blank) + pieces.cost_as_missing(best.missing()) - best.cost;
    if (finding.fit < least_gain * seam_count || !is_solvable(finding.puzzle))
        finding.in_doubt.assign(shape.cells(), true);
    return finding;
}

}  // namespace taquin::vision
