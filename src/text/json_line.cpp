#include <algorithm>
#include <cmath>
#include <utility>

#include "taquin/json.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace taquin {
namespace {

bool is_plain(unsigned char byte) { return byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\'; }

}  // namespace

void append_string(std::string& out, std::string_view text) {
    out += '"';
    while (!text.empty()) {
        auto size = static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_plain) - text.begin());
        if (size > 0) {
            out += text.substr(0, size);
        } else if (const auto [code, bytes] = notation::first_character(text); code == notation::broken) {
            out += "\\ufffd";
        } else if (code < ' ') {
            out += "\\u00" + notation::hex_byte(text[0]);
        } else if (code == '"' || code == '\\') {
            out += {'\\', text[0]};
        } else {
            out += text.substr(0, size = bytes);
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    out += '"';
}

void append_label(std::string& out, Label label) {
    label == any_label || letter_of(label) != 0 ? append_string(out, label_name(label)) : append_number(out, label);
}

void append_labels(std::string& out, const Board& board) {
    if (!board.is_numbered()) {
        for (char before = '['; const Label label : board.labels())
            append_label(out += std::exchange(before, ','), label);
        out += ']';
        return;
    }
    constexpr std::size_t widest = sizeof "1000000";  // With the separator before it.
    const std::size_t start = out.size();
    out.resize(start + board.labels().size() * widest);
    char* next = out.data() + start;
    for (const Label label : board.labels()) {
        *next = ',';
        next = std::to_chars(next + 1, next + widest, label).ptr;
    }
    out[start] = '[';
    out.resize(static_cast<std::size_t>(next - out.data()));
    out += ']';
}

JsonLine::JsonLine(std::string& out, const Board& board, const Board& goal, const std::optional<std::string>& id)
    : JsonLine(out) {
    if (id) text("id", *id);
    number("rows", board.shape().rows).number("cols", board.shape().cols);
    labels("board", board).labels("goal", goal).number("blank", board.blank());
}

JsonLine& JsonLine::boolean(std::string_view name, bool value) {
    field(name) += value ? "true" : "false";
    return *this;
}

JsonLine& JsonLine::null(std::string_view name) {
    field(name) += "null";
    return *this;
}

JsonLine& JsonLine::seconds(std::string_view name, Seconds value) {
    // In whole numbers, which no locale spells otherwise.
    constexpr long long million = 1'000'000;
    const long long microseconds = std::llround(value.count() * million);
    append_number(field(name), microseconds / million);
    const std::size_t point = out_.size();
    append_number(out_, million + microseconds % million);
    out_[point] = '.';
    return *this;
}

JsonLine& JsonLine::text(std::string_view name, std::string_view value) {
    append_string(field(name), value);
    return *this;
}

JsonLine& JsonLine::label(std::string_view name, Label value) {
    append_label(field(name), value);
    return *this;
}

JsonLine& JsonLine::labels(std::string_view name, const Board& board) {
    append_labels(field(name), board);
    return *this;
}

std::string& JsonLine::field(std::string_view name) {
    out_ += empty_ ? "\"" : ",\"";
    empty_ = false;
    out_ += name;
    return out_ += "\":";
}

}  // namespace taquin
