#pragma once

#include "taquin/board.hpp"
#include "taquin/distance.hpp"
#include "taquin/enumerate.hpp"
#include "taquin/error.hpp"
#include "taquin/generate.hpp"
#include "taquin/limits.hpp"
#include "taquin/moves.hpp"
#include "taquin/notation.hpp"
#include "taquin/puzzle.hpp"
#include "taquin/rank.hpp"
#include "taquin/reader.hpp"
#include "taquin/solver.hpp"
