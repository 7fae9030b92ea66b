#include "keys.hpp"

#include <array>
#include <cctype>
#include <optional>
#include <utility>

namespace taquin::cli {
namespace {

using namespace std::chrono_literals;

constexpr char escape = '\x1b';

std::optional<Key> key_of(unsigned char byte) {
    switch (std::tolower(byte)) {
        case 'w': return Key::up;
        case 's': return Key::down;
        case 'a': return Key::left;
        case 'd': return Key::right;
        case 'u':
        case '\b':
        case '\x7f': return Key::undo;
        case 'h':
        case '?': return Key::hint;
        case 'r': return Key::restart;
        case 'n': return Key::deal;
        case 'q':
        case '\x04': return Key::quit;
        default: return {};
    }
}

}  // namespace

void Burst::add(char byte) {
    if (byte == escape) {
        escape_ = escape;
    } else if (!escape_.empty()) {
        escape_ += byte;
        const bool goes_on = escape_.size() == 2 ? byte == '[' || byte == 'O' : byte >= ' ' && byte < '@';
        if (!goes_on) end_escape();
    } else if (!in_marked_paste_ && !is_text_ && byte != '\n' && byte != '\r') {
        const std::optional<Key> key = key_of(static_cast<unsigned char>(byte));
        if (key) keys_.push_back(*key);
        is_text_ = !key;
    }
}

/// "[A" or "OA" is an arrow, with modifiers as in "[1;5A".
void Burst::end_escape() {
    constexpr std::array arrows{Key::up, Key::down, Key::right, Key::left};
    const std::string sequence = std::exchange(escape_, {}).substr(1);
    if (sequence == "[200~" || sequence == "[201~") {
        in_marked_paste_ = sequence == "[200~";
    } else if (!in_marked_paste_ && sequence.size() > 1 && sequence.back() >= 'A' && sequence.back() <= 'D') {
        keys_.push_back(arrows[sequence.back() - 'A']);
    }
}

std::chrono::milliseconds Burst::patience() const {
    if (in_marked_paste_) return 5s;
    return is_text_ || !escape_.empty() ? 50ms : 0ms;
}

std::vector<Key> Burst::keys() const {
    if (is_text_) return {};
    std::vector<Key> keys = keys_;
    if (escape_.size() == 1 && !in_marked_paste_) keys.push_back(Key::quit);
    return keys;
}

}  // namespace taquin::cli
