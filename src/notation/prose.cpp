#include "notation/prose.hpp"

#include <algorithm>

#include "notation/text.hpp"

namespace taquin::notation {
namespace {

bool starts_with_word(std::string_view text) {
    int letters = 0;
    bool only_marks = true;
    for (const char c : text) {
        if (is_ascii(c) && !is_letter(c)) break;
        const bool continues_character = (c & 0xC0) == 0x80;
        letters += continues_character ? 0 : 1;
        only_marks = only_marks && lower(c) == 'x';
    }
    return letters >= 2 && !only_marks;
}

/// 3x3, 1.5 and 2024-01-31 are one number each.
int count_numbers(std::string_view text) {
    int numbers = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!is_digit(text[at]) || (at >= 1 && is_digit(text[at - 1]))) continue;
        const bool joined = at >= 2 && is_digit(text[at - 2]) && contains("xX.-:", text[at - 1]);
        numbers += joined ? 0 : 1;
    }
    return numbers;
}

/// Whether the text has all nine characters of a packed 3x3 board in a run.
bool holds_packed_board(std::string_view text) {
    constexpr std::string_view board = "012345678";
    for (; text.size() >= board.size(); text.remove_prefix(1)) {
        if (is_digit(text.front()) && std::ranges::is_permutation(text.substr(0, board.size()), board)) return true;
    }
    return false;
}

}  // namespace

bool is_title(std::string_view text) {
    text = text.substr(0, text.find('#'));
    text.remove_prefix(std::min(text.find_first_not_of("\"'[("), text.size()));
    return starts_with_word(text) && count_numbers(text) <= 1 && !holds_packed_board(text);
}

bool is_decoration(std::string_view text) {
    if (text.starts_with("//")) return starts_with_word(trim(text.substr(2)));
    if (text.starts_with("```")) return std::ranges::none_of(text, is_digit);
    const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return text.find_first_not_of("-=_+|:. \t") == std::string_view::npos &&
           (has("--") || has("==") || has("__") || has("+") || has("|-") || has(":-"));
}

}  // namespace taquin::notation
