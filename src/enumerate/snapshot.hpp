#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "platform/file.hpp"

// A checkpoint is a line that names the format, and then sections: a size, a checksum of the size, the bytes and a
// checksum of those. Each checksum seeds the next. Numbers are in the byte order of the machine.
namespace taquin::census {

class SnapshotWriter {
public:
    explicit SnapshotWriter(const std::filesystem::path& path);

    template <class Items>
    void write(const Items& items) {
        write_section(std::as_bytes(std::span(items)));
    }
    /// Replaces the file.
    void commit() { file_.commit(true); }

private:
    void write_section(std::span<const std::byte> bytes);
    void write_checked(std::span<const std::byte> bytes);
    void append(std::span<const std::byte> bytes);

    AtomicFile file_;
    std::uint64_t offset_ = 0;
    std::uint64_t checksum_ = 0;
};

/// Throws Error if the file is damaged, or is no checkpoint of this format.
class SnapshotReader {
public:
    explicit SnapshotReader(const std::filesystem::path& path);

    template <class T>
    std::vector<T> read() {
        std::vector<T> items(read_size() / sizeof(T));
        read_checked(std::as_writable_bytes(std::span(items)));
        return items;
    }
    /// For a section whose size is known.
    void read_into(std::span<std::byte> bytes);
    /// Checks that nothing is left.
    void finish() const;

    /// Refuses the file as damaged unless this holds. A checksum only shows that the bytes are as they were written.
    void require(bool holds) const;
    [[noreturn]] void refuse(const std::string& cause) const;

private:
    std::size_t read_size();
    void read_checked(std::span<std::byte> bytes);
    void take(std::span<std::byte> bytes);

    std::filesystem::path path_;
    InputFile file_;
    std::uint64_t offset_ = 0;
    std::uint64_t checksum_ = 0;
};

}  // namespace taquin::census
