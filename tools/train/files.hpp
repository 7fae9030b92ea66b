#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <vector>

#include "platform/file.hpp"

namespace taquin::learned {

inline std::vector<std::byte> read_file(const std::filesystem::path& path) {
    const InputFile file(path);
    std::vector<std::byte> bytes(file.size());
    file.read(0, bytes);
    return bytes;
}

/// The file appears whole or not at all.
inline void write_file(const std::filesystem::path& path, std::span<const std::byte> bytes) {
    AtomicFile file(path);
    file.write(0, bytes);
    file.commit(true);
}

}  // namespace taquin::learned
