#include "svg.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "echo.hpp"
#include "file.hpp"
#include "taquin/error.hpp"
#include "values.hpp"

namespace taquin::cli {
namespace {

// Tiles differ in lightness, so that a printer without colour shows them too.
constexpr std::string_view style =
    "text{font-family:sans-serif;fill:#111}.title{font-size:20px;font-weight:bold}"
    ".head{font-size:13px;font-weight:bold}.note{font:12px monospace}.face{text-anchor:middle}"
    "rect{stroke:#333}.frame{fill:#555}.tile{fill:#fff}.placed{fill:#b5dcb9}.moved{fill:#ffe08a;stroke-width:3}";

std::string escaped(std::string_view words) {
    constexpr std::size_t longest = 240;
    std::string text;
    for (const char c : printable(words, longest)) {
        text += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
        // XML forbids U+FFFE and U+FFFF.
        if (text.ends_with("\xEF\xBF\xBE") || text.ends_with("\xEF\xBF\xBF")) text.back() = '\xBD';
    }
    return text;
}

Error cannot_write(const std::string& path, Error::Kind kind) {
    return Error(fmt::format("--draw {}: {}", shown_path(path), std::strerror(errno)), kind);
}

}  // namespace

SvgFile::SvgFile(std::string path) : path_(std::move(path)) {
    // A name that was meant as the input must not be written over.
    if (!lower_case(path_).ends_with(".svg"))
        throw Error(fmt::format("--draw: {} does not end in .svg", shown_path(path_)));
    const std::filesystem::path folder = std::filesystem::path(path_).parent_path() / ".";
    if (access(names_file(path_) ? path_.c_str() : folder.c_str(), W_OK) != 0)
        throw cannot_write(path_, Error::Kind::bad_input);
}

void SvgFile::text(int x, int y, std::string_view kind, std::string_view words) {
    body_ += fmt::format("<text x=\"{}\" y=\"{}\" class=\"{}\">{}</text>\n", x, y, kind, escaped(words));
}

void SvgFile::box(int x, int y, int across, int down, std::string_view kind) {
    body_ +=
        fmt::format("<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" class=\"{}\"/>\n", x, y, across, down, kind);
}

void SvgFile::save(int height) const {
    std::ofstream file(path_, std::ios::binary);
    file << fmt::format(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\">\n"
                "<style>{2}</style>\n<path d=\"M0 0H{0}V{1}H0z\" fill=\"#fff\"/>\n",
                width, height, style)
         << body_ << "</svg>\n";
    file.close();
    if (!file) throw cannot_write(path_, Error::Kind::system);
}

}  // namespace taquin::cli
