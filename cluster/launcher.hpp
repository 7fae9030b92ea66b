#pragma once

// What the programs that start the ranks do differently. Each is known by what it puts in the environment.

namespace taquin::cluster {

bool launched_by_open_mpi();

/// Makes standard input and output behave as they do without a launcher. Call it first, before MPI starts threads.
void adapt_streams();

/// Throws Error if the launcher started several ranks and the library knows of only one, so each would work alone.
void check_launcher(int ranks);

}  // namespace taquin::cluster
