#include "launcher.hpp"

#include <cstdlib>
#include <string>

#include "spool.hpp"
#include "taquin/error.hpp"

namespace taquin::cluster {

bool launched_by_open_mpi() { return std::getenv("OMPI_COMM_WORLD_SIZE") != nullptr; }

void adapt_streams() {
    // It gives each rank a terminal to write to, wherever its own output goes.
    if (launched_by_open_mpi()) setenv("NO_COLOR", "1", 1);
    // MPICH's aborts the job when the pipe to standard input is full.
    if (std::getenv("MPI_LOCALNRANKS") != nullptr) spool_standard_input();
}

void check_launcher(int ranks) {
    // Slurm's comes last, because the other two start their own daemons through it.
    for (const char* variable : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
        const char* started = std::getenv(variable);
        if (started == nullptr) continue;
        if (ranks > 1 || std::strtol(started, nullptr, 10) <= 1) return;
        throw Error(std::string(variable) + " is " + started +
                    ", but MPI leaves each rank alone: the launcher does not match the MPI library. Use the mpirun of "
                    "the library that taquin-mpi was built with, or give srun the right --mpi");
    }
}

}  // namespace taquin::cluster
