#include "notation/lines.hpp"

#include <algorithm>
#include <utility>

namespace taquin::notation {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t replacement = 0xFFFD;

/// Any line may start with one, since files get joined.
std::string_view without_mark(std::string_view line) {
    return line.substr(line.starts_with(utf8_mark) ? utf8_mark.size() : 0);
}

void append_utf8(std::string& text, char32_t code) {
    const int followers = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const char32_t lead = followers == 0 ? 0 : 0xFF80U >> followers;
    text += static_cast<char>(lead | code >> (6 * followers));
    for (int i = followers - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

}  // namespace

void Lines::feed(std::string_view bytes) {
    if (start_ > text_.size() / 2) {
        text_.erase(0, start_);
        searched_ -= std::exchange(start_, 0);
    }
    if (encoding_ == Encoding::utf8) {
        text_ += bytes;
        return;
    }
    undecoded_ += bytes;
    if (encoding_ == Encoding::unknown) choose_encoding();
    if (encoding_ == Encoding::utf16_little || encoding_ == Encoding::utf16_big) decode_utf16();
}

void Lines::finish() {
    if (!undecoded_.empty()) append_utf8(text_, replacement);
    undecoded_.clear();
    finished_ = true;
}

void Lines::choose_encoding() {
    if (undecoded_.empty() || undecoded_ == "\xFF" || undecoded_ == "\xFE") return;
    if (undecoded_.starts_with("\xFF\xFE")) {
        encoding_ = Encoding::utf16_little;
    } else if (undecoded_.starts_with("\xFE\xFF")) {
        encoding_ = Encoding::utf16_big;
    } else {
        encoding_ = Encoding::utf8;
        text_ = std::exchange(undecoded_, {});
    }
}

void Lines::decode_utf16() {
    const std::size_t high_byte = encoding_ == Encoding::utf16_little ? 1 : 0;
    const auto unit = [&](std::size_t at) {
        const auto byte = [&](std::size_t i) { return char32_t{static_cast<unsigned char>(undecoded_[at + i])}; };
        return byte(high_byte) << 8 | byte(1 - high_byte);
    };
    std::size_t at = 0;
    for (; at + 2 <= undecoded_.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800) {
            if (at + 4 > undecoded_.size()) break;
            if ((unit(at + 2) & 0xFC00) == 0xDC00) {
                at += 2;
                code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
            }
        }
        append_utf8(text_, code >= 0xD800 && code <= 0xDFFF ? replacement : code);
    }
    undecoded_.erase(0, at);
}

std::optional<std::string_view> Lines::next() {
    // A line ends at its CR, so that nobody waits for an LF that may never come.
    if (start_ < text_.size() && std::exchange(after_carriage_return_, false) && text_[start_] == '\n') {
        searched_ = ++start_;
    }
    const std::string_view text = text_;
    const auto end = std::ranges::find_if(text.substr(searched_), [](char c) { return c == '\n' || c == '\r'; });
    searched_ = static_cast<std::size_t>(end - text.begin());
    if (end == text.end() && (!finished_ || start_ == text.size())) return {};

    const std::string_view line = text.substr(start_, searched_ - start_);
    if (end != text.end()) after_carriage_return_ = text[searched_++] == '\r';
    start_ = searched_;
    ++number_;
    return without_mark(line);
}

std::string_view Lines::unfinished() const { return without_mark(std::string_view(text_).substr(start_)); }

}  // namespace taquin::notation
