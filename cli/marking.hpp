#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge.hpp"
#include "taquin/json.hpp"

// The mark for one answer of a class.
namespace taquin::cli {

struct Marking {
    /// One of the words that docs/course.md lists.
    std::string_view mark;
    std::string note;
    /// Of moves that solve the board, of the claim, and of the best path known.
    std::optional<int> length;
    std::optional<int> claimed;
    std::optional<int> best;
};

Marking mark(const Answer& answer, const Solution& best);

void add_marking(JsonLine& json, const Marking& marking);
std::string marking_text(const Entry& entry, const Marking& marking, const Console& console);

inline constexpr std::string_view marking_header = "name,line,mark,length,claimed,best,note\n";
std::string marking_row(const Entry& entry, const Marking& marking);

}  // namespace taquin::cli
