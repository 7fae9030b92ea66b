#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace taquin {

/// What the library throws, apart from std::bad_alloc. `what()` is a sentence for people that names the cause.
class Error : public std::runtime_error {
public:
    /// The numbers are the command's exit codes, and the statuses of C.
    enum class Kind {
        bad_input = 2,  ///< The request makes no sense, or is past a documented limit.
        limit = 3,      ///< A time or node limit, or an interrupt, left no answer to give.
        system = 4,     ///< A write failed, or memory ran out.
    };

    /// The option of the request that the sentence speaks of: the one at fault, or the one that would settle it.
    enum class Field : std::uint8_t { none, size, blank, goal, pairs, notation, scramble, unique, heuristic, method };

    explicit Error(const std::string& message, Kind kind = Kind::bad_input)
        : std::runtime_error(message), kind_(kind) {}
    /// The sentence names the field, in plain words, between its two parts.
    Error(const std::string& before, Field field, const std::string& after = "", Kind kind = Kind::bad_input);

    Kind kind() const noexcept { return kind_; }
    Field field() const noexcept { return field_; }

    /// The sentence with a front end's own name for the field.
    std::string worded(std::string_view field_name) const { return before().append(field_name) + after(); }
    /// The same error as a part of a longer sentence.
    Error within(const std::string& start, const std::string& end = "") const {
        return {start + before(), field_, after() + end, kind_};
    }

protected:
    std::string before() const;
    std::string after() const;

private:
    Kind kind_;
    Field field_ = Field::none;
    std::size_t field_start_ = 0;
};

/// As "size". Empty for `none`.
std::string_view name(Error::Field field);

}  // namespace taquin
