#pragma once

#include "machine_share.hpp"

namespace taquin::cluster {

/// The life of every rank but the first: searches the leader's packets until it is dismissed.
void follow(const MachineShare& share);

}  // namespace taquin::cluster
