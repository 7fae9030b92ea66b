#include "platform/file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <random>
#include <string>
#include <system_error>

#include "taquin/error.hpp"

namespace taquin {

namespace {

constexpr std::string_view draft_mark = ".taquin-draft-";

Error failure(const std::string& action, const std::filesystem::path& path, const std::string& cause) {
    return Error("cannot " + action + " " + path.string() + ": " + cause, Error::Kind::system);
}

Error failure(const std::string& action, const std::filesystem::path& path) {
    return failure(action, path, std::generic_category().message(errno));
}

/// Whether the name ends in the mark and a number.
bool is_draft_name(std::string_view name, std::string_view mark) {
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    return stem.size() < name.size() && stem.ends_with(mark);
}

bool is_older_than(const std::filesystem::path& path, std::chrono::days age) {
    std::error_code error;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(path, error);
    return !error && written < std::filesystem::file_time_type::clock::now() - age;
}

/// Whether the path still names the open file.
bool names(const std::filesystem::path& path, int descriptor) {
    struct stat named {};
    struct stat opened {};
    return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 && named.st_dev == opened.st_dev &&
           named.st_ino == opened.st_ino;
}

std::filesystem::path folder_of(const std::filesystem::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// A rename is only safe from a power cut once its folder is on the disk.
void sync_folder_of(const std::filesystem::path& path) {
    const int folder = open(folder_of(path).c_str(), O_RDONLY | O_CLOEXEC | O_DIRECTORY);
    if (folder < 0) return;
    // Some file systems cannot sync a folder.
    const int error = fsync(folder) != 0 && errno != EINVAL ? errno : 0;
    close(folder);
    if (error != 0) throw failure("write", path, std::generic_category().message(error));
}

}  // namespace

// Without O_NONBLOCK, a pipe in a file's place would hang the open.
InputFile::InputFile(std::filesystem::path path)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
    if (descriptor_ < 0) throw failure("open", path_);
    struct stat status {};
    if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) {
        close(descriptor_);
        throw failure("read", path_, "it is not a plain file");
    }
    size_ = status.st_size;
}

InputFile::~InputFile() { close(descriptor_); }

void InputFile::read(std::uint64_t offset, std::span<std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = pread(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) throw failure("read", path_);
        if (count == 0) throw failure("read", path_, "it ends early");
        offset += count;
        bytes = bytes.subspan(count);
    }
}

AtomicFile::AtomicFile(std::filesystem::path path) : path_(std::move(path)) {
    while (true) {
        draft_ = path_.string() + std::string(draft_mark) + std::to_string(std::random_device{}());
        descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor_ < 0) throw failure("write", path_);
        // The lock dies with the process, which is how `sweep` tells an abandoned draft from a live one.
        while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
        }
        // A sweep may have come just before the lock.
        if (access(draft_.c_str(), F_OK) == 0 || errno != ENOENT) return;
        close(descriptor_);
    }
}

AtomicFile::~AtomicFile() {
    if (!draft_.empty()) unlink(draft_.c_str());
    close(descriptor_);
}

void AtomicFile::write(std::uint64_t offset, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) throw failure("write", path_);
        offset += count;
        bytes = bytes.subspan(count);
    }
}

void AtomicFile::commit(bool durable) {
    if (durable) sync();
    if (rename(draft_.c_str(), path_.c_str()) != 0) throw failure("write", path_);
    draft_.clear();
    if (durable) sync_folder_of(path_);
}

void AtomicFile::sync() {
    if (fsync(descriptor_) != 0) throw failure("write", path_);
}

bool AtomicFile::is_in_place() const { return names(path_, descriptor_); }

void AtomicFile::sweep(const std::filesystem::path& folder, std::string_view suffix) {
    const std::string mark = std::string(suffix) + std::string(draft_mark);
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored)) {
        if (!is_draft_name(entry->path().filename().string(), mark) || !entry->is_regular_file(ignored)) continue;
        const int descriptor = open(entry->path().c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW);
        if (descriptor < 0) continue;
        // NFS gives a reader no exclusive lock. On a file system without locks, only age tells.
        const bool abandoned = flock(descriptor, LOCK_SH | LOCK_NB) == 0 ||
                               (errno != EWOULDBLOCK && is_older_than(entry->path(), std::chrono::days(1)));
        if (abandoned) unlink(entry->path().c_str());
        close(descriptor);
    }
}

std::filesystem::path resolved(std::filesystem::path path) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int links = 0; std::filesystem::is_symlink(path, error); ++links) {
        if (links == most_links) throw failure("write", path, std::generic_category().message(ELOOP));
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    const std::filesystem::path folder = std::filesystem::canonical(folder_of(path), error);
    return error ? path : folder / path.filename();
}

FileLease::FileLease(const std::filesystem::path& path)
    : path_(resolved(path)), lock_(path_.string() + ".taquin-lock") {
    // Who cannot write the folder can replace nothing in it, and may still read.
    if (access(folder_of(path_).c_str(), W_OK) != 0) return;
    while (true) {
        descriptor_ = open(lock_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        if (descriptor_ < 0) throw failure("write", lock_);
        const bool is_taken = flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        // The last holder may have removed the file between the open and the lock.
        if (!is_taken && names(lock_, descriptor_)) break;
        close(descriptor_);
        if (is_taken) throw Error("cannot use " + path.string() + ": another run is using it");
    }
    AtomicFile::sweep(folder_of(path_), path_.filename().string());
}

FileLease::~FileLease() {
    if (descriptor_ < 0) return;
    if (names(lock_, descriptor_)) unlink(lock_.c_str());
    close(descriptor_);
}

}  // namespace taquin
