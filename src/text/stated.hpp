#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "taquin/notation.hpp"
#include "text/draft.hpp"
#include "text/fields.hpp"

namespace taquin::notation {

std::optional<Goal> goal_named(std::string_view text);

/// What the input states about a board beside its cells and its goal, be it in JSON, a table or text.
/// Whatever cannot be obeyed is thrown as an Error that names it.
struct Stated {
    std::optional<Shape> shape;
    /// A size that is one number: the side of a square, or a count of the cells or tiles.
    std::optional<int> size;
    /// 0 for unknown.
    Shape sides;
    std::optional<Label> blank;
    std::string mark;
    std::optional<Metric> metric;
    std::optional<Notation> notation;
    std::optional<std::string> moves;
    std::optional<std::string> id;

    /// `key` is that of `name`, and of a statement.
    void set(Key key, std::string_view name, std::string_view value);

    /// How to read the board, given what was known before. The result points into this object.
    Given over(const Given& given) const;
    /// Holds a board that is already read to what is stated.
    void impose(Written& written) const;
};

}  // namespace taquin::notation
