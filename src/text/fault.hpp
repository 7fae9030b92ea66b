#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "taquin/error.hpp"
#include "text/text.hpp"

namespace taquin::notation {

/// An Error that belongs to a line of the input.
class Fault : public Error {
public:
    Fault(std::size_t line, std::string_view cause) : Error(at_line(line, cause)), line_(line) {}

    std::size_t line() const { return line_; }
    std::string cause() const { return what() + at_line(line_, "").size(); }

private:
    std::size_t line_;
};

}  // namespace taquin::notation
