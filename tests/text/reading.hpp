#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "taquin/error.hpp"
#include "taquin/reader.hpp"

namespace taquin::testing {

/// As "1 2/3 0", with the blank in brackets where it is not 0.
inline std::string show(const Board& board) {
    std::string text;
    for (int cell = 0; cell < board.shape().cells(); ++cell) {
        if (cell > 0) text += cell % board.shape().cols == 0 ? '/' : ' ';
        const std::string label = std::to_string(board.labels()[cell]);
        text += cell == board.blank_cell() && board.blank() != 0 ? '[' + label + ']' : label;
    }
    return text;
}

/// With its field as a flag, to tell that from the same word in the sentence.
inline std::string show(const Error& error) {
    return error.field() == Error::Field::none ? error.what() : error.worded("--" + std::string(name(error.field())));
}

struct Reading {
    std::vector<Entry> entries;
    /// What was thrown, if anything.
    std::string thrown;

    void drain(Reader& reader) {
        while (std::optional<Entry> entry = reader.next()) entries.push_back(std::move(*entry));
    }

    /// The boards, with "error" for a bad line and "thrown" at the end of input that could not be read.
    std::string summary() const {
        std::string text;
        for (const Entry& entry : entries) text += (entry.puzzle ? show(entry.puzzle->board()) : "error") + ", ";
        if (!thrown.empty()) return text + "thrown";
        return text.substr(0, text.size() - 2);
    }

    std::string first_error() const {
        for (const Entry& entry : entries) {
            if (!entry.puzzle) return show(*entry.failure);
        }
        return thrown;
    }
};

inline Reading read_all(std::string_view text, const ReadOptions& options = {}, std::size_t piece = 1 << 16) {
    Reading reading;
    Reader reader(options);
    try {
        for (std::size_t at = 0; at < text.size(); at += piece) {
            reader.feed(text.substr(at, piece));
            reading.drain(reader);
        }
        reader.finish();
        reading.drain(reader);
    } catch (const Error& error) {
        reading.thrown = show(error);
    }
    return reading;
}

inline ReadOptions sized(int rows, int cols) { return {.shape = Shape{rows, cols}}; }

}  // namespace taquin::testing
