#include "platform/machine.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

#include "taquin/error.hpp"
#include "taquin/solver.hpp"

namespace taquin {

namespace {

/// Nothing for "max", -1 or a missing file, which all mean no limit.
std::optional<std::int64_t> read_limit(const std::filesystem::path& file, int skip = 0) {
    std::ifstream stream(file);
    std::int64_t value = 0;
    for (int field = 0; field <= skip; ++field) stream >> value;
    return stream && value > 0 ? std::optional(value) : std::nullopt;
}

void tighten(ContainerLimits& limits, const std::filesystem::path& group) {
    const auto lower = [&](std::optional<std::uint64_t>& limit, const char* file) {
        if (const auto bytes = read_limit(group / file))
            limit = std::min<std::uint64_t>(*bytes, limit.value_or(*bytes));
    };
    lower(limits.memory, "memory.max");
    lower(limits.memory, "memory.limit_in_bytes");
    lower(limits.soft_memory, "memory.high");
    const auto add_quota = [&](std::optional<std::int64_t> quota, std::optional<std::int64_t> period) {
        if (!quota || !period) return;
        const auto cores = static_cast<int>(std::min<std::int64_t>((*quota - 1) / *period + 1, INT_MAX));
        limits.cores = std::min(cores, limits.cores.value_or(cores));
    };
    add_quota(read_limit(group / "cpu.max"), read_limit(group / "cpu.max", 1));
    add_quota(read_limit(group / "cpu.cfs_quota_us"), read_limit(group / "cpu.cfs_period_us"));
}

/// Where under /sys/fs/cgroup a hierarchy may be, if it can limit memory or cores. Version 2 names no controllers.
std::vector<std::string> mount_points(const std::string& controllers) {
    if (controllers.empty()) return {"", "unified"};
    std::istringstream list(controllers);
    for (std::string name; std::getline(list, name, ',');) {
        if (name != "memory" && name != "cpu") continue;
        return name == controllers ? std::vector{name} : std::vector{name, controllers};
    }
    return {};
}

std::filesystem::path environment_path(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path user_cache_folder() {
    if (const auto folder = environment_path("XDG_CACHE_HOME"); folder.is_absolute()) return folder / "taquin";
    const std::filesystem::path home = environment_path("HOME");
#ifdef __APPLE__
    return home.empty() ? home : home / "Library/Caches/taquin";
#else
    return home.empty() ? home : home / ".cache/taquin";
#endif
}

std::uint64_t physical_memory() {
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

/// The addresses that one more thread takes: its stack, and the heap that glibc's malloc reserves for it.
std::uint64_t thread_address_bytes() {
    constexpr std::uint64_t heap = 64 << 20;
    pthread_attr_t defaults;
    std::size_t stack = 0;
    pthread_attr_init(&defaults);
    pthread_attr_getstacksize(&defaults, &stack);
    pthread_attr_destroy(&defaults);
    return stack + heap;
}

}  // namespace

ContainerLimits container_limits(const std::filesystem::path& root) {
    ContainerLimits limits;
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string number, controllers, group;
         std::getline(groups, number, ':') && std::getline(groups, controllers, ':') && std::getline(groups, group);) {
        for (const std::string& mount_point : mount_points(controllers)) {
            // Every group above the process's own limits it too.
            std::filesystem::path folder = root / "sys/fs/cgroup" / mount_point;
            tighten(limits, folder);
            for (const std::filesystem::path& part : std::filesystem::path(group).relative_path())
                tighten(limits, folder /= part);
        }
    }
    return limits;
}

int usable_cores(const char* root) {
    int cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
#endif
    return std::max(1, std::min(cores, container_limits(root).cores.value_or(cores)));
}

std::uint64_t usable_memory(std::uint64_t asked, const char* root) {
    const ContainerLimits container = container_limits(root);
    if (asked > 0) {
        // Past a container's limit no allocation fails: the process is killed.
        constexpr std::uint64_t for_the_program = 32 << 20;
        const std::optional<std::uint64_t> hard = container.memory;
        return hard ? std::min(asked, *hard - std::min(*hard / 8, for_the_program)) : asked;
    }

    std::uint64_t bytes = physical_memory();
    bytes = std::min({bytes, container.memory.value_or(bytes), container.soft_memory.value_or(bytes)});
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0) bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
    }
    return std::min(bytes / 4, std::uint64_t{4} << 30);
}

int usable_threads(int asked, std::uint64_t memory) {
    const int threads = asked > 0 ? asked : usable_cores();
    rlimit limit{};
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return threads;
    // Half of what the tables leave is for the program, its input and its answers.
    const std::uint64_t room = (limit.rlim_cur - std::min<std::uint64_t>(memory, limit.rlim_cur / 2)) / 2;
    return static_cast<int>(std::min<std::uint64_t>(threads, 1 + room / thread_address_bytes()));
}

std::filesystem::path default_cache_folder() {
    const std::filesystem::path folder = environment_path("TAQUIN_CACHE");
    return folder.empty() ? user_cache_folder() : folder;
}

void make_cache_folder(const std::filesystem::path& folder) {
    const mode_t mode = folder == user_cache_folder() ? 0700 : 0777;
    std::filesystem::path above;
    for (const std::filesystem::path& part : folder) mkdir((above /= part).c_str(), mode);
}

CacheLimit cache_limit(std::uint64_t memory) {
    const std::string size = environment_path("TAQUIN_CACHE_LIMIT");
    if (size.empty()) return {std::max(physical_memory(), std::max(memory, 2 * memory)), 0.8};
    try {
        return {parse_bytes(size)};
    } catch (const Error& error) {
        throw Error(std::string("TAQUIN_CACHE_LIMIT: ") + error.what());
    }
}

}  // namespace taquin
