#include "taquin/rank.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "puzzle/labels.hpp"
#include "taquin/error.hpp"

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

}  // namespace

std::string rank(const Board& board) {
    check_rankable(board.shape());
    if (!board.is_numbered()) throw Error("only a board with each number once has a rank");
    const std::vector<Label>& labels = board.labels();
    std::string digits = "0";
    for (auto label = labels.begin(); label != labels.end(); ++label) {
        const auto smaller = std::count_if(label, labels.end(), [&](Label later) { return later < *label; });
        multiply_add(digits, static_cast<int>(labels.end() - label), static_cast<int>(smaller));
    }
    return digits;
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
