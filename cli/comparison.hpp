#pragma once

#include <span>
#include <string>

#include "svg.hpp"
#include "taquin/compare.hpp"

// The forms of what `compare` has found.
namespace taquin::cli {

struct Contender {
    /// As `parse_search` has read it, so that a table can take it as it is.
    std::string name;
    SolveOptions options;
    Tally tally;
};

std::string comparison_text(std::span<const Contender> contenders);
std::string comparison_csv(std::span<const Contender> contenders);
std::string comparison_json(std::span<const Contender> contenders);
void draw_comparison(std::span<const Contender> contenders, SvgFile& svg);

}  // namespace taquin::cli
