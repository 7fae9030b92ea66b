#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "console.hpp"
#include "taquin/solver.hpp"

// Pieces of text for people.
namespace taquin::cli {

/// "1,234,567".
std::string grouped(std::uint64_t number);
/// "1 move", "1,200 moves".
std::string counted(std::uint64_t number, std::string_view noun);
/// "3.2 ms", "41 s", "2.5 h".
std::string duration_text(Seconds time);
/// "196 MiB".
std::string size_text(std::uint64_t bytes);
/// With a capital and a full stop.
std::string sentence(std::string_view text);
/// "a, b or c".
std::string alternatives(const std::vector<std::string>& items);

/// "7 left": the tile, and where it goes.
std::string push_text(const NextMove& push);
/// "Slide 7 left or 5 down."
std::string advice_text(std::span<const NextMove> best);
/// "it reached the time limit".
std::string stop_text(Stop stop);
/// "31 moves, proven shortest."
std::string length_text(const Solution& solution, const Console& console);
/// Lines that say why, and which named goals the board does reach.
std::string unsolvable_text(const Puzzle& puzzle, const Console& console);

}  // namespace taquin::cli
