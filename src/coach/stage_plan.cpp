#include "coach/stage_plan.hpp"

#include "puzzle/labels.hpp"
#include "puzzle/parity.hpp"

namespace taquin {

namespace {

/// The rows, or the columns, that are left.
class Axis {
public:
    Axis(int lines, int home) : count(lines), home_(home), from_first_(2 * home >= lines - 1) {}

    /// Keeps to its side until it meets the home.
    int take() {
        if ((from_first_ ? first : first + count - 1) == home_) from_first_ = !from_first_;
        --count;
        return from_first_ ? first++ : first + count;
    }

    int first = 0;
    int count;

private:
    int home_;
    bool from_first_;
};

std::string numbered_from_one(int line) { return std::to_string(line + 1); }

}  // namespace

std::vector<PlannedStage> plan_stages(Shape shape, int home, StagePlan plan) {
    Axis rows(shape.rows, home / shape.cols);
    Axis cols(shape.cols, home % shape.cols);
    const int last_rows = plan == StagePlan::rows ? 2 : 3;
    const int last_cols = plan == StagePlan::rows ? shape.cols : 3;
    std::vector<PlannedStage> stages;
    for (bool took_row = false;;) {
        const Region region{{rows.first, cols.first}, {rows.count, cols.count}};
        if (is_line(shape) || (rows.count <= last_rows && cols.count <= last_cols)) {
            std::string name = "The last " + shape_name(region.shape);
            if (plan == StagePlan::rows)
                name = "Rows " + numbered_from_one(rows.first) + " and " + numbered_from_one(rows.first + 1);
            stages.push_back({stages.empty() ? "The whole board" : std::move(name), region, {}});
            return stages;
        }
        took_row = rows.count > last_rows && (!took_row || cols.count <= last_cols);
        const int taken = took_row ? rows.take() : cols.take();
        const Move forward = took_row ? Move::down : Move::right;
        const bool is_first = taken == (took_row ? region.corner.row : region.corner.col);
        stages.push_back(
            {(took_row ? "Row " : "Column ") + numbered_from_one(taken), region,
             line_of({{}, region.shape}, is_first ? forward : opposite(forward), took_row ? Move::right : Move::down)});
    }
}

}  // namespace taquin
