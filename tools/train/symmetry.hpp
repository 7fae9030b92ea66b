#pragma once

#include "train/model.hpp"

namespace taquin::learned {

/// Makes each eight channels of the patches one filter in its eight orientations, which the head weighs alike: each
/// weight becomes `share` times the sum of the eight that should be equal.
///
/// Turning or reflecting a puzzle keeps its length. So with the gradient tied, one board teaches what eight would.
void tie_orientations(Model& model, float share);

}  // namespace taquin::learned
