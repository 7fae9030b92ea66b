#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace taquin::cli {

enum class Key { up, down, left, right, undo, hint, restart, deal, quit };

/// Bytes that come from the terminal without a pause: keys, or else pasted text.
///
/// Most terminals mark a paste. Where one does not, any character that is no key gives it away.
class Burst {
public:
    void add(char byte);
    /// How long to wait for a further byte.
    std::chrono::milliseconds patience() const;
    std::vector<Key> keys() const;

private:
    void end_escape();

    /// The escape sequence under way.
    std::string escape_;
    bool in_marked_paste_ = false;
    bool is_text_ = false;
    std::vector<Key> keys_;
};

}  // namespace taquin::cli
