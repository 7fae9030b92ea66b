#pragma once

#include <stdexcept>
#include <string>

namespace taquin {

/// What the library throws, apart from std::bad_alloc. `what()` is a sentence for people that names the cause.
class Error : public std::runtime_error {
public:
    enum class Kind {
        bad_input,  ///< The request makes no sense, or is past a documented limit.
        limit,      ///< A time or node limit, or an interrupt, left no answer to give.
        system,     ///< A write failed, or memory ran out.
    };

    explicit Error(const std::string& message, Kind kind = Kind::bad_input)
        : std::runtime_error(message), kind_(kind) {}

    Kind kind() const noexcept { return kind_; }

private:
    Kind kind_;
};

}  // namespace taquin
