#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "taquin/limits.hpp"
#include "taquin/puzzle.hpp"

namespace taquin {

void append_number(std::string& out, std::integral auto value) {
    char digits[24];
    out.append(digits, static_cast<std::size_t>(std::to_chars(digits, digits + sizeof digits, value).ptr - digits));
}

/// As a JSON string. Bytes that are not UTF-8 become U+FFFD.
void append_string(std::string& out, std::string_view text);
/// A number, or a letter or `?` as a string.
void append_label(std::string& out, Label label);
void append_labels(std::string& out, const Board& board);

/// Appends one JSON object to a string. Batches spend their time here, so there is no tree.
class JsonLine {
public:
    explicit JsonLine(std::string& out) : out_(out) { out_ += '{'; }
    /// Begins with the fields that every object about a board has.
    JsonLine(std::string& out, const Board& board, const Board& goal, const std::optional<std::string>& id = {});
    JsonLine(std::string& out, const Puzzle& puzzle, const std::optional<std::string>& id = {})
        : JsonLine(out, puzzle.board(), puzzle.goal(), id) {}

    JsonLine& number(std::string_view name, std::integral auto value) {
        append_number(field(name), value);
        return *this;
    }
    JsonLine& boolean(std::string_view name, bool value);
    JsonLine& null(std::string_view name);
    JsonLine& seconds(std::string_view name, Seconds value);
    JsonLine& text(std::string_view name, std::string_view value);
    JsonLine& label(std::string_view name, Label value);
    JsonLine& labels(std::string_view name, const Board& board);

    /// `append(out)` writes text that needs no escapes.
    JsonLine& plain_text(std::string_view name, auto append) {
        append(field(name) += '"');
        out_ += '"';
        return *this;
    }

    /// `append(out, item)` writes each item.
    JsonLine& list(std::string_view name, const auto& items, auto append) {
        field(name) += '[';
        for (bool first = true; const auto& item : items) {
            if (!first) out_ += ',';
            first = false;
            append(out_, item);
        }
        out_ += ']';
        return *this;
    }

    /// `add(json)` gives the inner object its fields.
    JsonLine& object(std::string_view name, auto add) {
        JsonLine inner(field(name));
        add(inner);
        inner.close();
        return *this;
    }

    /// Ends the object and its line.
    void end() { out_ += "}\n"; }
    /// Ends an object that stands inside other text.
    void close() { out_ += '}'; }

private:
    std::string& field(std::string_view name);

    std::string& out_;
    bool empty_ = true;
};

}  // namespace taquin
