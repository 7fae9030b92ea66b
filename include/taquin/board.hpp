#pragma once

#include <optional>
#include <string>
#include <vector>

namespace taquin {

/// The number written on a tile, or the one that stands for the blank.
using Label = int;

inline constexpr int max_cells = 1'000'000;

/// In a goal, a cell on which anything may end. It is written `?`.
inline constexpr Label any_label = -100;

/// The label of a tile that shows a letter from A to Z. Such labels lie above all numbers.
constexpr Label letter_label(char letter) { return max_cells + 1 + static_cast<Label>(letter); }
/// Zero if the label is a number.
constexpr char letter_of(Label label) { return label > max_cells ? static_cast<char>(label - max_cells - 1) : '\0'; }

struct Shape {
    int rows = 0;
    int cols = 0;

    constexpr int cells() const { return rows * cols; }
    friend constexpr bool operator==(Shape, Shape) = default;
};

/// As it is written: "7", "A" or "?".
std::string label_name(Label label);

/// A valid arrangement of N >= 2 cells. It is *numbered* if it has the labels 0..N-1 or 1..N, each once, of which one
/// is the blank.
class Board {
public:
    /// `labels` go row by row. Unless `blank` names another, the blank is 0 among 0..N-1 and N among 1..N.
    /// Throws Error if that is no board.
    Board(Shape shape, std::vector<Label> labels, std::optional<Label> blank = {});

    /// A board whose tiles have any numbers or letters, and look alike where those repeat. As a goal it may also have
    /// `any_label`, and then lack the blank. Throws Error if that is no board.
    static Board with_alike(Shape shape, std::vector<Label> labels, Label blank = 0);

    Shape shape() const { return shape_; }
    const std::vector<Label>& labels() const { return labels_; }
    Label blank() const { return blank_; }
    /// The blank's index in `labels()`, or -1 in a goal that lets it end anywhere.
    int blank_cell() const { return blank_cell_; }
    bool is_numbered() const { return is_numbered_; }

    /// The same tiles and blank in another order. Throws Error as its own making would.
    Board rearranged(std::vector<Label> labels) const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    Board() = default;

    Shape shape_;
    std::vector<Label> labels_;
    Label blank_ = 0;
    int blank_cell_ = 0;
    bool is_numbered_ = true;
};

enum class Goal {
    blank_last,   ///< The tiles in order, then the blank.
    blank_first,  ///< The blank, then the tiles in order.
    ordered,      ///< All labels in order, the blank's too.
    snail,        ///< Clockwise from the top left, the blank at the end of the spiral.
};

/// A named goal in the labels 0..N-1, or in 1..N if `blank` is N.
Board goal_board(Shape shape, Goal goal = Goal::blank_last, Label blank = 0);

}  // namespace taquin
