#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace taquin::cli {

/// Whether anything of that name exists.
bool names_file(const std::string& path);

/// Whether a word that names no file was probably meant to.
bool looks_like_path(std::string_view word);

/// A file, a pipe or (as "-") standard input, read in pieces as they arrive.
class InputFile {
public:
    /// Throws Error, without the path, if it cannot be opened.
    explicit InputFile(const std::string& path);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    /// Whether `read` would return at once.
    bool ready() const { return wait(0); }
    /// Whether bytes have arrived, as opposed to the end.
    bool has_bytes() const;
    /// Empty at the end, or once the work is halted. Valid until the next call.
    std::string_view read();
    /// `start`, and all that is still to be read. Throws Error if that has more than `most` bytes.
    std::string read_rest(std::size_t most, std::string start = {});

private:
    bool wait(int milliseconds) const;

    int descriptor_;
    std::vector<char> buffer_;
};

/// All of a file. Throws Error if it has more than `most` bytes.
std::string read_file(const std::string& path, std::size_t most);

}  // namespace taquin::cli
