#include "taquin/rank.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "puzzle/labels.hpp"
#include "taquin/error.hpp"
#include "taquin/working.hpp"

namespace taquin {

namespace {

// Ranks outgrow 64 bits and are read and written in decimal, so the arithmetic is done on the digits.

void multiply_add(std::string& digits, int factor, int addend) {
    int carry = addend;
    for (std::size_t place = digits.size(); place-- > 0;) {
        carry += (digits[place] - '0') * factor;
        digits[place] = static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    if (carry > 0) digits.insert(0, std::to_string(carry));
}

/// Returns the remainder.
int divide(std::string& digits, int divisor) {
    int remainder = 0;
    for (char& digit : digits) {
        remainder = remainder * 10 + (digit - '0');
        digit = static_cast<char>('0' + remainder / divisor);
        remainder %= divisor;
    }
    return remainder;
}

std::string last_rank(int cells) {
    std::string digits = "0";
    for (int radix = cells; radix > 1; --radix) multiply_add(digits, radix, radix - 1);
    return digits;
}

void check_rankable(Shape shape) {
    check_shape(shape);
    if (shape.cells() > max_rank_cells) {
        throw Error(shape_name(shape) + " is too large to rank: the limit is " + std::to_string(max_rank_cells) +
                    " cells");
    }
}

/// The Lehmer code: by cell, the smaller labels after it.
std::vector<int> code_of(const Board& board) {
    check_rankable(board.shape());
    if (!board.is_numbered()) throw Error("only a board with each number once has a rank");
    const std::vector<Label>& labels = board.labels();
    std::vector<int> code(labels.size());
    for (std::size_t cell = 0; cell < labels.size(); ++cell) {
        for (std::size_t later = cell; later < labels.size(); ++later)
            code[cell] += labels[later] < labels[cell] ? 1 : 0;
    }
    return code;
}

}  // namespace

std::string rank(const Board& board) {
    const std::vector<int> code = code_of(board);
    std::string digits = "0";
    for (int radix = board.shape().cells(); const int digit : code) multiply_add(digits, radix--, digit);
    return digits;
}

std::string explain_rank(const Board& board) {
    const std::vector<int> code = code_of(board);
    std::string text =
        "Each label's digit counts the smaller labels after it, read row by row with the blank.\n"
        "Its weight is the number of orders of all labels after it.\n";
    for (int cell = 0; cell < board.shape().cells(); ++cell) {
        const int later = board.shape().cells() - 1 - cell;
        std::string term = std::to_string(code[cell]);
        text.append("  ").append(label_name(board.labels()[cell])).append(": ").append(term).append(" x ");
        for (int factor = 2; factor <= later; ++factor) multiply_add(term, factor, 0);
        text.append(std::to_string(later)).append("! = ").append(term).append("\n");
    }
    return text.append("The sum is ").append(rank(board)).append(".\n");
}

Board unrank(Shape shape, std::string_view rank, Label blank) {
    check_rankable(shape);
    const int cells = shape.cells();
    const auto refusal = [&](const std::string& cause) {
        constexpr std::size_t longest_quote = 48;
        std::string quote = std::string(rank.substr(0, longest_quote)) + (rank.size() > longest_quote ? "..." : "");
        for (char& letter : quote) letter = letter >= ' ' && letter <= '~' ? letter : '?';
        return Error("the rank '" + quote + "' is " + cause + ": " + shape_name(shape) + " boards have the ranks 0.." +
                     last_rank(cells));
    };
    if (rank.empty() || rank.find_first_not_of("0123456789") != std::string_view::npos) {
        throw refusal("not a whole number from 0 up");
    }
    // From the last cell back, each label is put among the later ones, above as many as its Lehmer digit says.
    std::string digits(rank);
    std::vector<Label> labels(cells);
    const Label first = Labelling::with_blank(shape, blank).first;
    for (int cell = cells - 1; cell >= 0; --cell) {
        labels[cell] = first + divide(digits, cells - cell);
        for (int later = cell + 1; later < cells; ++later) labels[later] += labels[later] >= labels[cell] ? 1 : 0;
    }
    if (digits.find_first_not_of('0') != std::string::npos) throw refusal("too large");
    return {shape, std::move(labels), blank};
}

}  // namespace taquin
