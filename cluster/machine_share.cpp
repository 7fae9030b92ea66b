#include "machine_share.hpp"

#include <mpi.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <vector>

#include "launcher.hpp"
#include "platform/machine.hpp"

namespace taquin::cluster {
namespace {

#ifdef __linux__
Cores cores_of(pid_t process) {
    cpu_set_t allowed{};
    sched_getaffinity(process, sizeof allowed, &allowed);
    Cores cores;
    for (std::size_t core = 0; core < cores.size(); ++core) cores[core] = CPU_ISSET(core, &allowed);
    return cores;
}

void run_on(const Cores& cores) {
    cpu_set_t allowed{};
    for (std::size_t core = 0; core < cores.size(); ++core) {
        if (cores[core]) CPU_SET(core, &allowed);
    }
    sched_setaffinity(0, sizeof allowed, &allowed);
}
#else
Cores cores_of(pid_t) { return ~(~Cores() << usable_cores()); }
void run_on(const Cores&) {}
#endif

/// Open MPI binds a rank to one core or package unasked. Its daemon, the rank's parent, has the cores of the job.
Cores cores_of_job() { return launched_by_open_mpi() ? cores_of(0) | cores_of(getppid()) : cores_of(0); }

std::uint64_t memory_of_machine() {
    const auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    return std::min(bytes, container_limits().memory.value_or(bytes));
}

}  // namespace

MachineShare::MachineShare() : cores_(cores_of_job()) {
    MPI_Comm machine{};
    int ranks = 0;
    int place = 0;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &ranks);
    MPI_Comm_rank(machine, &place);
    std::vector<Cores> all(ranks);
    MPI_Allgather(&cores_, sizeof cores_, MPI_BYTE, all.data(), sizeof cores_, MPI_BYTE, machine);
    MPI_Comm_free(&machine);

    threads_ = fair_threads(all, place, container_limits().cores);
    memory_ = std::min(usable_memory(0), memory_of_machine() / 4 / ranks);
}

Resources MachineShare::claim(Resources asked) const {
    if (asked.threads == 0) asked.threads = threads_;
    if (asked.memory == 0) asked.memory = memory_;
    if (asked.threads > static_cast<int>(cores_of(0).count())) claim_all();
    return asked;
}

void MachineShare::claim_all() const { run_on(cores_); }

}  // namespace taquin::cluster
