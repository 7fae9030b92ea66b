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
    Fault(std::size_t line, const Error& cause) : Error(cause.within(at_line(line, ""))), line_(line) {}
    Fault(std::size_t line, const std::string& start, Field field, const std::string& end = "")
        : Error(at_line(line, start), field, end), line_(line) {}

    std::size_t line() const { return line_; }
    Error cause() const { return {before().substr(at_line(line_, "").size()), field(), after()}; }

private:
    std::size_t line_;
};

}  // namespace taquin::notation
