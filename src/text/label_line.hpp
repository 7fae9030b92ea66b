#pragma once

#include <optional>
#include <string_view>

#include "text/draft.hpp"
#include "text/fields.hpp"

namespace taquin::notation {

/// A title, whose key is of no field; the label of a start or a goal; or a statement with its value.
struct Caption {
    Key key;
    std::string_view name;
    /// Of a statement, or the name of a goal.
    std::string_view value;
};

/// The parts of a line that starts with words, such as "start = 1 2/0 3, goal = snail".
struct LabelLine {
    /// None for a remark, such as "Expected: 31".
    std::optional<Caption> caption;
    /// A board or its first line, if one comes next.
    std::string_view cells;
    /// Further labels.
    std::string_view rest;
};

/// `text` is folded to ASCII and trimmed. Gives nothing if it has no label, or if its words would hide cells.
std::optional<LabelLine> split_label(std::string_view text, const Given& given);

}  // namespace taquin::notation
