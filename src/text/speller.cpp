#include "text/speller.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "text/text.hpp"

namespace taquin::notation {
namespace {

constexpr bool is_in_cell(char c) {
    return is_digit(c) || is_letter(c) || c == '_' || c == '*' || c == '.' || c == '?';
}

/// Even where # is the blank, words after it are a comment.
bool starts_comment(std::string_view text) {
    const std::string_view after = trim(text.substr(1, 8));
    return text.front() == '#' && after.size() > 2 && std::ranges::all_of(after.substr(0, 3), is_letter) &&
           (is_space(text[1]) || after.substr(0, 3).find_first_not_of("ABCDEFabcdef") != after.npos);
}

/// As "1 - 2 - 3", where the hyphens are too many to be blanks.
bool alternates_with_hyphens(std::string_view row) {
    std::size_t words = 0;
    for (row = trim(row); !row.empty(); ++words) {
        const std::string_view word = row.substr(0, row.find(' '));
        if ((word == "-") != (words % 2 == 1)) return false;
        row = trim(row.substr(word.size()));
    }
    return words >= 5 && words % 2 == 1;
}

}  // namespace

bool is_wrapper_name(std::string_view text) {
    return text == "array" || text == "np.array" || text == "numpy.array" || text == "tensor" || text == "torch.tensor";
}

bool is_scalar_name(std::string_view text) {
    return text.starts_with("np.int") || text.starts_with("np.uint") || text.starts_with("np.float");
}

std::string_view Speller::spell(std::string_view text, std::string_view mark) {
    static constexpr auto is_odd = [] {
        std::array<unsigned char, 256> table{};
        for (std::size_t c = 0; c < table.size(); ++c) table[c] = c >= 0x80 || c == '-' || c == '(' ? 1 : 0;
        return table;
    }();
    if (mark.empty() && std::ranges::none_of(text, [](unsigned char c) { return is_odd[c] != 0; })) return text;

    if (const std::string_view folded = fold(text, text_); folded.data() != text_.data()) text_ = folded;
    if (!mark.empty() && mark != "-" && mark != "-1") replace_mark(mark);
    if (contains(text_, '(')) unwrap();
    if (contains(text_, '-')) split_at_hyphens();
    return text_;
}

void Speller::replace_mark(std::string_view mark) {
    std::size_t size = 0;
    bool in_comment = false;
    // An x may be a tile, or part of a size.
    const char spelling = equal_ignoring_case(mark, "x") ? 'x' : '_';
    for (std::string_view rest = text_; !rest.empty();) {
        in_comment = in_comment || starts_comment(rest);
        const bool is_mark = !in_comment && equal_ignoring_case(rest.substr(0, mark.size()), mark);
        text_[size++] = is_mark ? spelling : rest.front();
        rest.remove_prefix(is_mark ? mark.size() : 1);
    }
    text_.resize(size);
}

void Speller::unwrap() {
    std::vector<bool> wraps;
    std::size_t size = 0;
    std::size_t name = 0;
    for (const char c : text_) {
        bool dropped = false;
        if (c == '(') {
            const std::string_view word = std::string_view(text_).substr(name, size - name);
            dropped = is_scalar_name(word) || is_wrapper_name(word);
            wraps.push_back(dropped);
            if (dropped) size = name;
        } else if (c == ')' && !wraps.empty()) {
            dropped = wraps.back();
            wraps.pop_back();
        }
        if (!dropped) text_[size++] = c;
        if (!is_in_cell(c)) name = size;
    }
    text_.resize(size);
}

void Speller::split_at_hyphens() {
    const std::string_view cells = trim(std::string_view(text_).substr(0, text_.find('#')));
    if (alternates_with_hyphens(cells.substr(0, cells.find('/')))) return void(std::ranges::replace(text_, '-', ' '));
    // One hyphen in packed text, as in "1234-5678", is the blank.
    const bool has_gaps = trim(cells.substr(0, cells.find_last_not_of(",;") + 1)).find_first_of(" \t,;") != cells.npos;
    if (!has_gaps && std::ranges::count(cells, '-') == 1) return;
    for (std::size_t at = 1; at + 1 < std::min(text_.size(), cells.data() - text_.data() + cells.size()); ++at) {
        // A quote parts cells, or packed rows.
        if (text_[at] == '-' && is_in_cell(text_[at - 1]) && is_in_cell(text_[at + 1])) text_[at] = '\'';
    }
}

}  // namespace taquin::notation
