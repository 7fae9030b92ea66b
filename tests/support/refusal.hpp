#pragma once

#include <string>

#include "taquin/error.hpp"

namespace taquin::testing {

/// The message of the Error that `work` throws, or nothing if it throws none of that kind.
template <class Work>
std::string refusal(Work work, Error::Kind kind = Error::Kind::bad_input) {
    try {
        work();
    } catch (const Error& error) {
        if (error.kind() == kind) return error.what();
    }
    return "";
}

}  // namespace taquin::testing
