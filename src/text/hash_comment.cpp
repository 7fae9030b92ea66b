#include "text/hash_comment.hpp"

#include <algorithm>
#include <vector>

#include "text/draft.hpp"

namespace taquin::notation {
namespace {

Error hint() {
    return {"# starts a comment: if it is the blank, give ", Error::Field::blank, " '#'; walls are not supported"};
}

}  // namespace

bool could_be_cells(std::string_view comment) {
    return !comment.empty() && comment.find_first_not_of("0123456789 \t,;|/\"'[]()", 1) == std::string_view::npos;
}

Fault with_hash_hint(const Fault& fault) {
    return {fault.line(), hint().within(fault.cause().what() + std::string(" ("), ")")};
}

bool HashComment::completes(const Board& board, bool flat, bool packed) const {
    std::vector<Label> labels;
    for (std::string_view rest = text; !rest.empty();) {
        if (is_digit(rest.front()) && !packed) {
            labels.push_back(take_number(rest));
            continue;
        }
        if (is_digit(rest.front())) labels.push_back(rest.front() - '0');
        rest.remove_prefix(1);
    }
    const std::size_t cells = board.labels().size();
    const std::size_t added = labels.size() + 1;
    const std::size_t width = flat ? cells : static_cast<std::size_t>(board.shape().cols);
    const bool fits = (starts_row && added % width == 0) || (flat && square_of(cells + added));
    if (labels.empty() || !fits) return false;

    // They must go on where the board's labels stop; a board that starts at 1 also leaves room for 0.
    Label next = std::ranges::max(board.labels()) + 1;
    std::ranges::sort(labels);
    if (labels.front() == 0 && static_cast<std::size_t>(next) > cells) labels.erase(labels.begin());
    return std::ranges::all_of(labels, [&](Label label) { return label == next++; });
}

Fault HashComment::fault() const { return {line, hint().within(excerpt(text) + " would complete the board, but ")}; }

}  // namespace taquin::notation
