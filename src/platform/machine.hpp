#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace taquin {

/// What the control groups of a container allow.
struct ContainerLimits {
    /// Past the first the process is killed, and past the second slowed down.
    std::optional<std::uint64_t> memory;
    std::optional<std::uint64_t> soft_memory;
    std::optional<int> cores;
};

/// Reads version 1 and 2 control groups; `root` stands for "/".
ContainerLimits container_limits(const std::filesystem::path& root = "/");

/// The cores that the process may use.
int usable_cores(const char* root = "/");

/// The bytes `asked` for, up to just below a container's hard limit. If that is zero: a quarter of what the
/// machine, its container or the process's own limits allow, and at most 4 GiB.
std::uint64_t usable_memory(std::uint64_t asked, const char* root = "/");

/// The threads `asked` for or, if that is zero, the cores; but no more than fit the address space beside `memory`.
int usable_threads(int asked, std::uint64_t memory);

/// $TAQUIN_CACHE, else "taquin" in the user's cache folder, else empty.
std::filesystem::path default_cache_folder();

/// Makes the folder and those above it, if it can. The user's own cache is made for the user's eyes only.
void make_cache_folder(const std::filesystem::path& folder);

/// How large the cache of tables may grow.
struct CacheLimit {
    std::uint64_t bytes = UINT64_MAX;
    /// Of the room that its disk has for it.
    double disk_share = 1;
};

/// $TAQUIN_CACHE_LIMIT, or Error if that is no size. By default the machine's memory or twice `memory`, whichever is
/// more, so that a small run keeps the tables of a large one; and never all of the disk.
CacheLimit cache_limit(std::uint64_t memory);

}  // namespace taquin
