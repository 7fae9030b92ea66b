#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "taquin/puzzle.hpp"

namespace taquin::wasm {

/// Bytes that are no UTF-8 pass through, for the reader's decoder to replace.
inline std::string json_string(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string out = "\"";
    for (const unsigned char byte : text) {
        if (byte < ' ' || byte == '"' || byte == '\\') {
            out += {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
        } else {
            out += static_cast<char>(byte);
        }
    }
    return out += '"';
}

/// `write` gives the JSON of one item.
template <class Items, class Write>
std::string json_list(const Items& items, Write write) {
    std::string out = "[";
    for (const auto& item : items) out.append(out.size() > 1 ? "," : "").append(write(item));
    return out += ']';
}

class JsonObject {
public:
    JsonObject() = default;
    JsonObject(const Board& board, const Board& goal) {
        number("rows", board.shape().rows).number("cols", board.shape().cols);
        labels("board", board).labels("goal", goal).number("blank", board.blank());
    }
    explicit JsonObject(const Puzzle& puzzle) : JsonObject(puzzle.board(), puzzle.goal()) {}

    JsonObject& raw(std::string_view name, std::string_view json) {
        fields_.append(fields_.empty() ? "\"" : ",\"").append(name).append("\":").append(json);
        return *this;
    }
    JsonObject& boolean(std::string_view name, bool value) { return raw(name, value ? "true" : "false"); }
    JsonObject& number(std::string_view name, std::uint64_t value) { return raw(name, std::to_string(value)); }
    JsonObject& text(std::string_view name, std::string_view value) { return raw(name, json_string(value)); }
    JsonObject& labels(std::string_view name, const Board& board) {
        return raw(name, json_list(board.labels(), [](Label label) { return std::to_string(label); }));
    }

    std::string end() const { return '{' + fields_ + '}'; }

private:
    std::string fields_;
};

}  // namespace taquin::wasm
