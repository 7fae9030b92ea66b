#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/lists.hpp"
#include "text/record.hpp"

namespace taquin::notation {

/// Whether a line starts a value that its brackets structure. Brackets round a single row or board do not.
bool opens_value(std::string_view text);

/// Follows the brackets of such a value through any number of lines, and hands over each JSON object and each
/// innermost list as it ends. So a list of boards is never held whole. Brackets that do not add up are a Fault.
class Brackets {
public:
    Brackets(const Given& given, Collector& collector)
        : given_(given), collector_(collector), records_(given, collector), lists_(given, collector) {}

    /// A line, or a piece of one.
    void take(std::string_view text, std::size_t line);
    void end_line(std::size_t line);

    bool is_open() const { return !open_.empty(); }
    /// The line on which the open value started.
    std::size_t first_line() const { return first_line_; }
    /// Whether the first line of the value ends where that of a value spread over several seldom does.
    bool looks_cut_short() const { return in_object() || (has_commas_ && !is_opener(last_) && last_ != ','); }
    /// Whether this line cannot go on with the open value, but could start another.
    bool is_interrupted_by(std::string_view text, std::size_t line) const;

    Fault unclosed() const;
    void abandon();

private:
    void take_in_string(std::string_view& text, std::size_t line);
    void take_plain(std::string_view text);
    void check_length();
    void take_mark(char c, std::size_t line);
    void start_nested_board(std::size_t line);
    void end_nested_board();
    void open(char c, std::size_t line);
    void close(char c, std::size_t line);
    void end_string(std::size_t line);
    void end_object();
    void expect_no_cells(std::string_view text, std::size_t line);
    bool in_object() const { return object_depth_ > 0; }

    const Given& given_;
    Collector& collector_;
    RecordReader records_;
    std::vector<Value> values_;
    Lists lists_;
    Cells stray_;
    std::string folded_;

    /// The brackets that are open, and how many of them only wrap a value, as in "array(...)".
    std::string open_;
    std::size_t wrappers_ = 0;
    /// The size of `open_` just inside the object being read, or 0.
    std::size_t object_depth_ = 0;
    /// That object so far, or else the text since the last bracket.
    std::string text_;
    std::size_t text_line_ = 0;
    /// Where in it the key and the value of the last field start.
    std::size_t key_start_ = 0;
    std::size_t value_start_ = 0;
    /// No list has opened inside the current one.
    bool innermost_ = false;

    char quote_ = 0;
    std::size_t string_start_ = 0;
    bool escaped_ = false;
    bool in_comment_ = false;
    /// Inside "np.int64(...)".
    bool in_scalar_ = false;

    std::size_t first_line_ = 0;
    /// The last character other than a space.
    char last_ = 0;
    bool has_commas_ = false;
};

}  // namespace taquin::notation
