#pragma once

namespace taquin::cluster {

/// From now on a thread takes standard input as fast as it comes, and keeps it until the program reads it.
void spool_standard_input();

}  // namespace taquin::cluster
