#pragma once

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
    /// If `durable`, the file and its name also survive a power cut. Later writes change it in place.
    void commit(bool durable);
    /// Waits until the writes so far are on the disk.
    void sync();
    /// Whether the path names this file: it was committed, and has not been removed or replaced since.
    bool is_in_place() const;

    /// Removes the drafts that killed processes left for those files in `folder` whose names end in `suffix`.
    static void sweep(const std::filesystem::path& folder, std::string_view suffix);

private:
    std::filesystem::path path_;
    std::filesystem::path draft_;
    int descriptor_ = -1;
};

/// The file that a path leads to through its symbolic links, even if there is none yet.
std::filesystem::path resolved(std::filesystem::path path);

/// The sole right to replace a file, which ends with this object or with its process. It is a lock on an empty file
/// beside it, since the file itself comes and goes.
class FileLease {
public:
    /// Throws Error if another has it. Removes the drafts that earlier holders left.
    explicit FileLease(const std::filesystem::path& path);
    FileLease(const FileLease&) = delete;
    FileLease& operator=(const FileLease&) = delete;
    ~FileLease();

    /// Resolved, so that replacing the file keeps the links to it.
    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    std::filesystem::path lock_;
    int descriptor_ = -1;
};

}  // namespace taquin
