#include "enumerate/snapshot.hpp"

#include <algorithm>
#include <string_view>

#include "platform/checksum.hpp"
#include "taquin/error.hpp"

namespace taquin::census {

namespace {

/// Names the release that brought in the format. Every later one must read it.
constexpr std::string_view first_line = "taquin enumeration 1.0.0\n";
/// Some systems refuse to move 2 GiB in one call.
constexpr std::size_t most_at_once = std::size_t{1} << 30;

std::span<std::byte> bytes_of(std::uint64_t& number) { return std::as_writable_bytes(std::span(&number, 1)); }

}  // namespace

SnapshotWriter::SnapshotWriter(const std::filesystem::path& path) : file_(path) {
    append(std::as_bytes(std::span(first_line)));
}

void SnapshotWriter::write_section(std::span<const std::byte> bytes) {
    std::uint64_t size = bytes.size();
    write_checked(bytes_of(size));
    write_checked(bytes);
}

void SnapshotWriter::write_checked(std::span<const std::byte> bytes) {
    checksum_ = checksum(bytes, checksum_);
    append(bytes);
    append(bytes_of(checksum_));
}

void SnapshotWriter::append(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const std::size_t size = std::min(bytes.size(), most_at_once);
        file_.write(offset_, bytes.first(size));
        offset_ += size;
        bytes = bytes.subspan(size);
    }
}

SnapshotReader::SnapshotReader(const std::filesystem::path& path) : path_(path), file_(path) {
    std::string line(static_cast<std::size_t>(std::min<std::uint64_t>(first_line.size(), file_.size())), ' ');
    take(std::as_writable_bytes(std::span(line)));
    if (line != first_line) refuse("it is not a checkpoint of an enumeration, or is from a later version of taquin");
}

void SnapshotReader::read_into(std::span<std::byte> bytes) {
    require(read_size() == bytes.size());
    read_checked(bytes);
}

void SnapshotReader::finish() const { require(offset_ == file_.size()); }

void SnapshotReader::require(bool holds) const {
    if (!holds) refuse("it is damaged");
}

void SnapshotReader::refuse(const std::string& cause) const {
    throw Error("cannot resume from " + path_.string() + ": " + cause);
}

std::size_t SnapshotReader::read_size() {
    std::uint64_t size = 0;
    read_checked(bytes_of(size));
    require(size <= file_.size() - offset_);
    return static_cast<std::size_t>(size);
}

void SnapshotReader::read_checked(std::span<std::byte> bytes) {
    std::uint64_t stored = 0;
    take(bytes);
    take(bytes_of(stored));
    checksum_ = checksum(bytes, checksum_);
    require(stored == checksum_);
}

void SnapshotReader::take(std::span<std::byte> bytes) {
    require(bytes.size() <= file_.size() - offset_);
    while (!bytes.empty()) {
        const std::size_t size = std::min(bytes.size(), most_at_once);
        file_.read(offset_, bytes.first(size));
        offset_ += size;
        bytes = bytes.subspan(size);
    }
}

}  // namespace taquin::census
