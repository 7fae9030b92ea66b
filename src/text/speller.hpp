#pragma once

#include <string>
#include <string_view>

namespace taquin::notation {

/// "array" or "tensor": a name whose brackets only wrap a list.
bool is_wrapper_name(std::string_view text);
/// "np.int64": one whose brackets only wrap a number.
bool is_scalar_name(std::string_view text);

/// Brings the many ways to write cells down to those that `Cells` splits: ASCII, `_` for the blank's own mark, bare
/// numbers, and no hyphens between them.
class Speller {
public:
    /// The result is never longer than `text`, and lasts until the next call.
    std::string_view spell(std::string_view text, std::string_view mark);

private:
    void replace_mark(std::string_view mark);
    void unwrap();
    void split_at_hyphens();

    std::string text_;
};

}  // namespace taquin::notation
