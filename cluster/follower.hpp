#pragma once

namespace taquin::cluster {

/// The life of every rank but the first: searches the leader's packets until it is dismissed.
void follow();

}  // namespace taquin::cluster
