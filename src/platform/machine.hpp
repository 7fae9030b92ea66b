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

/// $TAQUIN_CACHE, else "taquin" in the user's cache folder, else empty.
std::filesystem::path default_cache_folder();

}  // namespace taquin
