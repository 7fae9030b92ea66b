#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace taquin {

/// An open file for reading. Failures throw an Error of kind `system` that names the file and the cause.
class InputFile {
public:
    explicit InputFile(std::filesystem::path path);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    std::uint64_t size() const { return size_; }
    /// Fills all of `bytes`. Threads may read at once.
    void read(std::uint64_t offset, std::span<std::byte> bytes) const;

private:
    std::filesystem::path path_;
    int descriptor_;
    std::uint64_t size_ = 0;
};

/// A file that appears whole or not at all: it is written as a draft beside its path, and then renamed.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::uint64_t offset, std::span<const std::byte> bytes);
    /// If `durable`, the file also survives a power cut.
    void commit(bool durable);

    /// Removes the drafts that killed processes left for those files in `folder` whose names end in `suffix`.
    static void sweep(const std::filesystem::path& folder, std::string_view suffix);

private:
    std::filesystem::path path_;
    std::filesystem::path draft_;
    int descriptor_ = -1;
};

/// Whether the file was last written that long ago.
bool is_older_than(const std::filesystem::path& path, std::chrono::days age);

}  // namespace taquin
