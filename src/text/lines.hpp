#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "text/unicode.hpp"

namespace taquin::notation {

/// Room for a board of the most cells, generously spaced.
inline constexpr std::size_t max_text_bytes = std::size_t{64} << 20;

/// Turns bytes that arrive in pieces into lines of UTF-8. A view of a line lasts until the next `feed`.
class Lines {
public:
    void feed(std::string_view bytes);
    void finish();

    /// The next whole line, without its end.
    std::optional<std::string_view> next();
    /// The number, from 1, of the line that `next` gives next.
    std::size_t number() const { return number_; }

    /// After `next` gave nothing: the line so far.
    std::string_view unfinished() const;
    void drop_unfinished() { start_ = end_of_characters(); }

private:
    /// Before the last character if that is beyond ASCII, since more of it may be to come.
    std::size_t end_of_characters() const;

    Decoder decoder_;
    std::string text_;
    std::size_t start_ = 0;
    /// No line ends between `start_` and here.
    std::size_t searched_ = 0;
    std::size_t number_ = 1;
    bool after_carriage_return_ = false;
    bool finished_ = false;
};

}  // namespace taquin::notation
