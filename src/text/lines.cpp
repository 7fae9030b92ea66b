#include "text/lines.hpp"

#include <algorithm>
#include <utility>

#include "text/text.hpp"

namespace taquin::notation {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// Any line may start with one, since files get joined.
std::string_view without_mark(std::string_view line) {
    return line.substr(line.starts_with(utf8_mark) ? utf8_mark.size() : 0);
}

}  // namespace

void Lines::feed(std::string_view bytes) {
    if (start_ > text_.size() / 2) {
        text_.erase(0, start_);
        searched_ -= std::exchange(start_, 0);
    }
    decoder_.feed(bytes, text_);
}

void Lines::finish() {
    decoder_.finish(text_);
    finished_ = true;
}

std::optional<std::string_view> Lines::next() {
    // A line ends at its CR, so that nobody waits for an LF that may never come.
    if (start_ < text_.size() && std::exchange(after_carriage_return_, false) && text_[start_] == '\n') {
        searched_ = ++start_;
    }
    const std::string_view text = text_;
    const auto end = std::ranges::find_if(text.substr(searched_), [](char c) { return c == '\n' || c == '\r'; });
    searched_ = static_cast<std::size_t>(end - text.begin());
    if (end == text.end() && (!finished_ || start_ == text.size())) return {};

    const std::string_view line = text.substr(start_, searched_ - start_);
    if (end != text.end()) after_carriage_return_ = text[searched_++] == '\r';
    start_ = searched_;
    ++number_;
    return without_mark(line);
}

std::size_t Lines::end_of_characters() const {
    std::size_t lead = text_.size();
    while (lead > start_ && text_.size() - lead < 3 && continues_character(text_[lead - 1])) --lead;
    return lead > start_ && !is_ascii(text_[lead - 1]) ? lead - 1 : text_.size();
}

std::string_view Lines::unfinished() const {
    return without_mark(std::string_view(text_).substr(start_, end_of_characters() - start_));
}

}  // namespace taquin::notation
