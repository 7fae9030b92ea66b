#include "text/brackets.hpp"

#include <algorithm>
#include <utility>

#include "text/json.hpp"
#include "text/lines.hpp"

namespace taquin::notation {
namespace {

/// An object may carry the path of the largest board that can be solved.
constexpr std::size_t max_object_bytes = std::size_t{512} << 20;

/// Stands in the stack of open brackets for the one of "array(".
constexpr char wrapper = 'w';

constexpr char closer_of(char opener) { return opener == '[' ? ']' : opener == '{' ? '}' : ')'; }
constexpr bool is_structure(char c) { return is_opener(c) || is_closer(c) || is_quote(c) || c == '#'; }

/// Whether a string holds a row or a board. Short packed rows are left to the list round them.
bool is_more_than_a_cell(std::string_view text) {
    text = trim(text);
    return text.size() > 7 || text.find_first_of(" \t,;|/") != std::string_view::npos;
}

}  // namespace

bool opens_value(std::string_view text) {
    text = trim(text);
    if (text.empty() || is_digit(text.front())) return false;
    if (!is_opener(text.front())) return contains(text, '(') && is_wrapper_name(text.substr(0, text.find('(')));
    const std::string_view inside = trim(text.substr(1));
    if (inside.empty() || is_opener(inside.front())) return true;
    if (text.front() == '{' && !is_digit(inside.front()) && contains(inside, ':')) return true;
    if (is_quote(inside.front()) && is_more_than_a_cell(inside.substr(1, inside.find(inside.front(), 1) - 1))) {
        return true;
    }
    if (is_wrapper_name(inside.substr(0, inside.find('(')))) return true;
    return std::ranges::none_of(inside.substr(0, inside.find('#')), is_closer);
}

void Brackets::take(std::string_view text, std::size_t line) {
    while (!text.empty() && !in_comment_) {
        if (quote_ != 0) {
            take_in_string(text, line);
        } else if (is_structure(text.front())) {
            take_mark(text.front(), line);
            text.remove_prefix(1);
        } else {
            const std::string_view plain = text.substr(0, std::ranges::find_if(text, is_structure) - text.begin());
            take_plain(fold(plain, folded_));
            text.remove_prefix(plain.size());
        }
        if (text_.size() > max_text_bytes) check_length();
    }
}

void Brackets::take_plain(std::string_view text) {
    if (const std::string_view filled = trim(text); !filled.empty()) {
        last_ = filled.back();
        has_commas_ = has_commas_ || contains(filled, ',');
        if (filled.front() == ':' && open_.size() == object_depth_) {
            key_start_ = string_start_;
            value_start_ = text_.size();
        }
    }
    text_ += text;
}

void Brackets::check_length() {
    if (!in_object()) throw Fault(text_line_, too_many_cells);
    if (text_.size() > max_object_bytes) throw Fault(text_line_, "a JSON object has at most 512 MiB");
    if (value_start_ > key_start_ && text_.size() - value_start_ > max_text_bytes) {
        const std::string_view key =
            std::string_view(text_).substr(key_start_ + 1, std::min<std::size_t>(value_start_ - key_start_, 40));
        if (key_of(key.substr(0, key.find('"'))).field <= Field::goal) throw Fault(text_line_, too_many_cells);
        // It is no board, so this need not be asked again.
        key_start_ = value_start_;
    }
    // Doubling holds the old and the new text at once, which near the limit would pass 1 GiB.
    if (text_.capacity() < max_object_bytes) text_.reserve(max_object_bytes + max_text_bytes / 8);
}

void Brackets::take_in_string(std::string_view& text, std::size_t line) {
    std::size_t end = 0;
    for (; end < text.size() && (escaped_ || text[end] != quote_); ++end) escaped_ = !escaped_ && text[end] == '\\';
    const bool ends = end < text.size();
    text_ += text.substr(0, end + 1);
    text.remove_prefix(ends ? end + 1 : end);
    if (ends) end_string(line);
}

void Brackets::take_mark(char c, std::size_t line) {
    if (c == '#' && given_.mark == "#") return take_plain("#");
    if (c == '#') {
        in_comment_ = true;
        return;
    }
    if (is_opener(c)) {
        open(c, line);
    } else if (is_closer(c)) {
        close(c, line);
    } else {
        // A brace holds an object if a key follows, and else is one more kind of bracket.
        if (!in_object() && last_ == '{' && is_open()) {
            start_nested_board(line);
            object_depth_ = open_.size();
            text_.insert(0, 1, '{');
            key_start_ = value_start_ = 0;
        }
        quote_ = c;
        string_start_ = text_.size();
        text_ += c;
    }
    last_ = c;
}

void Brackets::start_nested_board(std::size_t line) {
    if (!lists_.expect_boards()) throw Fault(line, "a list or an object stands where a cell belongs");
    lists_.end_group();
}

void Brackets::end_nested_board() {
    if (open_.size() > wrappers_) lists_.expect_boards();
}

void Brackets::open(char c, std::size_t line) {
    if (!is_open()) {
        first_line_ = line;
        has_commas_ = false;
    }
    const std::size_t name = in_object() ? 0 : text_.find_last_of(", \t\n") + 1;
    if (c == '(' && !in_object() && is_scalar_name(std::string_view(text_).substr(name))) {
        text_.erase(name);
        in_scalar_ = true;
        return;
    }
    if (open_.size() == max_json_depth) throw Fault(line, "brackets and JSON nest at most 8 deep");
    if (in_object()) {
        open_ += c;
        text_ += c;
        return;
    }
    const bool wraps = c == '(' && is_wrapper_name(std::string_view(text_).substr(name));
    expect_no_cells(std::string_view(text_).substr(0, wraps ? name : text_.size()), line);
    if (innermost_ && !wraps) start_nested_board(line);
    open_ += wraps ? wrapper : c;
    wrappers_ += wraps ? 1 : 0;
    text_.clear();
    text_line_ = line;
    innermost_ = !wraps;
}

void Brackets::close(char c, std::size_t line) {
    if (std::exchange(in_scalar_, false) && c == ')') return;
    if (!is_open() || c != closer_of(open_.back())) throw Fault(line, excerpt({&c, 1}) + " closes no bracket");
    const bool wrapped = open_.back() == wrapper;
    open_.pop_back();
    if (in_object()) {
        text_ += c;
        if (open_.size() >= object_depth_) return;
        end_object();
        end_nested_board();
    } else if (wrapped) {
        --wrappers_;
        expect_no_cells(std::string_view(text_).substr(0, text_.find("dtype")), line);
    } else if (!innermost_) {
        expect_no_cells(text_, line);
        lists_.end_group();
        end_nested_board();
    } else if (open_.size() > wrappers_) {
        lists_.add_innermost(text_, text_line_);
    } else {
        lists_.add_alone(text_, text_line_);
    }
    text_.clear();
    innermost_ = false;
}

void Brackets::end_string(std::size_t line) {
    quote_ = 0;
    if (in_object() || !is_open()) return;
    const std::string_view string = std::string_view(text_).substr(string_start_);
    const std::string_view inside = string.substr(1, string.size() - 2);
    // Once a list has held more than cells, so does every string in it.
    if (innermost_ && !is_more_than_a_cell(inside)) return;
    expect_no_cells(std::string_view(text_).substr(0, string_start_), line);
    const bool one_word = inside.find_first_of(" \t,;|/") == std::string_view::npos;
    lists_.add_string(one_word ? string : inside, line);
    text_.clear();
    innermost_ = false;
}

void Brackets::end_object() {
    object_depth_ = 0;
    std::span<const Value> values;
    try {
        values = parse_object(text_, text_line_, values_);
    } catch (const Fault& fault) {
        return collector_.add(fault);
    }
    records_.read(values, text_line_);
}

void Brackets::expect_no_cells(std::string_view text, std::size_t line) {
    if (text.find_first_not_of(", \n") == std::string_view::npos) return;
    stray_.read(text, line);
    for (const Word& word : stray_.words()) {
        if (!word.text.empty()) throw Fault(line, excerpt(word.text) + " stands outside the rows of a board");
    }
}

void Brackets::end_line(std::size_t line) {
    in_comment_ = false;
    if (quote_ != 0) throw Fault(line, "a quote is never closed");
    if (is_open() && innermost_ && !in_object() && line == first_line_) {
        // A stray bracket before some words should not swallow the lines below.
        stray_.read(text_, line, given_.mark);
        for (const Word& word : stray_.words()) {
            if (!(collector_.takes_alike() ? word.is_cell() : word.label != unreadable) && !word.is_packable())
                throw unreadable_word(word, line);
        }
    }
    if (is_open() && (in_object() || innermost_)) {
        text_ += '\n';
    } else {
        expect_no_cells(text_, line);
        text_.clear();
    }
}

bool Brackets::is_interrupted_by(std::string_view text, std::size_t line) const {
    if (text.empty()) return false;
    if (is_digit(text.front())) return contains(text.substr(0, text.find_first_of("\"#")), '/');
    const bool starts_value = text.starts_with("{\"") || text.starts_with("[[");
    if (!starts_value || last_ == ':' || (is_opener(last_) && !has_commas_)) return false;
    if (!in_object()) return lists_.has_rows() || (innermost_ && !is_opener(last_));
    return (last_ != ',' && !is_opener(last_)) || line == first_line_ + 1;
}

Fault Brackets::unclosed() const {
    const char opener = open_.front() == wrapper ? '(' : open_.front();
    return {first_line_, excerpt({&opener, 1}) + " is never closed"};
}

void Brackets::abandon() {
    lists_.abandon();
    open_.clear();
    text_.clear();
    wrappers_ = object_depth_ = 0;
    innermost_ = escaped_ = in_comment_ = in_scalar_ = false;
    quote_ = 0;
}

}  // namespace taquin::notation
