#include "file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstring>

#include "signals.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t piece_bytes = std::size_t{1} << 16;

[[noreturn]] void fail(int error) {
    if (error == EINTR) throw Error("interrupted", Error::Kind::limit);
    throw Error(std::strerror(error), error == EIO || error == ENOMEM ? Error::Kind::system : Error::Kind::bad_input);
}

}  // namespace

bool names_file(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

bool looks_like_path(std::string_view word) {
    if (word.find_first_of("{[#\n") != std::string_view::npos) return false;
    const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0; };
    const auto start_a_name = [&](char first, char second) {
        return (is_letter(first) || first == '.') && is_letter(second) && second != 'x' && second != 'X';
    };
    return std::adjacent_find(word.begin(), word.end(), start_a_name) != word.end();
}

InputFile::InputFile(const std::string& path)
    : descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) fail(errno);
}

InputFile::~InputFile() { close(descriptor_); }

bool InputFile::wait(int milliseconds) const {
    pollfd wanted{descriptor_, POLLIN, 0};
    return poll(&wanted, 1, milliseconds) > 0;
}

bool InputFile::has_bytes() const {
    int bytes = 0;
    return ioctl(descriptor_, FIONREAD, &bytes) == 0 && bytes > 0;
}

std::string_view InputFile::read() {
    buffer_.resize(piece_bytes);
    while (!halted()) {
        // A signal ends the wait at once; the timeout is for one that came just before it.
        if (!wait(250)) continue;
        const ssize_t count = ::read(descriptor_, buffer_.data(), buffer_.size());
        if (count >= 0) return {buffer_.data(), static_cast<std::size_t>(count)};
        if (errno != EINTR && errno != EAGAIN) fail(errno);
    }
    return {};
}

std::string InputFile::read_rest(std::size_t most, std::string start) {
    std::string text = std::move(start);
    std::size_t size = text.size();
    for (std::string_view piece = read(); !piece.empty(); piece = read()) {
        const bool holds_all = text.size() == size;
        size += piece.size();
        if (size > most) throw Error(fmt::format("it is over the limit of {} MiB", most >> 20));
        try {
            if (holds_all) text += piece;
        } catch (const std::bad_alloc&) {
            // Read on without keeping it: if the file is over the limit, that is the cause to name.
            text.clear();
        }
    }
    if (halted()) fail(EINTR);
    if (text.size() < size) throw std::bad_alloc();
    return text;
}

std::string read_file(const std::string& path, std::size_t most) { return InputFile(path).read_rest(most); }

}  // namespace taquin::cli
