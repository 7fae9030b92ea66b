#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <string>

namespace taquin::testing {

/// A new folder that is removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }
    std::ptrdiff_t entries() const { return std::distance(std::filesystem::directory_iterator(path_), {}); }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("taquin-test-" + std::to_string(std::random_device{}()));
};

inline std::string read_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

inline void write_file(const std::filesystem::path& path, const std::string& bytes) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
}

inline bool is_sanitized() { return std::getenv("TAQUIN_SANITIZED") != nullptr; }

/// While it lives, the library takes its portable code.
struct WithoutVectorCode {
    WithoutVectorCode() { setenv("TAQUIN_PORTABLE", "1", 1); }
    ~WithoutVectorCode() { unsetenv("TAQUIN_PORTABLE"); }
};

}  // namespace taquin::testing
