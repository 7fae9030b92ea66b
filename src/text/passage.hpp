#pragma once

#include <cstddef>
#include <optional>
#include <tuple>
#include <vector>

#include "text/collector.hpp"
#include "text/hash_comment.hpp"
#include "text/spans.hpp"

namespace taquin::notation {

/// Reads the lines that are no board by their own form: rows of grids, flat boards, sizes and counts.
///
/// Each valid board is a span from one row to a later one, so a reading of the whole text is a path of spans from its
/// first row to its end. One sweep finds the best path. No path is an error, and so are two equally good ones.
/// A long text is settled a window at a time, which keeps memory constant.
class Passage {
public:
    Passage(const Given& given, Collector& collector) : given_(given), collector_(collector), finder_(rows_, given) {}

    void add(const Cells& cells);
    void add_gap() { after_gap_ = true; }
    /// Call it for the comment of any line, before `add`.
    void add_comment(const Cells& cells);

    /// A board that is whole by its own form comes next.
    void end_before_board();
    /// A title or a label comes next.
    void end_before_caption();
    void end_input() { settle(Ending::input); }

    bool is_empty() const { return rows_.size() == 0; }

private:
    enum class Ending { none, board, input };

    /// Lower is better: boards that are not numbered are the last resort, then come a count, empty lines inside boards,
    /// and changes of shape.
    using Cost = std::tuple<int, bool, int, int>;

    /// The best way found to the start of a row.
    struct Stop {
        bool reached = false;
        Cost cost;
        Span last;
        /// Where the last span of an equally good way starts.
        std::optional<std::size_t> rival;
    };

    void settle(Ending ending);
    std::optional<std::size_t> sweep();
    void reach(const Span& span);
    std::vector<Span> path_to(std::size_t stop) const;
    std::size_t fork_of(std::size_t a, std::size_t b) const;
    void settle_up_to(std::size_t stop, std::size_t spans_kept);
    void settle_failure(Ending ending);
    void deliver(const Span& span);
    Written board_of(const Span& span);
    std::span<const HashComment> comments_near(std::size_t first, std::size_t end) const;
    void report(const Fault& fault);
    void give_up(const Fault& fault, std::size_t end);
    bool is_prose(std::size_t row) const;
    void drop_first(std::size_t rows);
    bool may_start_with_count() const { return !started_ && collector_.count() == 0 && rows_.count_in(0); }

    static constexpr std::size_t least_window = 1 << 15;

    const Given& given_;
    Collector& collector_;
    Rows rows_;
    SpanFinder finder_;
    std::vector<HashComment> comments_;
    std::vector<Stop> stops_;
    Draft draft_;
    /// How many cells may gather before the next sweep.
    std::size_t window_ = least_window;
    bool after_gap_ = false;
    bool started_ = false;
    /// Whether a fault takes the place of a board. Until then it is thrown, unless its line stands alone.
    bool survives_faults_ = false;
    /// The line of a fault after which it is unknown where the next grid starts.
    std::optional<std::size_t> lost_at_;
};

}  // namespace taquin::notation
