#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <span>
#include <vector>

#include "taquin/error.hpp"

namespace taquin::learned {

inline std::vector<std::byte> read_file(const std::filesystem::path& path) {
    std::vector<std::byte> bytes(std::filesystem::file_size(path));
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        throw Error("cannot read " + path.string(), Error::Kind::system);
    }
    return bytes;
}

/// The file appears whole or not at all.
inline void write_file(const std::filesystem::path& path, std::span<const std::byte> bytes) {
    const std::filesystem::path partial = path.string() + ".partial";
    std::ofstream file(partial, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    file.close();
    if (!file) throw Error("cannot write " + partial.string(), Error::Kind::system);
    std::filesystem::rename(partial, path);
}

}  // namespace taquin::learned
