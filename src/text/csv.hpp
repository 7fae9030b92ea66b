#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace taquin::notation {

/// Cuts the rows of a table into fields. A row goes on over several lines inside quotes.
class Csv {
public:
    /// Takes up the delimiter of a header, if the line has any.
    bool choose_delimiter(std::string_view header);

    void start_row(std::string_view text);
    void continue_row(std::string_view text);
    void drop_row() { in_quotes_ = false; }

    bool in_quotes() const { return in_quotes_; }
    const std::vector<std::string>& fields() const { return fields_; }

private:
    void split(std::string_view text);

    char delimiter_ = 0;
    /// Whether the delimiters only show once the text is folded to ASCII.
    bool folds_ = false;
    std::string folded_;
    std::vector<std::string> fields_;
    bool in_quotes_ = false;
};

}  // namespace taquin::notation
