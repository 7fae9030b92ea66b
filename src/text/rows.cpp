#include "text/rows.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace taquin::notation {
namespace {

/// Longer numbers are packed boards, good or bad.
constexpr int max_count_digits = 7;

/// From "3", "3 4" or "3x4".
Shape size_in(std::span<const Word> words) {
    if (words.size() > 2) return {};
    Shape size{words.front().label, words.back().label};
    const std::size_t cross = words.front().text.find_first_of("xX");
    if (words.size() == 1 && cross != std::string_view::npos) {
        size = {read_label(words.front().text.substr(0, cross)), read_label(words.front().text.substr(cross + 1))};
    }
    const std::int64_t cells = std::int64_t{size.rows} * size.cols;
    return size.rows > 0 && cells >= 2 && cells <= max_cells ? size : Shape{};
}

/// The column of `full` in which `text` has only spaces, if its words stand in all the others.
std::optional<int> empty_column(std::string_view text, std::string_view full) {
    const auto word_from = [](std::string_view line, std::size_t at) {
        const std::size_t start = std::min(line.find_first_not_of(' ', at), line.size());
        return std::pair(start, std::min(line.find(' ', start), line.size()));
    };
    std::optional<int> empty;
    auto word = word_from(text, 0);
    int column = 0;
    for (auto cell = word_from(full, 0); cell.first < full.size(); cell = word_from(full, cell.second), ++column) {
        const bool has_word = word.first < text.size();
        if (has_word && (word.first == cell.first || word.second == cell.second)) {
            word = word_from(text, word.second);
        } else if (!empty && (has_word ? word.first > cell.second : text.size() > cell.first)) {
            empty = column;
        } else {
            return {};
        }
    }
    return empty;
}

}  // namespace

void Rows::find_gap(Row& row, std::string_view text) {
    if (!rows_.empty() && !text.empty() && !spaced_text_.empty() && std::abs(row.words - rows_.back().words) == 1) {
        const bool is_shorter = row.words < rows_.back().words;
        Row& shorter = is_shorter ? row : rows_.back();
        if (!shorter.gap)
            shorter.gap = is_shorter ? empty_column(text, spaced_text_) : empty_column(spaced_text_, text);
        shorter.open_ended = shorter.open_ended || shorter.gap;
    }
    spaced_text_ = text;
}

void Rows::add(const Cells& cells, const Given& given, bool after_gap, bool takes_alike) {
    const std::span<const Word> words = cells.words();
    Row row{.line = cells.line(),
            .first = pool_.size(),
            .words = static_cast<int>(words.size()),
            .size = cells.is_bordered() ? Shape{} : size_in(words),
            .open_ended = cells.rows().back().open_ended,
            .bordered = cells.is_bordered(),
            .after_gap = after_gap,
            .indented = words.front().text.empty() && !cells.is_bordered()};
    for (const Word& word : words) {
        pool_.push_back(word.label);
        if (word.symbol() == 0) continue;
        if (word.label > 9) row.letter = word.text.front();
        row.symbols.resize(words.size());
        row.symbols[pool_.size() - 1 - row.first] = word.symbol();
    }
    find_gap(row, cells.spaced_text());

    if (words.size() == 1 && words.front().is_packable()) {
        const std::string_view text = words.front().text;
        // "4-5" is two cells, or three with the blank in the middle.
        if (const std::size_t hyphen = text.find('-', 1); hyphen < text.size() - 1) {
            pool_.back() = read_label(text.substr(0, hyphen));
            pool_.push_back(read_label(text.substr(hyphen + 1)));
            row.words = 2;
        }
        row.digits = static_cast<int>(text.size());
        row.letter = words.front().letter();
        for (const char c : text) pool_.push_back(packed_label(c));
    } else if (is_packed(cells, given)) {
        for (Outcome& outcome : line_boards_.read(cells, given)) {
            outcome = as_numbered(std::move(outcome));
            if (Written* board = std::get_if<Written>(&outcome)) {
                row.boards.push_back(std::move(*board));
            } else if (!row.fault) {
                row.fault = std::make_unique<Fault>(std::get<Fault>(outcome));
            }
        }
        row.hopeless = row.fault && (!cells.is_readable() || words.back().label > max_cells);
    } else if (const auto word = std::ranges::find(words, unreadable, &Word::label); word != words.end()) {
        const auto bad = takes_alike ? std::ranges::find_if_not(words, &Word::is_cell) : word;
        row.hopeless = bad != words.end();
        if (row.hopeless) row.fault = std::make_unique<Fault>(unreadable_word(*bad, row.line));
    }
    rows_.push_back(std::move(row));
}

void Rows::drop_first(std::size_t count) {
    if (count == 0) return;
    dropped_number_ = labels(count - 1).front();
    dropped_words_ = rows_[count - 1].words;
    const std::size_t dropped = count < rows_.size() ? rows_[count].first : pool_.size();
    pool_.erase(pool_.begin(), pool_.begin() + static_cast<std::ptrdiff_t>(dropped));
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
    for (Row& row : rows_) row.first -= dropped;
}

std::span<const Label> Rows::labels(std::size_t row, Spelling spelling) const {
    const Row& r = rows_[row];
    const std::span<const Label> all = std::span(pool_).subspan(r.first, r.words + r.digits);
    if (spelling == Spelling::indented) return all.subspan(1, r.indented ? r.words - 1 : 0);
    return spelling == Spelling::words ? all.first(r.words) : all.last(r.digits);
}

bool Rows::has_running_number(std::size_t row) const {
    const auto is_numbered = [](Label number, int words) { return number >= 0 && words > 4; };
    const auto number = [this](std::size_t r) { return labels(r).front(); };
    const auto precedes = [&](Label earlier, int words, std::size_t r) {
        return is_numbered(earlier, words) && number(r) == earlier + 1 &&
               (rows_[r].words == words || square_of(rows_[r].words - 1));
    };
    if (!is_numbered(number(row), rows_[row].words)) return false;
    if (row + 1 < size() && precedes(number(row), rows_[row].words, row + 1)) return true;
    const int words_before = row == 0 ? dropped_words_ : rows_[row - 1].words;
    return (words_before == rows_[row].words || (words_before > 0 && square_of(words_before - 1))) &&
           precedes(row == 0 ? dropped_number_ : number(row - 1), words_before, row);
}

std::optional<std::size_t> Rows::count_in(std::size_t row) const {
    const Row& r = rows_[row];
    if (r.words != 1 || r.bordered || r.digits > max_count_digits || labels(row).front() < 1) return {};
    return labels(row).front();
}

void Rows::copy(std::size_t first, std::size_t end, Spelling spelling, Draft& draft) const {
    draft.clear();
    for (std::size_t row = first; row < end; ++row) {
        draft.add_row(labels(row, spelling), rows_[row].line, rows_[row].open_ended && spelling != Spelling::packed);
        if (rows_[row].gap) draft.place_gap(*rows_[row].gap);
        draft.note_letter(rows_[row].letter);
        if (const std::string_view symbols = rows_[row].symbols; !symbols.empty())
            draft.note_symbols(symbols.substr(symbols.size() - labels(row, spelling).size()));
    }
}

}  // namespace taquin::notation
