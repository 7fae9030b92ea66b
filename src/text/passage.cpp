#include "text/passage.hpp"

#include <algorithm>
#include <utility>

#include "text/diagnosis.hpp"

namespace taquin::notation {
namespace {

Fault lost(std::size_t line, std::size_t since) {
    return {line, "after the fault on line " + std::to_string(since) + ", it is unclear which board this belongs to"};
}

}  // namespace

void Passage::add(const Cells& cells) {
    rows_.add(cells, given_, std::exchange(after_gap_, false), collector_.takes_alike());
    const Row& row = rows_[rows_.size() - 1];
    if (lost_at_) {
        row.hopeless ? collector_.add(*row.fault) : report(lost(row.line, *lost_at_));
        drop_first(1);
    } else if (row.hopeless && rows_.size() == 1) {
        collector_.add(*row.fault);
        if (!is_prose(0)) lost_at_ = row.line;
        drop_first(1);
    } else if (row.hopeless) {
        settle(Ending::input);
    } else if (rows_.cells() >= window_) {
        settle(Ending::none);
        // Sweeping what is left again costs no more than reading what is new.
        window_ = std::max(least_window, 2 * rows_.cells());
    }
}

void Passage::add_comment(const Cells& cells) {
    if (!could_be_cells(cells.comment())) return;
    comments_.push_back({cells.line(), std::string(cells.comment()), cells.words().empty()});
}

void Passage::end_before_board() {
    survives_faults_ = true;
    settle(Ending::board);
    comments_.clear();
    lost_at_.reset();
    started_ = true;
}

void Passage::end_before_caption() {
    // Below a first title, a count may still come.
    if (!is_empty()) end_before_board();
    lost_at_.reset();
}

void Passage::settle(Ending ending) {
    if (rows_.size() == 0) return;
    const std::optional<std::size_t> frontier = sweep();
    const std::size_t last = rows_.size() - 1;
    if (ending == Ending::none) {
        // The last spans may yet be read otherwise.
        return frontier ? settle_up_to(*frontier, 2) : settle_failure(ending);
    }
    if (stops_.back().reached) return settle_up_to(rows_.size(), 0);

    Heading heading{.line = rows_[last].line};
    if (rows_[last].size.cells() > 0) heading.size = rows_[last].size;
    if (last == 0 && may_start_with_count()) heading.count = rows_.count_in(0);
    if (ending != Ending::board || !stops_[last].reached || (!heading.size && !heading.count)) {
        return settle_failure(ending);
    }
    settle_up_to(last, 0);
    if (!lost_at_) collector_.expect(heading);
    drop_first(rows_.size());
}

/// Returns the best stop from which a board could go on into rows yet to come.
std::optional<std::size_t> Passage::sweep() {
    stops_.assign(rows_.size() + 1, {});
    stops_[0].reached = true;
    if (rows_.size() > 1 && may_start_with_count()) reach({.end = 1, .form = Span::Form::count});
    std::optional<std::size_t> frontier;
    for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
        if (!stops_[stop].reached) continue;
        for (const Span& span : finder_.find(stop, collector_.takes_alike())) reach(span);
        if (finder_.wants_more() && (!frontier || stops_[stop].cost < stops_[*frontier].cost)) frontier = stop;
    }
    return frontier;
}

void Passage::reach(const Span& span) {
    const Stop& from = stops_[span.start];
    const auto [alike, counted, gaps, changes] = from.cost;
    // Two flat boards are likelier than one grid of two such long rows.
    const int doubt = !span.is_alike ? 0 : span.form == Span::Form::flat ? 1 : 2;
    const Cost cost{alike + doubt, counted || span.form == Span::Form::count, gaps + span.gaps,
                    changes + (span.shape == from.last.shape ? 0 : 1)};
    Stop& to = stops_[span.end];
    if (!to.reached || cost < to.cost) {
        to = {true, cost, span, {}};
    } else if (cost == to.cost) {
        to.rival = span.start;
    }
}

std::vector<Span> Passage::path_to(std::size_t stop) const {
    std::vector<Span> path;
    for (; stop > 0; stop = path.back().start) path.push_back(stops_[stop].last);
    std::ranges::reverse(path);
    return path;
}

/// The last stop that the ways to two stops share.
std::size_t Passage::fork_of(std::size_t a, std::size_t b) const {
    while (a != b) {
        std::size_t& later = a > b ? a : b;
        later = stops_[later].last.start;
    }
    return a;
}

void Passage::settle_up_to(std::size_t stop, std::size_t spans_kept) {
    std::vector<Span> path = path_to(stop);
    const auto tie =
        std::ranges::find_if(path, [this](const Span& span) { return stops_[span.end].rival.has_value(); });
    if (tie != path.end()) {
        const std::size_t fork = fork_of(tie->start, *stops_[tie->end].rival);
        for (const Span& span : path_to(fork)) deliver(span);
        return give_up({rows_[fork].line, "the rows from here on make boards in more than one way: give ",
                        Error::Field::size, ", or put an empty line between the boards"},
                       tie->end);
    }
    path.resize(path.size() - std::min(spans_kept, path.size()));
    for (const Span& span : path) deliver(span);
    if (!path.empty()) drop_first(path.back().end);
}

void Passage::settle_failure(Ending ending) {
    std::size_t stuck = rows_.size() - 1;
    while (!stops_[stuck].reached) --stuck;
    const auto before = stuck > 0 ? std::optional(stops_[stuck].last) : std::nullopt;
    const auto [start, end, fault] = diagnose(rows_, given_, stuck, before);
    // The cause can only be told once the whole of the bad board is here.
    if (ending == Ending::none && end == rows_.size()) return;

    for (const Span& span : path_to(start)) deliver(span);
    give_up(comments_near(start, end).empty() ? fault : with_hash_hint(fault), end);
}

Written Passage::board_of(const Span& span) {
    const Given given{span.shape, given_.blank, given_.mark};
    if (span.form == Span::Form::numbered) {
        draft_.clear();
        draft_.add_row(rows_.labels(span.first).subspan(1), rows_[span.first].line);
    } else {
        rows_.copy(span.first, span.end, span.spelling, draft_);
    }
    return span.form == Span::Form::grid && draft_.rows() > 1 ? draft_.as_grid(given) : draft_.as_flat(given);
}

void Passage::deliver(const Span& span) {
    const Row& row = rows_[span.first];
    if (span.form == Span::Form::count) return collector_.expect({row.line, {}, rows_.count_in(span.first)});
    if (span.form == Span::Form::several) {
        for (const Written& board : row.boards) collector_.add(row.line, board);
        return;
    }
    if (span.end == 1 && !given_.shape && may_start_with_count()) collector_.suspect({row.line, {}, rows_.count_in(0)});
    try {
        Written board = board_of(span);
        const bool sized = given_.shape || span.start < span.first;
        for (const HashComment& comment : comments_near(span.first, span.end)) {
            if (!sized &&
                comment.completes(board.board, span.form != Span::Form::grid, span.spelling == Spelling::packed)) {
                throw comment.fault();
            }
        }
        collector_.add(row.line, std::move(board));
    } catch (const Fault& fault) {
        report(fault);
    }
}

/// Those on the rows from `first` to just before `end`, and up to the neighbouring rows.
std::span<const HashComment> Passage::comments_near(std::size_t first, std::size_t end) const {
    const auto from = [this](std::size_t line) {
        return std::ranges::lower_bound(comments_, line, {}, &HashComment::line);
    };
    return {from(first > 0 ? rows_[first - 1].line + 1 : 0),
            end < rows_.size() ? from(rows_[end].line) : comments_.end()};
}

void Passage::report(const Fault& fault) {
    if (!survives_faults_) throw fault;
    collector_.add(fault);
}

/// The fault stands for the rows before `end`. Those after it could be the rest of the bad board, so none is read.
void Passage::give_up(const Fault& fault, std::size_t end) {
    report(fault);
    for (std::size_t row = end; row < rows_.size(); ++row) {
        collector_.add(rows_[row].hopeless ? *rows_[row].fault : lost(rows_[row].line, fault.line()));
    }
    if (rows_[end - 1].line != fault.line() || !is_prose(end - 1)) lost_at_ = fault.line();
    drop_first(rows_.size());
}

bool Passage::is_prose(std::size_t row) const {
    return std::ranges::count(rows_.labels(row), unreadable) == rows_[row].words;
}

void Passage::drop_first(std::size_t rows) {
    if (rows == 0) return;
    std::erase_if(comments_, [&](const HashComment& comment) { return comment.line <= rows_[rows - 1].line; });
    rows_.drop_first(rows);
    started_ = true;
}

}  // namespace taquin::notation
