#include <mpi.h>

#include <csignal>
#include <iostream>

#include "follower.hpp"
#include "leader.hpp"
#include "run.hpp"

namespace taquin::cluster {
namespace {

int count_followers() {
    int ranks = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    return ranks - 1;
}

void solve_together(const cli::Arguments& arguments, cli::Console& console) {
    Solver solver(arguments.resources);
    Leader leader(count_followers(), workshop_of(solver), arguments.resources);
    if (count_followers() > 0) workshop_of(solver).crew = &leader;
    cli::run_solve_with(solver, arguments, console);
}

int lead(std::vector<std::string> words) {
    std::vector<cli::Command> commands(cli::commands().begin(), cli::commands().end());
    for (cli::Command& command : commands) {
        if (command.run == cli::run_solve) command.run = solve_together;
    }
    const int exit_code = cli::run(commands, std::move(words));
    dismiss(count_followers());
    return exit_code;
}

}  // namespace
}  // namespace taquin::cluster

int main(int argc, char** argv) {
    int threading = 0;
    int rank = 0;
    int exit_code = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    try {
        if (rank == taquin::cluster::leader_rank) {
            exit_code = taquin::cluster::lead({argv + 1, argv + argc});
        } else {
            // Ctrl-C reaches every rank, and the leader needs the others until it has printed its answer.
            std::signal(SIGINT, SIG_IGN);
            taquin::cluster::follow();
        }
    } catch (const std::exception& error) {
        std::cerr << "taquin: rank " << rank << ": " << error.what() << '\n';
        MPI_Abort(MPI_COMM_WORLD, static_cast<int>(taquin::cli::ExitCode::system));
    }
    MPI_Finalize();
    return exit_code;
}
