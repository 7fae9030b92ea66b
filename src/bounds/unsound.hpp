#pragma once

#include "taquin/error.hpp"

namespace taquin {

/// For a table that has no way down to the goal.
inline Error unsound_table() {
    return Error("a table is unsound although its checksum holds; remove the tables", Error::Kind::system);
}

}  // namespace taquin
