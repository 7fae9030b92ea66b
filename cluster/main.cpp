#include <mpi.h>

#include <csignal>
#include <iostream>

#include "follower.hpp"
#include "launcher.hpp"
#include "leader.hpp"
#include "machine_share.hpp"
#include "run.hpp"
#include "solver/context.hpp"
#include "taquin/error.hpp"

namespace taquin::cluster {
namespace {

int count_followers() {
    int ranks = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    return ranks - 1;
}

void solve_together(const MachineShare& share, const cli::Arguments& arguments, cli::Console& console) {
    Solver solver(share.claim(arguments.resources));
    Leader leader(count_followers(), context_of(solver).pool.threads, arguments.resources);
    if (count_followers() > 0) context_of(solver).cluster = &leader;
    cli::run_solve_with(solver, arguments, console);
}

int lead(const MachineShare& share, std::vector<std::string> words) {
    std::vector<cli::Command> commands(cli::commands().begin(), cli::commands().end());
    for (cli::Command& command : commands) {
        command.run = [&share, alone = command](const cli::Arguments& arguments, cli::Console& console) {
            if (alone.name == "solve") return solve_together(share, arguments, console);
            share.claim_all();
            alone.run(arguments, console);
        };
    }
    const int exit_code = cli::run(commands, std::move(words));
    dismiss(count_followers());
    return exit_code;
}

int take_part(int argc, char** argv) {
    adapt_streams();
    int threading = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_SERIALIZED, &threading);
    if (threading < MPI_THREAD_SERIALIZED) throw Error("this MPI library does not allow threads", Error::Kind::system);
    check_launcher(count_followers() + 1);
    const MachineShare share;

    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == leader_rank) return lead(share, {argv + 1, argv + argc});
    // These reach every rank, and the leader needs the others until it has saved its work and printed its answer.
    std::signal(SIGINT, SIG_IGN);
    std::signal(SIGTERM, SIG_IGN);
    follow(share);
    return 0;
}

/// Ends the other ranks too, which may be waiting for this one.
int fail(const std::exception& error) {
    const auto* own = dynamic_cast<const Error*>(&error);
    const int code = static_cast<int>(own != nullptr ? own->kind() : Error::Kind::system);
    std::cerr << "taquin: " + std::string(error.what()) + '\n';
    int started = 0;
    MPI_Initialized(&started);
    if (started != 0 && count_followers() > 0) MPI_Abort(MPI_COMM_WORLD, code);
    if (started != 0) MPI_Finalize();
    return code;
}

}  // namespace
}  // namespace taquin::cluster

int main(int argc, char** argv) {
    using namespace taquin;
    try {
        const int exit_code = cluster::take_part(argc, argv);
        cluster::await_deliveries();
        MPI_Finalize();
        return exit_code;
    } catch (const std::exception& error) {
        return cluster::fail(error);
    }
}
