#pragma once

#include <string>
#include <string_view>

namespace taquin::cli {

/// A picture that grows downwards, and goes to a file at the end.
class SvgFile {
public:
    /// That of A4 paper, in pixels.
    static constexpr int width = 794;
    static constexpr int margin = 32;

    /// Throws Error unless the name ends in .svg and can be written. The file stays as it is until `save`.
    explicit SvgFile(std::string path);

    /// `kind` is a class of the style sheet: title, head, note, face, or a colour of tile, placed, moved and frame.
    void text(int x, int y, std::string_view kind, std::string_view words);
    void box(int x, int y, int across, int down, std::string_view kind);
    void markup(std::string_view elements) { body_ += elements; }

    std::size_t bytes() const { return body_.size(); }
    /// Throws Error if the write fails.
    void save(int height) const;

private:
    std::string path_;
    std::string body_;
};

}  // namespace taquin::cli
